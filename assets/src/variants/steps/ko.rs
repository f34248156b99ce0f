use super::*;

pub(crate) static LADDER: LadderText = LadderText {
    scale: "난이도는 자체 기준이며, 풀이에 필요한 가장 어려운 단계로 정합니다.",
    reveal: "다음 숫자에는 힌트로 설명할 수 없을 만큼 어려운 단계가 필요합니다. 대신 한 칸을 공개할 수 있습니다.",
    stopped: "여기부터는 설명할 수 없을 만큼 어려운 단계가 필요합니다.",
    heading: "킬러와 그 밖의 변형",
    or: " 또는 ",
    counts: [
        "한 칸",
        "두 칸",
        "세 칸",
        "네 칸",
        "다섯 칸",
        "여섯 칸",
        "일곱 칸",
        "여덟 칸",
        "아홉 칸",
    ],
    rows: "{first}~{last}행",
    columns: "{first}~{last}열",
    region: "{cell}의 영역",
    diagonal: "{cell}의 대각선",
    cage: "{cell}의 케이지",
    group: "{cell}의 그룹",
    look: "표시된 칸을 보세요.",
    cage_is: "{count}의 합이 {sum}인 케이지는 {sets}입니다.",
    cage_left: "남은 후보로 보면 {count}의 합이 {sum}인 케이지는 {sets}입니다.",
    adds_up: "{cells}의 합은 {sum}입니다.",
    fitting: "아직 가능한 것은 {sets}입니다.",
    source: "{cell} 칸은 {digits}입니다.",
    thermometer: "{first}부터 {last}까지의 온도계에서는 숫자가 커지므로, 앞뒤 숫자가 들어갈 여지가 있어야 합니다.",
    xv: "{letter} 표시에 따라 {equation}입니다.",
    arrow: "화살표에 따라 {equation}입니다.",
    little_killer: "판 바깥의 수에 따라 {equation}입니다.",
    region_sum: "파란색 점선에 따라 {equation}입니다.",
    sandwich: "{unit}에서 1과 {n} 사이 숫자의 합은 {sum}입니다.",
    tried: "이 칸들을 후보로 채우는 방법을 모두 따져 보세요.",
    must_hold: "어떻게 채워도 이 칸들에 반드시 들어가는 숫자는 {digits}입니다.",
    seen_by: "그 숫자의 자리를 모두 보는 칸에는 그 숫자가 들어갈 수 없습니다.",
    intersection: "{unit}에서 {digits}의 자리는 {cells}뿐이므로, 이들을 모두 보는 칸에는 들어갈 수 없습니다.",
    balance: "{unit}의 합은 {total}이고, 그곳 케이지의 합은 {caged}입니다. 따라서 {equation}입니다.",
    leftovers: "{unit}에는 그곳과 거의 겹치는 영역과 같은 숫자가 들어갑니다. 따라서 {inside} 칸과 {outside} 칸의 숫자는 같습니다.",
    leaves: "남는 후보를 보면 {lists}입니다.",
    would_empty: "{cell} 칸이 {digit}인 경우 {clash} 칸에 넣을 숫자가 없습니다.",
    empty: "그러면 {cell} 칸에 넣을 숫자가 없습니다.",
    no_place: "그러면 {unit}에 {digit}의 자리가 없습니다.",
    lessons: LadderLessons {
        cage_sum: LadderLesson {
            name: "케이지 합",
            summary: "케이지의 합이 되는 숫자 조합은 몇 개뿐이므로, 다른 숫자는 들어갈 수 없습니다.",
            method: Method {
                spot: "두 칸에 3이나 17처럼 합이 아주 작거나 큰 작은 케이지부터 보세요. 케이지의 칸이 채워질 때마다 다시 살펴보세요.",
                why: "케이지 안에서는 숫자가 겹치지 않습니다. 합이 되는 어느 조합에도 없는 숫자는 그 케이지에 들어갈 수 없습니다.",
            },
        },
        rule_limits: LadderLesson {
            name: "규칙 읽기",
            summary: "온도계, 점, 화살표, 선은 다른 것을 알기 전부터 칸의 후보를 줄여 줍니다.",
            method: Method {
                spot: "표시 하나를 골라 각 칸의 최솟값과 최댓값을 따져 보세요. 그런 다음 후보가 가장 적은 칸 옆에 무엇이 올 수 있는지 보세요.",
                why: "정답의 숫자는 모두 규칙을 지킵니다. 다른 칸의 어느 숫자와도 맞지 않는 후보는 정답이 아닙니다.",
            },
        },
        must_hold: LadderLesson {
            name: "필수 숫자",
            summary: "케이지, 선, 점에 꼭 들어가는 숫자는 그 자리를 모두 보는 칸에 들어갈 수 없습니다.",
            method: Method {
                spot: "케이지를 채우는 방법을 나열하고, 모두에 들어 있는 숫자를 찾으세요. 그 자리가 한 행, 열, 박스에 있으면 케이지 밖을 보세요.",
                why: "그 숫자는 그 자리 중 하나에 있습니다. 그 자리를 모두 보는 칸은 그 숫자를 봅니다.",
            },
        },
        combinations: LadderLesson {
            name: "조합",
            summary: "케이지나 선을 채우는 방법을 모두 따져 보면 어디에도 쓰이지 않는 후보가 나옵니다.",
            method: Method {
                spot: "후보가 적은 케이지를 고르세요. 한 칸의 후보마다 필요한 숫자가 다른 칸에 있는지 확인하세요.",
                why: "정답은 채우는 방법 중 하나입니다. 어디에도 없는 후보는 그 숫자가 다른 칸에 맞더라도 틀린 것입니다.",
            },
        },
        rule_of_45: LadderLesson {
            name: "45의 법칙",
            summary: "행, 열, 박스의 합은 45이므로, 케이지로 남은 칸의 합을 알 수 있습니다.",
            method: Method {
                spot: "케이지로 거의 채워지는 박스나 몇 개의 행, 열을 찾으세요. 케이지의 합을 더하고, 남거나 튀어나온 칸을 보세요.",
                why: "1부터 9까지의 합은 45이고, 6x6에서는 1부터 6까지의 합이 21입니다. 케이지와의 차이가 나머지 칸의 합입니다.",
            },
        },
        leftovers: LadderLesson {
            name: "나머지의 법칙",
            summary: "직소에서는 몇 개의 행에서 튀어나온 칸과 그 안으로 들어온 칸의 숫자가 같습니다.",
            method: Method {
                spot: "행 아래나 열 옆에 선을 그으세요. 거의 한쪽에 있는 영역을 찾아, 선을 넘은 칸과 남은 빈틈을 비교하세요.",
                why: "세 행에도, 세 영역에도 각 숫자가 세 번씩 들어갑니다. 공통인 칸을 빼면 나머지는 같아야 합니다.",
            },
        },
        empty_neighbour: LadderLesson {
            name: "빈 이웃",
            summary: "곧바로 다른 칸의 후보를 모두 없애는 후보는 틀린 것입니다.",
            method: Method {
                spot: "케이지, 점, 선 옆에서 후보가 둘인 칸을 찾으세요. 어떤 숫자와 그로 인해 정해지는 숫자가 둘을 모두 없애는지 보세요.",
                why: "모든 칸에는 숫자가 필요하므로, 칸을 비우는 후보는 참일 수 없습니다.",
            },
        },
        what_if: LadderLesson {
            name: "가정",
            summary: "후보 하나를 가정하면 쉬운 몇 단계 만에 막힙니다.",
            method: Method {
                spot: "다른 방법이 없으면 후보가 둘인 칸을 고르세요. 하나를 가정하고, 숫자가 없는 칸이나 자리가 없는 숫자가 나올 때까지 싱글과 규칙만 따라가세요.",
                why: "가정이 참이면 각 단계도 참입니다. 결말이 불가능하므로 가정은 거짓입니다.",
            },
        },
    },
};
