use crate::fonts::Typeface;
use crate::locale::*;

pub(crate) static LOCALE: Locale = Locale {
    name: "한국어",
    territory: "ko_KR",
    typeface: Typeface::Korean,
    card: CardText {
        sudoku: "스도쿠",
        clues: Plural::Invariant("단서 {n}개"),
        difficulty: "난이도",
        levels: ["쉬움", "보통", "어려움", "전문가", "마스터", "극한"],
        or_harder: "이상",
        unique: "답은 단 하나",
        complete: "이미 완성됨",
        multiple: "답이\n여러 개입니다",
        none: "답이 없습니다",
        conflict: "숫자가\n겹칩니다",
        unreadable: "링크를 읽을 수\n없습니다",
        position: "풀이 중",
    },
    puzzle: PuzzleText {
        title: "스도쿠 · {level} {rating}",
        at_least: "{level} 이상",
        description: "{clues}, 답은 단 하나. 앱 설치 없이 브라우저에서 바로 풀어 보세요.",
        description_with_app: "{clues}, 답은 단 하나. 브라우저나 앱에서 풀어 보세요.",
        unique: "답은 단 하나",
        rating: "Sudoku Explainer 척도(1.0~약 12) 기준 {rating}입니다.",
        lower_bound: "“+”는 평가를 도중에 멈췄으며 최소한 이 값이라는 뜻입니다.",
        complete: Finding {
            title: "이미 완성됨",
            detail: "모든 칸이 채워져 있고 규칙에 어긋나는 숫자도 없습니다.",
        },
        multiple: Finding {
            title: "답이 여러 개입니다",
            detail: "“?” 표시된 칸에서 두 답이 서로 다릅니다. 올바른 문제는 답이 하나뿐이므로 단서가 빠졌을 수 있습니다.",
        },
        none: Finding {
            title: "답이 없습니다",
            detail: "겹치는 숫자는 없지만 끝까지 채울 방법이 없습니다. 숫자나 위치가 잘못 입력되었을 수 있습니다.",
        },
        conflict: Finding {
            title: "숫자가 겹칩니다",
            detail: "동그라미 친 숫자가 같은 행, 열 또는 박스에 두 번 나오므로 답이 없습니다.",
        },
        cut_note: "링크가 중간에 잘린 것 같습니다. 끝까지 복사했는지 확인하거나 다시 보내 달라고 하세요.",
        board: "스도쿠 판, 9행 9열",
        card_alt: "{clues}가 있는 스도쿠 판. {summary}",
        clashes: "겹침",
        differs: "답이 갈리는 칸",
        position: Finding {
            title: "풀이 중",
            detail: "빈칸 {empty}개 중 {filled}개를 채웠습니다. 다음 숫자를 찾을 수 있나요?",
        },
        own_game: "Your own game of this puzzle is kept apart.", // TRANSLATE
        techniques: "필요한 기법과 정답(스포일러)",
        edit: "문제 편집",
        open_in_app: "{app}에서 열기",
        get_app: "앱 받기",
        make_link: "링크 만들기",
        footer: "문제 전체가 링크에 담겨 있습니다. 계정도, 쿠키도, 추적도 없습니다.",
        finished: "Finished game", // TRANSLATE
        sent_marks: "This is a shared position. The sender’s digits and notes are slanted and grey; yours are upright.", // TRANSLATE
    },
    caption: CaptionText {
        quoted: "“{title}”",
        by: "만든 이: {author}",
        both: "{title} {by}",
        source: "제목과 만든 이는 이 링크를 만든 사람이 적은 것입니다.",
        damaged: "이 링크의 제목과 만든 이가 도중에 잘렸거나 바뀌어서 표시하지 않았습니다. 퍼즐은 온전합니다.",
        add: "제목과 만든 이 추가",
        title: "제목",
        author: "만든 이",
        limit: "{most}자까지",
        title_too_long: "제목이 {n}자입니다. {most}자까지 쓸 수 있습니다.",
        author_too_long: "만든 이가 {n}자입니다. {most}자까지 쓸 수 있습니다.",
        off_card: "미리보기 이미지에 그릴 수 없는 글자가 있어 제목이나 만든 이가 빠집니다. 페이지에는 표시됩니다.",
        shortened: "제목이나 만든 이가 너무 길어서 줄였습니다.",
    },
    home: HomeText {
        title: "스도쿠를 링크로 공유하세요",
        lead: "문제 전체가 링크에 담깁니다. 채팅에 붙이면 판이 보이고, 열면 바로 풀 수 있습니다.",
        examples: "풀어 보기",
        points: [
            Finding {
                title: "답 검증",
                detail: "답이 단 하나인지 풀이 프로그램으로 확인하고, 문제가 있으면 어디인지 보여 줍니다.",
            },
            Finding {
                title: "난이도 평가",
                detail: "스도쿠 커뮤니티에서 쓰는 Sudoku Explainer 척도로 평가합니다.",
            },
            Finding {
                title: "만료 없음",
                detail: "서버에 아무것도 저장하지 않으므로 만료도, 계정 가입도 없습니다.",
            },
        ],
        languages: "언어",
    },
    missing: MissingText {
        cut: Finding {
            title: "링크가 중간에 잘린 것 같습니다",
            detail: "문제는 링크 자체에 적혀 있는데 끝부분이 없습니다. 마지막 글자까지 복사했는지 확인하거나 다시 보내 달라고 하세요.",
        },
        damaged: Finding {
            title: "링크를 읽을 수 없습니다",
            detail: "문제는 링크 자체에 적혀 있는데 일부가 바뀌었거나 잘렸습니다. 다른 글자가 붙지 않게 링크 전체를 복사하거나 다시 보내 달라고 하세요.",
        },
        unknown: Finding {
            title: "페이지를 찾을 수 없습니다",
            detail: "주소를 확인하세요. 문제 링크라면 중간에 잘렸을 수 있습니다.",
        },
        open_puzzle: "문제 열기",
        go_home: "홈으로",
    },
    form: FormText {
        edit_title: "문제 편집",
        paste: "문제 붙여넣기",
        paste_help: "81자 문자열, 게시판이나 스프레드시트의 판, 문제 파일, 다른 사이트의 링크를 쓸 수 있습니다. 8 KB까지이며, 그 이상은 sudolink 명령줄을 사용하세요.",
        open_file: "파일 열기",
        type_in: "또는 직접 입력",
        language: "언어",
        theme: "테마",
        themes: ["자동", "라이트", "다크", "고대비", "종이", "벚꽃"],
        font: "숫자 글꼴",
        fonts: ["고딕", "세리프", "둥근체", "손글씨"],
        short: "짧은 링크",
        submit: "링크 만들기",
        several: "문제 {n}개를 찾았습니다",
        too_long: "웹 주소에 담을 수 있는 8 KB를 넘습니다. 문제를 줄이거나 명령줄을 사용하세요: sudolink encode FILE",
        mismatch: "텍스트와 판의 문제가 서로 다릅니다. 둘 중 하나를 지우세요.",
        bad_cell: "판의 {row}행 {column}열에 숫자가 아닌 값이 있습니다.",
        bad_choice: "{name}: 없는 선택지입니다. 목록에서 고르세요.",
    },
    input: InputText {
        line: "{line}번째 줄: {cause}",
        empty: "문제를 붙여넣거나 판에 입력하세요.",
        no_puzzle: "문제를 찾지 못했습니다. 81칸, 9칸씩 9행, 또는 문제 링크를 입력하세요.",
        cells: "스도쿠는 81칸인데 {n}칸입니다.",
        row_cells: "한 행은 9칸인데 {row}행은 {n}칸입니다.",
        rows: "스도쿠는 9행인데 {n}행입니다.",
        bad_cell: "{row}행 {column}열이 1~9의 숫자도, 빈칸도 아닙니다.",
        blanks_lost: "공백이 사라져 숫자의 열을 알 수 없습니다. 빈칸은 . 또는 0으로 적으세요.",
        ambiguous: "판을 여러 가지로 읽을 수 있습니다. 빈칸을 . 또는 0으로 적고 판만 붙여넣으세요.",
        other_size: "{columns}x{rows} 판입니다. 9x9만 지원합니다.",
        variant: "변형 규칙이 있는 문제입니다. 기본 스도쿠만 지원합니다.",
        cut_link: "링크가 완전하지 않습니다. 중간에 잘린 것 같습니다.",
        damaged_link: "링크가 바뀌었거나 다른 글자가 붙어 있습니다.",
        stored_id: "링크에 문제는 없고 그 사이트 서버에 저장된 ID만 있습니다. 그 사이트에서 판을 복사하세요.",
        unknown_link: "링크에 읽을 수 있는 형식의 문제가 없습니다.",
        too_deep: "목록이 {n}단계보다 깊게 중첩되어 있습니다.",
        too_large: "내용이 한도인 {n}바이트를 넘습니다.",
        encoding: "UTF-8이나 UTF-16 텍스트가 아닙니다.",
        candidates: "후보 숫자 판입니다. 숫자가 하나뿐인 칸을 단서로 읽었습니다.",
        position_lost: "링크의 진행 상황이 잘렸거나 바뀌어서 퍼즐만 읽었습니다.",
    },
    share: ShareText {
        title: "공유",
        link: "링크",
        short_link: "짧은 링크",
        picture: "QR 코드, 이미지, 인쇄",
        qr_alt: "문제 링크의 QR 코드",
        card: "카드(PNG)",
        board_png: "판(PNG)",
        board_svg: "판(SVG)",
        print: "인쇄",
        as_text: "텍스트로 복사",
        line: "81자",
        forum: "게시판용 판",
        elsewhere: "다른 사이트에서 열기",
        embed: "페이지에 삽입",
        embed_code: "HTML",
        play_on: "{site}에서 열기",
        scan: "스캔하면 힌트, 정답과 함께 풀 수 있습니다.",
        look: "언어, 테마, 글꼴",
        candidates: "Grid with candidates",         // TRANSLATE
        with_position: "With the digits and notes", // TRANSLATE
        without_position: "The clues alone",        // TRANSLATE
    },
    controls: ControlText {
        undo: "되돌리기",
        redo: "다시 실행",
        erase: "지우기",
        notes: "메모",
        hint: "힌트",
        keypad: "키패드",
        pause: "일시 정지",
        resume: "계속하기",
        fill_notes: "후보 채우기",
        check_cell: "칸 확인",
        check_all: "전체 확인",
        restart: "처음부터",
        stuck: "여기서 막혔어요",
        keyboard: Finding {
            title: "키보드",
            detail: "방향키로 이동, 1~9로 입력, Shift+1~9로 메모, Backspace로 지웁니다. N은 메모 전환, F는 후보 채우기, C는 확인, H는 힌트, P는 일시 정지입니다. Ctrl+Z는 되돌리기, Ctrl+Y는 다시 실행입니다.",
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
        cell: "{row}행 {column}열",
        empty: "빈칸",
        clue: "단서",
        notes: "메모 {digits}",
        clash: "겹침",
        wrong: "틀림",
        key: "{digit}, {n}개 남음",
        copied: "복사됨",
        copy_by_hand: "선택해서 복사하세요",
        copy: "복사",
        share: "공유…",
        close: "닫기",
        offline: "서버가 응답하지 않습니다. 풀던 내용은 그대로이니 연결을 확인하거나 잠시 후 다시 시도하세요.",
        no_mistakes: "지금까지 틀린 곳이 없습니다.",
        mistakes: "빗금 친 칸이 틀렸습니다: {cells}",
        erase_mistakes: "틀린 숫자 지우기",
        cell_right: "{cell} 칸은 맞습니다.",
        cell_wrong: "{cell} 칸은 틀렸습니다.",
        nothing_to_check: "먼저 직접 채운 칸을 선택하세요.",
        full_with_clashes: "모두 채웠지만 동그라미 친 숫자가 겹칩니다.",
        more: "더 알려 주세요",
        show_step: "풀이 보기",
        notation: "r4c7은 4행 7열입니다.",
        last_step: "숫자까지 건너뛰기",
        place: "{digit} 넣기",
        too_hard: "다음 숫자는 힌트로 계산할 수 있는 범위를 넘습니다. 대신 한 칸을 공개할 수 있습니다.",
        reveal: "{cell} 공개",
        undone: "되돌렸습니다",
        redone: "다시 실행했습니다",
        notes_filled: "후보를 채웠습니다",
        ask_restart: "입력한 숫자, 메모, 시간을 지울까요?",
        keep_playing: "계속 풀기",
        start_over: "처음부터 다시",
        restarted: "처음으로 돌아갔습니다. 되돌리기를 누르면 복구됩니다.",
        stuck: "This link shows the puzzle with your digits and notes:", // TRANSLATE
        solved: "{time} 만에 완성!",
        result: "이 스도쿠를 {time} 만에 풀었어요.",
        share_result: "기록 공유",
        not_saved: "이 브라우저에는 진행 상황이 저장되지 않으니 페이지를 닫지 마세요.",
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
        walkthrough: "풀이 과정",
        solution: "정답",
        notation: "r4c7은 4행 7열의 칸입니다. 박스는 왼쪽 위부터 가로로 셉니다. 색칠된 원은 근거가 되거나 참으로 가정한 후보, 점선 원은 거짓으로 가정한 후보, 빗금은 지워지는 후보입니다. 체인에서 →는 바로 앞에서, 세미콜론은 그 이전에서 따라 나오는 내용이고, 대괄호는 도중에 쓴 기법입니다.",
        step: "{total}단계 중 {n}단계",
        earlier: "이전 단계",
        later: "다음 단계",
        stopped: "여기부터는 계산 한도를 넘습니다. “sudolink explain --exact” 명령으로 전체 과정을 볼 수 있습니다.",
        back: "문제로 돌아가기",
        row: "{n}행",
        column: "{n}열",
        block: "{n}번 박스",
        comma: ", ",
        and: ", ",
        semicolon: "; ",
        space: " ",
        look_at: "여기를 보세요: {units}.",
        look_for: "{units}에서 {digits}의 자리를 찾아보세요.",
        look_here: "{cells} 칸을 보세요.",
        full_house: "{unit}에 빈칸이 하나뿐이고, 빠진 숫자는 {digits}뿐입니다.",
        hidden_single: "{unit}에서 {digits}의 자리는 한 칸뿐입니다.",
        naked_single: "{cells} 칸에 들어갈 수 있는 숫자는 {digits}뿐입니다.",
        intersection: "{unit}에서 {digits}의 자리는 {cells}뿐이므로, {cover}의 다른 칸에는 들어갈 수 없습니다.",
        naked_set: "{unit}의 {cells} 칸에는 {digits}만 들어갈 수 있으므로, 그곳의 다른 칸에는 이 숫자들이 들어갈 수 없습니다.",
        hidden_set: "{unit}에서 {digits}의 자리는 {cells}뿐이므로, 이 칸들에는 다른 숫자가 들어갈 수 없습니다.",
        direct: "그러면 {unit}에서 {digit}의 자리는 하나만 남습니다.",
        fish: "{units}에서 {digits}의 자리는 {cover}에만 있으므로, {cover}의 다른 칸에는 들어갈 수 없습니다.",
        wing: "{pivot} 칸이 어떤 숫자든 {cells} 중 하나는 {digits}입니다. 따라서 이 칸들을 모두 보는 칸에는 들어갈 수 없습니다.",
        unique: "{cells} 칸에 {digits}만 남으면 두 숫자를 맞바꿀 수 있어 답이 둘이 됩니다. 따라서 다음 중 적어도 하나는 참입니다: {escapes}.",
        bug: "답이 하나인 문제에서는 모든 빈칸의 후보가 둘이고 각 후보가 모든 행, 열, 박스에 두 번씩 나오는 상태가 될 수 없습니다. 따라서 다음 중 적어도 하나는 참입니다: {escapes}.",
        escape_digit: "이 칸들을 모두 보는 칸은 {digits}일 수 없습니다.",
        escape_naked: "어느 경우든 그 칸과 {cells} 칸이 {unit}의 {digits} 숫자를 모두 차지합니다.",
        escape_hidden: "그러면 {unit}에서 그 두 칸 중 {digits}에 쓸 수 있는 칸은 하나뿐이므로, {cells} 칸도 이 숫자들로 채워집니다.",
        escape_locked: "{unit}에서 {digits}의 자리는 {cells}뿐이므로, 둘 중 나머지 칸이 그 숫자가 됩니다.",
        aligned: "{cells} 칸을 채우는 방법 중 {removed} 경우는 모두 숫자가 겹치거나 다음 중 한 칸에 넣을 숫자가 없어집니다: {emptied}.",
        cycle: "체인이 고리를 이루므로 각 연결의 양 끝 중 정확히 하나가 참입니다. 양 끝 모두와 충돌하는 후보는 거짓입니다.",
        cases: "다음 중 하나는 반드시 참입니다: {cases}. 어느 경우든 결론이 같습니다.",
        place: "따라서 {cell} 칸은 {digit}입니다.",
        remove: "지울 후보: {removals}.",
        removal: "{cells}의 {digits}",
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
        full_house: "풀 하우스",
        hidden_single: "히든 싱글",
        naked_single: "네이키드 싱글",
        pointing: "포인팅",
        claiming: "클레이밍",
        naked_pair: "네이키드 페어",
        naked_triple: "네이키드 트리플",
        naked_quad: "네이키드 쿼드",
        hidden_pair: "히든 페어",
        hidden_triple: "히든 트리플",
        hidden_quad: "히든 쿼드",
        x_wing: "X-윙",
        swordfish: "소드피시",
        jellyfish: "젤리피시",
        xy_wing: "XY-윙",
        xyz_wing: "XYZ-윙",
        unique_rectangle: "유니크 렉탱글",
        unique_loop: "유니크 루프",
        bug: "BUG",
        aligned_pair: "정렬 쌍 배제(APE)",
        aligned_triplet: "정렬 트리플 배제(ATE)",
        x_cycle: "X-사이클",
        y_cycle: "Y-사이클",
        x_chain: "X-체인",
        cycle: "연속 루프",
        forcing_chain: "포싱 체인",
        nishio: "니시오",
        cell_chains: "셀 포싱 체인",
        region_chains: "영역 포싱 체인",
        dynamic_chains: "동적 포싱 체인",
        dynamic_chains_plus: "동적 포싱 체인(+)",
        nested_chains: "중첩 포싱 체인",
        direct: "{technique}(직접)",
        skyscraper: "Skyscraper", // TRANSLATE
        kite: "Two-string kite",  // TRANSLATE
        turbot: "Turbot fish",    // TRANSLATE
        w_wing: "W-Wing",         // TRANSLATE
        xy_chain: "XY-Chain",     // TRANSLATE
    },
};
