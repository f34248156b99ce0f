use crate::fonts::Typeface;
use crate::locale::*;

pub(crate) static LOCALE: Locale = Locale {
    name: "简体中文",
    territory: "zh_CN",
    typeface: Typeface::Chinese,
    card: CardText {
        sudoku: "数独",
        clues: Plural::Invariant("{n}个已知数"),
        difficulty: "难度",
        levels: ["简单", "中等", "困难", "专家", "大师", "极限"],
        or_harder: "或更难",
        unique: "有唯一解",
        complete: "已完成",
        multiple: "不止一个解",
        none: "无解",
        conflict: "数字冲突",
        unreadable: "无法读取链接",
        position: "解题中",
    },
    puzzle: PuzzleText {
        title: "数独 · {level} {rating}",
        at_least: "{level}或更难",
        description: "{clues}，有唯一解。无需安装应用，在浏览器里就能玩。",
        description_with_app: "{clues}，有唯一解。在浏览器或应用中即可游玩。",
        unique: "有唯一解",
        rating: "按 Sudoku Explainer 标准（1.0 至约 12）评为 {rating}。",
        lower_bound: "“+”表示评级提前结束，难度至少为此值。",
        complete: Finding {
            title: "已完成", detail: "所有格子都已填满，且没有违反规则的数字。"
        },
        multiple: Finding {
            title: "不止一个解",
            detail: "两个解在标有“?”的格子中不同。合格的题目只有一个解，可能漏了已知数。",
        },
        none: Finding {
            title: "无解",
            detail: "已知数没有冲突，但盘面无法填完。可能有数字写错或放错了位置。",
        },
        conflict: Finding {
            title: "数字冲突",
            detail: "圈出的数字在同一行、列或宫中出现了两次，因此无解。",
        },
        cut_note: "链接似乎被截断了。请确认已复制到最后一个字符，或请对方重新发送。",
        board: "数独盘面，9行9列",
        card_alt: "有{clues}的数独盘面。{summary}",
        clashes: "冲突",
        differs: "两个解在此不同",
        position: Finding {
            title: "解题中",
            detail: "{empty}个空格已填{filled}个。你能找到下一个数字吗？",
        },
        own_game: "Your own game of this puzzle is kept apart.", // TRANSLATE
        techniques: "所需技巧与答案（剧透）",
        edit: "编辑题目",
        open_in_app: "在{app}中打开",
        get_app: "获取应用",
        make_link: "生成链接",
        footer: "整道题都在链接里。无需账号，没有 Cookie，不做跟踪。",
        finished: "Finished game", // TRANSLATE
        sent_marks: "This is a shared position. The sender’s digits and notes are slanted and grey; yours are upright.", // TRANSLATE
    },
    caption: CaptionText {
        quoted: "“{title}”",
        by: "作者：{author}",
        both: "{title} {by}",
        source: "标题和作者由生成此链接的人填写。",
        damaged: "此链接的标题和作者在传递中被截断或改动，因此不予显示。题目是完整的。",
        add: "添加标题和作者",
        title: "标题",
        author: "作者",
        limit: "最多 {most} 个字符",
        title_too_long: "标题有 {n} 个字符，最多只能有 {most} 个。",
        author_too_long: "作者有 {n} 个字符，最多只能有 {most} 个。",
        off_card: "预览图无法显示其中一些文字，因此省略了标题或作者。页面上仍会显示。",
        shortened: "标题或作者过长，已被缩短。",
    },
    home: HomeText {
        title: "用一条链接分享数独",
        lead: "整道题都在链接里。发到聊天里能看到盘面，打开就能玩。",
        examples: "试一题",
        points: [
            Finding {
                title: "验证解", detail: "求解器会证明题目有唯一解，或指出问题所在。"
            },
            Finding {
                title: "评难度", detail: "采用数独论坛通用的 Sudoku Explainer 难度标准。"
            },
            Finding {
                title: "不过期", detail: "服务器不保存任何内容，所以不会过期，也无需注册。"
            },
        ],
        languages: "语言",
    },
    missing: MissingText {
        cut: Finding {
            title: "链接似乎被截断了",
            detail: "题目就写在链接里，而它的结尾缺失了。请确认已复制到最后一个字符，或请对方重新发送。",
        },
        damaged: Finding {
            title: "无法读取此链接",
            detail: "题目就写在链接里，而其中一部分被改动或截断了。请完整复制链接，不要带上多余文字，或请对方重新发送。",
        },
        unknown: Finding {
            title: "没有这个页面",
            detail: "请检查地址。如果这是题目链接，它可能被截断了。",
        },
        open_puzzle: "打开题目",
        go_home: "返回首页",
    },
    form: FormText {
        edit_title: "编辑题目",
        paste: "粘贴题目",
        paste_help: "可以是81个字符、论坛或表格里的盘面、题目文件，或其他网站的链接。最多 8 KB；更多请使用 sudolink 命令行。",
        open_file: "打开文件",
        type_in: "或直接输入",
        language: "语言",
        theme: "主题",
        themes: ["自动", "浅色", "深色", "高对比度", "纸张", "樱花"],
        font: "数字字体",
        fonts: ["无衬线", "衬线", "圆体", "手写"],
        short: "短链接",
        submit: "生成链接",
        several: "找到{n}道题",
        too_long: "超过了网址能容纳的 8 KB。请少粘贴几道题，或使用命令行：sudolink encode FILE",
        mismatch: "文本和盘面是不同的题目。请清空其中一个。",
        bad_cell: "盘面第{row}行第{column}列不是数字。",
        bad_choice: "{name}：没有这个选项，请从列表中选择。",
    },
    input: InputText {
        line: "文本第{line}行：{cause}",
        empty: "请粘贴题目，或在盘面中输入。",
        no_puzzle: "没有找到题目。请提供81个格子、9行每行9格，或题目链接。",
        cells: "数独有81格，这里却有{n}格。",
        row_cells: "每行应有9格，但盘面第{row}行有{n}格。",
        rows: "数独有9行，这里却有{n}行。",
        bad_cell: "第{row}行第{column}列既不是1到9的数字，也不是空格。",
        blanks_lost: "空白丢失了，无法确定数字所在的列。请用 . 或 0 表示空格。",
        ambiguous: "盘面有多种读法。请只粘贴盘面，并用 . 或 0 表示空格。",
        other_size: "这是 {columns}x{rows} 的盘面，目前只支持 9x9。",
        variant: "这是变型数独，目前只支持标准数独。",
        cut_link: "链接不完整，可能被截断了。",
        damaged_link: "链接被改动过，或带有多余文字。",
        stored_id: "链接里没有题目，只有存放在该网站服务器上的编号。请从该网站复制盘面。",
        unknown_link: "链接里没有可识别格式的题目。",
        too_deep: "列表嵌套超过{n}层。",
        too_large: "内容超过了{n}字节的上限。",
        encoding: "这不是 UTF-8 或 UTF-16 文本。",
        candidates: "这是候选数盘面。只有一个数字的格子已视为已知数。",
        position_lost: "链接中的对局进度被截断或改动，因此只读取了题目。",
    },
    share: ShareText {
        title: "分享",
        link: "链接",
        short_link: "短链接",
        picture: "二维码、图片与打印",
        qr_alt: "题目链接的二维码",
        card: "卡片（PNG）",
        board_png: "盘面（PNG）",
        board_svg: "盘面（SVG）",
        print: "打印",
        as_text: "复制为文本",
        line: "81个字符",
        forum: "论坛盘面",
        elsewhere: "在其他网站打开",
        embed: "嵌入网页",
        embed_code: "HTML",
        play_on: "在{site}打开",
        scan: "扫码即可开玩，附提示和答案。",
        look: "语言、主题与字体",
        candidates: "Grid with candidates",         // TRANSLATE
        with_position: "With the digits and notes", // TRANSLATE
        without_position: "The clues alone",        // TRANSLATE
    },
    controls: ControlText {
        undo: "撤销",
        redo: "重做",
        erase: "擦除",
        notes: "笔记",
        hint: "提示",
        keypad: "键盘区",
        pause: "暂停",
        resume: "继续",
        fill_notes: "填入候选数",
        check_cell: "检查此格",
        check_all: "检查全部",
        restart: "重新开始",
        stuck: "我卡在这里了",
        keyboard: Finding {
            title: "键盘操作",
            detail: "方向键移动，1–9 填数，Shift+1–9 记笔记，Backspace 擦除。N 切换笔记，F 填入候选数，C 检查，H 提示，P 暂停。Ctrl+Z 撤销，Ctrl+Y 重做。",
        },
        corners: "Corner",                       // TRANSLATE
        colours: "Colour",                       // TRANSLATE
        unsaved: "Your game is not being saved", // TRANSLATE
        more_keys: "Drag, or hold Shift or Ctrl, to select several cells. Ctrl+1–9 writes a corner mark and Ctrl+Shift+1–9 a colour; K and L switch those on and off, and Space goes through the modes. Where digits need Shift, Alt+1–9 writes a note. Shift+H goes back in a chain.", // TRANSLATE
        settings: "Board settings",                          // TRANSLATE
        show_more_keys: "Keys for corner marks and colours", // TRANSLATE
        show_timer: "Show the timer",                        // TRANSLATE
        show_clashes: "Circle digits that clash",            // TRANSLATE
        show_highlight: "Highlight the selected cell’s row, column, box and digit", // TRANSLATE
        use_letters: "Letter keys are shortcuts",            // TRANSLATE
        marks_note: "Drag to select several cells. Hints read your notes as candidates, but never your corner marks or colours.", // TRANSLATE
    },
    script: ScriptText {
        cell: "第{row}行第{column}列",
        empty: "空",
        clue: "已知数",
        notes: "笔记 {digits}",
        clash: "冲突",
        wrong: "错误",
        key: "{digit}，还剩{n}个",
        copied: "已复制",
        copy_by_hand: "请选中后复制",
        copy: "复制",
        share: "分享…",
        close: "关闭",
        offline: "服务器没有响应。你的进度没有变化，请检查网络或稍后重试。",
        no_mistakes: "目前没有错误。",
        mistakes: "划掉的格子有误：{cells}",
        erase_mistakes: "擦除错误",
        cell_right: "{cell} 正确。",
        cell_wrong: "{cell} 错误。",
        nothing_to_check: "请先选择一个你填过的格子。",
        full_with_clashes: "盘面已填满，但圈出的数字有冲突。",
        more: "再多说一点",
        show_step: "显示这一步",
        notation: "r4c7 表示第4行第7列。",
        last_step: "直接到出数",
        place: "填入{digit}",
        too_hard: "下一个数字超出了提示的计算上限。可以改为揭示一格。",
        reveal: "揭示 {cell}",
        undone: "已撤销",
        redone: "已重做",
        notes_filled: "已填入候选数",
        ask_restart: "清除你填的数字、笔记和用时吗？",
        keep_playing: "继续解题",
        start_over: "从头开始",
        restarted: "已重新开始。撤销可以恢复之前的进度。",
        stuck: "This link shows the puzzle with your digits and notes:", // TRANSLATE
        solved: "完成！用时 {time}",
        result: "我用 {time} 解出了这道数独。",
        share_result: "分享成绩",
        not_saved: "此浏览器不会保存你的进度，请不要关闭页面。",
        corners: "corner marks {digits}",     // TRANSLATE
        colours: "colour {digits}",           // TRANSLATE
        sent: "the sender’s",                 // TRANSLATE
        lost: "answer missing",               // TRANSLATE
        mode_digits: "Writing digits",        // TRANSLATE
        mode_notes: "Writing notes",          // TRANSLATE
        mode_corners: "Writing corner marks", // TRANSLATE
        mode_colours: "Colouring cells",      // TRANSLATE
        waiting: "Working on it…",            // TRANSLATE
        lost_notes: "The right digit is missing from the notes in {cells}.", // TRANSLATE
        notes_count: "Hints take a cell’s notes as all its candidates.", // TRANSLATE
        refill: "Refill those notes",         // TRANSLATE
        rewind: "Go back to before my first mistake", // TRANSLATE
        rewound: "Your digits and notes are as they were before the mistake. Undo brings the later moves back.", // TRANSLATE
        not_rewound: "There is no earlier board without this mistake, so it has to be put right by hand.", // TRANSLATE
        stale: "Notes that a digit on the board already rules out are crossed through, and do not count.", // TRANSLATE
        apply: "Apply",                  // TRANSLATE
        follow: "Follow the chain",      // TRANSLATE
        previous: "Back",                // TRANSLATE
        next: "Next",                    // TRANSLATE
        branch: "Branch {n} of {total}", // TRANSLATE
        legend: "A filled circle is taken as true, a dashed one as false.", // TRANSLATE
        carried_out: "Done: your notes now show this step.", // TRANSLATE
        next_hint: "Next hint",          // TRANSLATE
        next_digit: "The next digit goes in {cell}.", // TRANSLATE
        all_noted: "Every empty cell has notes already. To fill a cell afresh, erase its notes first.", // TRANSLATE
        changed: "You have played on from the position that was sent. The sender’s marks are slanted and grey.", // TRANSLATE
        bring_back: "Bring back the sender’s position", // TRANSLATE
        sent_solved: "This position was sent already solved. This link is the puzzle alone:", // TRANSLATE
        no_help: "No hints and no checks.", // TRANSLATE
        hints_used: "Hints: {n}",           // TRANSLATE
        checks_used: "Checks: {n}",         // TRANSLATE
        result_helped: "I finished this sudoku in {time}, with help ({help}).", // TRANSLATE
        store_full: "This browser’s storage is full, so your game is not being saved. Keep the page open.", // TRANSLATE
        delete_finished: "Delete solved games ({n})", // TRANSLATE
    },
    steps: StepText {
        walkthrough: "解题步骤",
        solution: "答案",
        notation: "r4c7 表示第4行第7列的格子。宫按从左到右、从上到下编号。实心圆是这一步依据的或假设为真的候选数，虚线圆是假设为假的候选数，斜线是被删除的候选数。在链中，→ 表示由前一项推出，分号表示由更早的项推出，方括号内是途中用到的技巧。",
        step: "第{n}步，共{total}步",
        earlier: "之前的步骤",
        later: "之后的步骤",
        stopped: "此后的计算量超出了上限。命令“sudolink explain --exact”可以给出完整步骤。",
        back: "返回题目",
        row: "第{n}行",
        column: "第{n}列",
        block: "第{n}宫",
        comma: "、",
        and: "和",
        semicolon: "；",
        space: "",
        look_at: "请看{units}。",
        look_for: "请看{units}中{digits}可以填在哪里。",
        look_here: "请看 {cells}。",
        full_house: "{unit}只剩一个空格，只缺{digits}。",
        hidden_single: "在{unit}中，{digits}只能填在一个格子里。",
        naked_single: "{cells} 只能填{digits}，其他数字都已排除。",
        intersection: "在{unit}中，{digits}只能填在 {cells}，所以不能填在{cover}的其他格子。",
        naked_set: "在{unit}中，{cells} 只能填{digits}，所以{unit}的其他格子不能填这些数字。",
        hidden_set: "在{unit}中，{digits}只能填在 {cells}，所以这些格子不能填其他数字。",
        direct: "这样，{digit}在{unit}中只剩一个位置。",
        fish: "在{units}中，{digits}只能位于{cover}，所以不能填在{cover}的其他格子。",
        wing: "无论 {pivot} 填什么，{cells} 中必有一格是{digits}，所以能同时看到它们的格子不能填这个数字。",
        unique: "如果 {cells} 只剩{digits}，这两个数字就能互换，题目会有两个解。所以下列至少一个成立：{escapes}。",
        bug: "有唯一解的题目不会出现每个空格都只有两个候选数、且每个候选数在各行列宫中都恰好出现两次的局面。所以下列至少一个成立：{escapes}。",
        escape_digit: "能同时看到它们的格子不能填{digits}。",
        escape_naked: "无论哪个成立，该格与 {cells} 都会占用{unit}中的{digits}。",
        escape_hidden: "这样在{unit}中，那两格只有一格能填{digits}，所以 {cells} 也必须填这些数字。",
        escape_locked: "在{unit}中，{digits}只能填在 {cells}，所以另一格必须填这个数字。",
        aligned: "{cells} 的填法中，凡是用到 {removed} 的，都会造成数字重复，或使下列某格无数可填：{emptied}。",
        cycle: "这条链首尾成环，所以每一段的两端恰有一端为真。与某段两端都冲突的候选数为假。",
        cases: "下列必有一个成立：{cases}。每种情况都得到同样的结论。",
        place: "所以 {cell} 是{digit}。",
        remove: "删除：{removals}。",
        removal: "{cells} 中的{digits}",
    },
    chains: ChainText {
        refuted: "Supposing that {cell} is {digit} leads to a contradiction in {clash}.", // TRANSLATE
        refuted_not: "Supposing that {cell} is not {digit} leads to a contradiction in {clash}.", // TRANSLATE
        two_pairs: "In each of {units}, the digit {digit} has only two places, and {cells} cannot both be {digit}.", // TRANSLATE
        bivalue: "The cells {cells} have two candidates each, and each one decides the next.", // TRANSLATE
        alternating: "A chain links two candidates.", // TRANSLATE
        ends: "So {first} is {a} or {last} is {b}, and either way {cell} cannot be {digit}.", // TRANSLATE
        suppose: "Suppose {cell} is {digit}.", // TRANSLATE
        suppose_not: "Suppose {cell} is not {digit}.", // TRANSLATE
        again: "Now a second branch, from the same supposition.", // TRANSLATE
        only_place: "Then {cell} is {digit}, the only place left in {unit}.", // TRANSLATE
        only_digit: "Then {cell} is {digit}, the only candidate left there.", // TRANSLATE
        same_unit: "Then {cell} is not {digit}, because {peer} is the {digit} of {unit}.", // TRANSLATE
        same_cell: "Then {cell} is not {digit}, because it is {other}.", // TRANSLATE
        by_pattern: "Then {cell} is not {digit}, because of the pattern that is left in {cells}: {technique}.", // TRANSLATE
        by_chain: "Then {cell} is not {digit}, because of another chain, which is not shown: {technique}.", // TRANSLATE
        clash: "Contradiction: {cell} cannot both be {digit} and not be {digit}, so the supposition is false.", // TRANSLATE
        agreed: "One of the suppositions must be true, and they all end the same way.", // TRANSLATE
        closed: "The loop is closed, and it holds backwards too: either all its filled circles are true, or all its dashed ones.", // TRANSLATE
        either: "One of {cells} is {digit}.", // TRANSLATE
    },
    techniques: TechniqueNames {
        full_house: "唯一数",
        hidden_single: "排除法",
        naked_single: "唯一余数",
        pointing: "宫区块",
        claiming: "行列区块",
        naked_pair: "显性数对",
        naked_triple: "显性三数组",
        naked_quad: "显性四数组",
        hidden_pair: "隐性数对",
        hidden_triple: "隐性三数组",
        hidden_quad: "隐性四数组",
        x_wing: "X-Wing（二链列）",
        swordfish: "剑鱼（三链列）",
        jellyfish: "水母（四链列）",
        xy_wing: "XY-Wing",
        xyz_wing: "XYZ-Wing",
        unique_rectangle: "唯一矩形",
        unique_loop: "唯一环",
        bug: "全双值坟墓（BUG）",
        aligned_pair: "对齐数对排除",
        aligned_triplet: "对齐三数组排除",
        x_cycle: "X环",
        y_cycle: "Y环",
        x_chain: "X链",
        cycle: "连续环",
        forcing_chain: "强制链",
        nishio: "Nishio",
        cell_chains: "单元格强制链",
        region_chains: "区域强制链",
        dynamic_chains: "动态强制链",
        dynamic_chains_plus: "动态强制链（+）",
        nested_chains: "嵌套强制链",
        direct: "{technique}（直观）",
        skyscraper: "Skyscraper", // TRANSLATE
        kite: "Two-string kite",  // TRANSLATE
        turbot: "Turbot fish",    // TRANSLATE
        w_wing: "W-Wing",         // TRANSLATE
        xy_chain: "XY-Chain",     // TRANSLATE
    },
};
