//! 数独 is a trademark in Japan, so the game is ナンプレ.

use crate::fonts::Typeface;
use crate::locale::*;

pub(crate) static LOCALE: Locale = Locale {
    name: "日本語",
    territory: "ja_JP",
    typeface: Typeface::Japanese,
    card: CardText {
        sudoku: "ナンプレ",
        clues: Plural::Invariant("ヒント{n}個"),
        difficulty: "難易度",
        levels: ["初級", "中級", "上級", "難問", "超難問", "最難関"],
        or_harder: "以上",
        unique: "解はただ1つ",
        complete: "完成済み",
        multiple: "解が複数\nあります",
        none: "解が\nありません",
        conflict: "数字が\n重複しています",
        unreadable: "リンクを\n読み取れません",
        position: "挑戦中の盤面",
    },
    puzzle: PuzzleText {
        title: "ナンプレ · {level} {rating}",
        at_least: "{level}以上",
        description: "{clues}、解はただ1つ。アプリなしで、ブラウザですぐに遊べます。",
        description_with_app: "{clues}、解はただ1つ。ブラウザでもアプリでも遊べます。",
        unique: "解はただ1つ",
        rating: "Sudoku Explainer の尺度（1.0〜約12）で {rating} です。",
        lower_bound: "「+」は、判定を途中で打ち切ったため、少なくともこの値であることを表します。",
        complete: Finding {
            title: "完成済み",
            detail: "すべてのマスが埋まっていて、ルールに反する数字もありません。",
        },
        multiple: Finding {
            title: "解が複数あります",
            detail: "「?」のマスで2つの解が異なります。正しい問題の解は1つだけなので、数字が抜けているかもしれません。",
        },
        none: Finding {
            title: "解がありません",
            detail: "数字の重複はありませんが、盤面を最後まで埋められません。数字かその位置が間違っているかもしれません。",
        },
        conflict: Finding {
            title: "数字が重複しています",
            detail: "丸で囲んだ数字が、同じ行・列・ブロックに2回現れるため、解がありません。",
        },
        cut_note: "リンクが途中で切れているようです。最後までコピーされているか確かめるか、もう一度送ってもらってください。",
        board: "ナンプレの盤面（9行9列）",
        card_alt: "{clues}のナンプレの盤面。{summary}",
        clashes: "重複",
        differs: "解が分かれるマス",
        position: Finding {
            title: "挑戦中の盤面",
            detail: "空きマス{empty}個のうち{filled}個が埋まっています。次の一手がわかりますか？",
        },
        own_game: "Your own game of this puzzle is kept apart.", // TRANSLATE
        techniques: "必要な解法と答え（ネタバレ）",
        edit: "問題を編集",
        open_in_app: "{app}で開く",
        get_app: "アプリを入手",
        make_link: "リンクを作る",
        footer: "問題はすべてリンクの中に。アカウントも Cookie も追跡もありません。",
        finished: "Finished game", // TRANSLATE
        sent_marks: "This is a shared position. The sender’s digits and notes are slanted and grey; yours are upright.", // TRANSLATE
    },
    caption: CaptionText {
        quoted: "「{title}」",
        by: "作：{author}",
        both: "{title}{by}",
        source: "タイトルと作者名は、このリンクを作った人が書いたものです。",
        damaged: "このリンクのタイトルと作者名は、途中で切れたか変更されたため表示していません。問題はそのまま遊べます。",
        add: "タイトルと作者名を付ける",
        title: "タイトル",
        author: "作者名",
        limit: "{most}文字まで",
        title_too_long: "タイトルが{n}文字あります。{most}文字までにしてください。",
        author_too_long: "作者名が{n}文字あります。{most}文字までにしてください。",
        off_card: "プレビュー画像に描けない文字があるため、画像ではタイトルまたは作者名を省きます。ページには表示されます。",
        shortened: "タイトルまたは作者名が長すぎるため、短くしました。",
    },
    home: HomeText {
        title: "ナンプレをリンクで共有",
        lead: "問題がまるごとリンクに入ります。チャットに貼れば盤面が表示され、開けばすぐに遊べます。",
        examples: "遊んでみる",
        points: [
            Finding {
                title: "解を検証",
                detail: "解がただ1つであることをソルバーで確かめ、問題があればその場所を示します。",
            },
            Finding {
                title: "難易度を判定",
                detail: "愛好家のあいだで使われている Sudoku Explainer の尺度で判定します。",
            },
            Finding {
                title: "ずっと使える",
                detail: "サーバーには何も保存しないので、期限切れもアカウント登録もありません。",
            },
        ],
        languages: "言語",
    },
    missing: MissingText {
        cut: Finding {
            title: "リンクが途中で切れているようです",
            detail: "問題はリンクそのものに書かれていますが、末尾が欠けています。最後の文字までコピーされているか確かめるか、もう一度送ってもらってください。",
        },
        damaged: Finding {
            title: "リンクを読み取れません",
            detail: "問題はリンクそのものに書かれていますが、一部が変わったか切れています。余分な文字を付けずに全体をコピーするか、もう一度送ってもらってください。",
        },
        unknown: Finding {
            title: "ページが見つかりません",
            detail: "アドレスを確かめてください。問題のリンクなら、途中で切れているかもしれません。",
        },
        open_puzzle: "問題を開く",
        go_home: "ホームへ",
    },
    form: FormText {
        edit_title: "問題を編集",
        paste: "問題を貼り付ける",
        paste_help: "81文字の並び、掲示板や表計算の盤面、問題ファイル、他サイトのリンクが使えます。8 KB まで。それ以上は sudolink のコマンドラインをお使いください。",
        open_file: "ファイルを開く",
        type_in: "または入力する",
        language: "言語",
        theme: "テーマ",
        themes: ["自動", "ライト", "ダーク", "高コントラスト", "紙", "さくら"],
        font: "数字の書体",
        fonts: ["ゴシック", "セリフ", "丸ゴシック", "手書き"],
        short: "短いリンク",
        submit: "リンクを作る",
        several: "{n}問見つかりました",
        too_long: "URL に入る 8 KB を超えています。問題を減らすか、コマンドラインをお使いください：sudolink encode FILE",
        mismatch: "テキストと盤面の問題が異なります。どちらかを消してください。",
        bad_cell: "盤面の{row}行{column}列に、数字以外が入っています。",
        bad_choice: "{name}：その選択肢はありません。一覧から選んでください。",
    },
    input: InputText {
        line: "{line}行目：{cause}",
        empty: "問題を貼り付けるか、盤面に入力してください。",
        no_puzzle: "問題が見つかりません。81マス、9マス×9行、または問題のリンクを入力してください。",
        cells: "マスは81個必要ですが、{n}個あります。",
        row_cells: "1行は9マスですが、盤面の{row}行目は{n}マスです。",
        rows: "9行必要ですが、{n}行あります。",
        bad_cell: "{row}行{column}列が、1〜9の数字でも空きマスでもありません。",
        blanks_lost: "空白が失われていて、数字の列がわかりません。空きマスは . か 0 で書いてください。",
        ambiguous: "盤面の読み方が複数あります。空きマスを . か 0 にして、盤面だけを貼り付けてください。",
        other_size: "{columns}x{rows} の盤面です。対応しているのは 9x9 だけです。",
        variant: "特殊ルールの問題です。対応しているのは通常のナンプレだけです。",
        cut_link: "リンクが不完全です。途中で切れているようです。",
        damaged_link: "リンクが書き換わっているか、余分な文字が付いています。",
        stored_id: "このリンクには問題が含まれず、そのサイトのサーバー上の ID だけがあります。サイトから盤面をコピーしてください。",
        unknown_link: "このリンクには、読み取れる形式の問題がありません。",
        too_deep: "リストの入れ子が{n}段を超えています。",
        too_large: "内容が上限の{n}バイトを超えています。",
        encoding: "UTF-8 や UTF-16 のテキストではありません。",
        candidates: "候補数字の盤面です。数字が1つだけのマスを最初の数字とみなしました。",
        position_lost: "リンクの途中経過が切れているか変更されているため、問題だけを読み取りました。",
    },
    share: ShareText {
        title: "共有",
        link: "リンク",
        short_link: "短いリンク",
        picture: "QRコード・画像・印刷",
        qr_alt: "問題のリンクのQRコード",
        card: "カード（PNG）",
        board_png: "盤面（PNG）",
        board_svg: "盤面（SVG）",
        print: "印刷",
        as_text: "テキストでコピー",
        line: "81文字",
        forum: "掲示板用の盤面",
        elsewhere: "他のサイトで開く",
        embed: "ページに埋め込む",
        embed_code: "HTML",
        play_on: "{site}で開く",
        scan: "読み取ると、ヒントと答え付きで遊べます。",
        look: "言語・テーマ・書体",
        candidates: "Grid with candidates",         // TRANSLATE
        with_position: "With the digits and notes", // TRANSLATE
        without_position: "The clues alone",        // TRANSLATE
    },
    controls: ControlText {
        undo: "戻す",
        redo: "進む",
        erase: "消す",
        notes: "メモ",
        hint: "ヒント",
        keypad: "キーパッド",
        pause: "一時停止",
        resume: "再開",
        fill_notes: "候補を記入",
        check_cell: "マスを確認",
        check_all: "すべて確認",
        restart: "最初から",
        stuck: "この盤面を相談する",
        keyboard: Finding {
            title: "キーボード操作",
            detail: "矢印キーで移動、1〜9で入力、Shift+1〜9でメモ、Backspaceで消去。Nでメモの切り替え、Fで候補を記入、Cで確認、Hでヒント、Pで一時停止。Ctrl+Zで戻し、Ctrl+Yで進めます。",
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
        cell: "{row}行{column}列",
        empty: "空き",
        clue: "最初の数字",
        notes: "メモ {digits}",
        clash: "重複",
        wrong: "間違い",
        key: "{digit}、残り{n}個",
        copied: "コピーしました",
        copy_by_hand: "選択してコピーしてください",
        copy: "コピー",
        share: "共有…",
        close: "閉じる",
        offline: "サーバーから応答がありません。盤面はそのままです。接続を確かめるか、少し待ってからお試しください。",
        no_mistakes: "ここまで間違いはありません。",
        mistakes: "斜線のマスが間違っています：{cells}",
        erase_mistakes: "間違いを消す",
        cell_right: "{cell} は正解です。",
        cell_wrong: "{cell} は間違いです。",
        nothing_to_check: "先に、入力したマスを選んでください。",
        full_with_clashes: "すべて埋まりましたが、丸で囲んだ数字が重複しています。",
        more: "もっと詳しく",
        show_step: "手順を見る",
        notation: "r4c7 は4行7列のマスです。",
        last_step: "数字が決まる所へ",
        place: "{digit}を入れる",
        too_hard: "次の数字は、ヒントで計算できる範囲を超えています。代わりに1マスの答えを見られます。",
        reveal: "{cell} の答えを見る",
        undone: "戻しました",
        redone: "進めました",
        notes_filled: "候補を記入しました",
        ask_restart: "入力した数字・メモ・タイムを消しますか？",
        keep_playing: "続ける",
        start_over: "最初からやり直す",
        restarted: "最初に戻しました。「戻す」で元の盤面に戻せます。",
        stuck: "This link shows the puzzle with your digits and notes:", // TRANSLATE
        solved: "{time} で完成！",
        result: "このナンプレを {time} で解きました。",
        share_result: "タイムを共有",
        not_saved: "このブラウザでは進み具合が保存されません。ページを閉じないでください。",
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
        walkthrough: "解き方",
        solution: "答え",
        notation: "r4c7 は4行7列のマスです。ブロックは左上から横に数えます。色付きの丸は根拠となる候補や真と仮定した候補、破線の丸は偽と仮定した候補、斜線は消える候補です。連鎖では、→ は直前から導かれること、セミコロンはそれより前から導かれること、[ ] は途中で使う解法を表します。",
        step: "手順 {n} / {total}",
        earlier: "前の手順",
        later: "続きの手順",
        stopped: "この先は計算量の上限を超えます。コマンド「sudolink explain --exact」ですべての手順を表示できます。",
        back: "問題に戻る",
        row: "{n}行目",
        column: "{n}列目",
        block: "ブロック{n}",
        comma: "、",
        and: "、",
        semicolon: "；",
        space: "",
        look_at: "{units}に注目しましょう。",
        look_for: "{units}で、{digits}が入る場所に注目しましょう。",
        look_here: "{cells} に注目しましょう。",
        full_house: "{unit}の空きマスは1つだけで、足りない数字は{digits}だけです。",
        hidden_single: "{unit}で{digits}が入るマスは1つだけです。",
        naked_single: "{cells} には、{digits}以外の数字が入りません。",
        intersection: "{unit}で{digits}が入るのは {cells} だけなので、{cover}のほかのマスには入りません。",
        naked_set: "{unit}の {cells} には{digits}しか入らないので、そこのほかのマスにこれらの数字は入りません。",
        hidden_set: "{unit}で{digits}が入るのは {cells} だけなので、これらのマスにほかの数字は入りません。",
        direct: "すると、{unit}で{digit}が入るマスは1つだけになります。",
        fish: "{units}で{digits}が入るのは{cover}との交点だけなので、{cover}のほかのマスには入りません。",
        wing: "{pivot} がどの数字でも、{cells} のどれかが{digits}になります。そのすべてから見えるマスには入りません。",
        unique: "{cells} の候補が{digits}だけになると、2つの数字を入れ替えられて解が2つできてしまいます。よって、次の少なくとも1つが成り立ちます：{escapes}。",
        bug: "解が1つの問題では、すべての空きマスの候補が2つで、どの候補も各行・列・ブロックに2回ずつ現れる状態にはなりません。よって、次の少なくとも1つが成り立ちます：{escapes}。",
        escape_digit: "そのすべてから見えるマスに{digits}は入りません。",
        escape_naked: "どの場合も、そのマスと {cells} で、{unit}の{digits}を使い切ります。",
        escape_hidden: "すると{unit}では、その2マスのうち{digits}に使えるのは1マスだけなので、{cells} もこれらの数字で埋まります。",
        escape_locked: "{unit}で{digits}が入るのは {cells} だけなので、もう一方のマスがその数字になります。",
        aligned: "{cells} の埋め方のうち {removed} を使うものは、どれも数字が重複するか、次のどれかのマスに入る数字がなくなります：{emptied}。",
        cycle: "連鎖が輪になるので、どのリンクも両端のちょうど一方が真です。リンクの両端と両立しない候補は消せます。",
        cases: "次のどれかが必ず成り立ちます：{cases}。どの場合も同じ結論になります。",
        place: "よって、{cell} は{digit}です。",
        remove: "{removals}を消せます。",
        removal: "{cells} から{digits}",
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
        full_house: "フルハウス",
        hidden_single: "隠れたシングル",
        naked_single: "裸のシングル",
        pointing: "ポインティング",
        claiming: "クレーミング",
        naked_pair: "二国同盟",
        naked_triple: "三国同盟",
        naked_quad: "四国同盟",
        hidden_pair: "隠れ二国同盟",
        hidden_triple: "隠れ三国同盟",
        hidden_quad: "隠れ四国同盟",
        x_wing: "X-Wing（四角の対角線）",
        swordfish: "ソードフィッシュ",
        jellyfish: "ジェリーフィッシュ",
        xy_wing: "XY-Wing",
        xyz_wing: "XYZ-Wing",
        unique_rectangle: "ユニークレクタングル",
        unique_loop: "ユニークループ",
        bug: "BUG",
        aligned_pair: "Aligned Pair Exclusion",
        aligned_triplet: "Aligned Triplet Exclusion",
        x_cycle: "X-Cycle",
        y_cycle: "Y-Cycle",
        x_chain: "X-Chain",
        cycle: "連続ナイスループ",
        forcing_chain: "フォーシングチェーン",
        nishio: "Nishio",
        cell_chains: "セル・フォーシングチェーン",
        region_chains: "ユニット・フォーシングチェーン",
        dynamic_chains: "動的フォーシングチェーン",
        dynamic_chains_plus: "動的フォーシングチェーン（+）",
        nested_chains: "入れ子フォーシングチェーン",
        direct: "{technique}（直接）",
        skyscraper: "Skyscraper", // TRANSLATE
        kite: "Two-string kite",  // TRANSLATE
        turbot: "Turbot fish",    // TRANSLATE
        w_wing: "W-Wing",         // TRANSLATE
        xy_chain: "XY-Chain",     // TRANSLATE
    },
};
