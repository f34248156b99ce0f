use super::*;

pub(crate) static LADDER: LadderText = LadderText {
    scale: "难度采用我们自己的标准，由解题所需的最难一步决定。",
    reveal: "下一个数字所需的步骤太难，提示无法讲解。可以改为揭示一格。",
    stopped: "此后所需的步骤太难，无法讲解。",
    heading: "杀手数独和其他变型",
    or: "或",
    counts: ["一格", "两格", "三格", "四格", "五格", "六格", "七格", "八格", "九格"],
    rows: "第{first}至{last}行",
    columns: "第{first}至{last}列",
    region: "{cell} 所在的区域",
    diagonal: "{cell} 所在的对角线",
    cage: "{cell} 所在的虚线框",
    group: "{cell} 所在的一组",
    look: "请看标出的格子。",
    cage_is: "{count}和为{sum}的虚线框是{sets}。",
    cage_left: "按剩下的候选数，{count}和为{sum}的虚线框是{sets}。",
    cage_last: "和为{sum}的虚线框里已有{digits}，而 {equation}。",
    only: "其中只有{digit}还是 {cell} 的候选数。",
    adds_up: "{cells} 的和是{sum}。",
    fitting: "还能填的只有{sets}。",
    source: "{cell} 是{digits}。",
    thermometer: "从 {first} 到 {last} 的温度计上数字逐格增大，所以每格都要给前后的数字留出余地。",
    xv: "由{letter}可知 {equation}。",
    arrow: "由箭头可知 {equation}。",
    little_killer: "由盘面外的数可知 {equation}。",
    region_sum: "由蓝色虚线可知 {equation}。",
    sandwich: "在{unit}中，1和{n}之间的数字之和是{sum}。",
    tried: "用候选数逐一尝试这些格子的填法。",
    must_hold: "无论怎么填，这些格子里都有{digits}。",
    seen_by: "能看到某个数字在其中所有位置的格子，不能填这个数字。",
    intersection: "在{unit}中，{digits}只能填在 {cells}，所以能看到所有这些格子的格子不能填它。",
    balance: "{unit}的数字之和是{total}，那里的虚线框之和是{caged}。",
    hence: "所以 {equation}。",
    leftovers: "{unit}的数字与几乎和它重合的区域相同。所以 {inside} 与 {outside} 的数字相同。",
    leaves: "剩下的候选数：{lists}。",
    would_empty: "如果 {cell} 是{digit}，{clash} 就没有数字可填。",
    would_displace: "如果 {cell} 是{digit}，{lost}在{unit}中就没有位置了。",
    empty: "那么 {cell} 没有数字可填。",
    no_place: "那么{digit}在{unit}中没有位置了。",
    lessons: LadderLessons {
        cage_sum: LadderLesson {
            name: "虚线框的和",
            summary: "能凑成虚线框之和的数字组合只有几种，所以框内不能填别的数字。",
            method: Method {
                spot: "先看和很小或很大的小框，例如两格和为3或17。框内每填一格，就回头再看一次。",
                why: "框内数字不能重复。不在任何一种组合里的数字，不能填在框内的任何格子。",
            },
        },
        rule_limits: LadderLesson {
            name: "读懂规则",
            summary: "温度计、圆点、箭头或线条，在别的都还未知时就能限制所在的格子。",
            method: Method {
                spot: "选一个标记，想想它的每一格最小和最大能是多少。再看候选数最少的格子旁边能填什么。",
                why: "答案的每个数字都符合规则。与其他格子的任何数字都配不上的候选数，不是答案。",
            },
        },
        must_hold: LadderLesson {
            name: "必含数字",
            summary: "虚线框、线条或圆点必定含有某个数字，所以能看到它所有位置的格子不能填它。",
            method: Method {
                spot: "列出一个框的各种填法，找出每种都有的数字。如果它的位置在同一行、列或宫，就沿着那里往框外看。",
                why: "这个数字总在其中一个位置上。能看到所有这些位置的格子，就能看到它。",
            },
        },
        combinations: LadderLesson {
            name: "组合",
            summary: "逐一尝试虚线框或线条的填法，会发现有些候选数从未用到。",
            method: Method {
                spot: "选一个候选数不多的框。对某一格的每个候选数，检查其他格子是否有它需要的数字。",
                why: "答案是其中一种填法。哪种填法都没用到的候选数是错的，即使这个数字能填在框内别的格子。",
            },
        },
        rule_of_45: LadderLesson {
            name: "45法则",
            summary: "每行、每列、每宫的和都是45，所以由虚线框可以算出剩余格子的和。",
            method: Method {
                spot: "找出几乎被完整的虚线框填满的一宫、几行或几列。把框的和相加，再看剩下或伸出去的格子。",
                why: "1到9的和是45，6x6中1到6的和是21。它与虚线框之和的差，就来自这些零散的格子。",
            },
        },
        leftovers: LadderLesson {
            name: "割补法",
            summary: "在锯齿数独中，伸出几行之外的格子与伸进这几行的格子，数字相同。",
            method: Method {
                spot: "在某行下方或某列旁边画一条线。找出几乎全在一侧的区域，把它们越线的格子与留下的缺口相比较。",
                why: "三行中每个数字出现三次，三个区域也是。去掉共有的格子，剩下的必定相同。",
            },
        },
        empty_neighbour: LadderLesson {
            name: "邻格无数可填",
            summary: "会立刻让另一格无数可填的候选数是错的。",
            method: Method {
                spot: "在虚线框、圆点或线条旁找只有两个候选数的格子。看某个数字连同它推出的数字，是否会把这两个都排除。",
                why: "每格都需要一个数字，所以会让某格无数可填的候选数不成立。",
            },
        },
        what_if: LadderLesson {
            name: "假设",
            summary: "假设一个候选数，经过几个简单步骤就走进死胡同。",
            method: Method {
                spot: "别无他法时，选一个只有两个候选数的格子。假设其中一个，只用唯一数和规则往下推，直到某格无数可填或某个数字没有位置。",
                why: "如果假设成立，每一步都必然成立。结果不可能，所以假设是错的。",
            },
        },
    },
};
