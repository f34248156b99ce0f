use super::*;

pub(crate) static LADDER: LadderText = LadderText {
    scale: "難易度は独自の尺度で、解くのに必要な最も難しい手順で決まります。",
    reveal: "次の数字には、ヒントで説明できないほど難しい手順が必要です。代わりに1マスの答えを見られます。",
    stopped: "この先は、説明できないほど難しい手順が必要です。",
    heading: "キラーなどのバリエーション",
    or: "か",
    counts: ["1マス", "2マス", "3マス", "4マス", "5マス", "6マス", "7マス", "8マス", "9マス"],
    rows: "{first}〜{last}行目",
    columns: "{first}〜{last}列目",
    region: "{cell} のエリア",
    diagonal: "{cell} からの対角線",
    cage: "{cell} のケージ",
    group: "{cell} のグループ",
    look: "印の付いたマスに注目しましょう。",
    cage_is: "{count}で合計{sum}のケージは、{sets}です。",
    cage_left: "残りの候補では、{count}で合計{sum}のケージは{sets}です。",
    cage_last: "合計{sum}のケージにはすでに{digits}があり、{equation} です。",
    only: "そのうち、{cell} の候補に残るのは{digit}だけです。",
    adds_up: "{cells} の合計は{sum}です。",
    fitting: "まだ入るのは{sets}です。",
    source: "{cell} は{digits}です。",
    thermometer: "{first} から {last} への温度計では数字が大きくなるので、前後の数字が入る余地が必要です。",
    xv: "{letter}より、{equation} です。",
    arrow: "矢印より、{equation} です。",
    little_killer: "盤面の外の数より、{equation} です。",
    region_sum: "青い点線より、{equation} です。",
    sandwich: "{unit}で、1と{n}の間の数字の合計は{sum}です。",
    tried: "これらのマスの埋め方を、候補からすべて試します。",
    must_hold: "どう埋めても、これらのマスには{digits}が入ります。",
    seen_by: "その数字の入るマスがすべて見えるマスには、その数字は入りません。",
    intersection: "{unit}で{digits}が入るのは {cells} だけなので、そのすべてが見えるマスには入りません。",
    balance: "{unit}の合計は{total}で、そこのケージの合計は{caged}です。",
    hence: "よって、{equation} です。",
    leftovers: "{unit}には、そことほぼ重なるエリアと同じ数字が入ります。よって、{inside} と {outside} には同じ数字が入ります。",
    leaves: "残る候補は、{lists}です。",
    would_empty: "{cell} が{digit}だとすると、{clash} に入る数字がなくなります。",
    would_displace: "{cell} が{digit}だとすると、{unit}で{lost}の入るマスがなくなります。",
    empty: "すると、{cell} に入る数字がなくなります。",
    no_place: "すると、{unit}で{digit}の入るマスがなくなります。",
    lessons: LadderLessons {
        cage_sum: LadderLesson {
            name: "ケージの合計",
            summary: "ケージの合計になる数字の組は限られているので、ほかの数字は入りません。",
            method: Method {
                spot: "2マスで3や17のように、合計がとても小さいか大きい、小さなケージから始めます。ケージのマスが埋まるたびに見直しましょう。",
                why: "ケージの中で数字は重複しません。合計になるどの組にもない数字は、そのケージのどのマスにも入りません。",
            },
        },
        rule_limits: LadderLesson {
            name: "ルールを読む",
            summary: "温度計・点・矢印・線は、ほかに何もわからないうちからマスの候補を絞ります。",
            method: Method {
                spot: "印を1つ選び、各マスの最小と最大を考えます。次に、候補が最も少ないマスの隣に何が入るかを見ましょう。",
                why: "答えの数字はすべてルールを守ります。ほかのマスのどの数字とも合わない候補は、答えではありません。",
            },
        },
        must_hold: LadderLesson {
            name: "必ず入る数字",
            summary: "ケージ・線・点に必ず入る数字は、その候補がすべて見えるマスには入りません。",
            method: Method {
                spot: "ケージの埋め方を並べ、どれにも含まれる数字を探します。その候補が同じ行・列・ブロックにあれば、ケージの外へたどりましょう。",
                why: "その数字は、それらのマスのどれかに入ります。すべてが見えるマスからは、その数字が見えます。",
            },
        },
        combinations: LadderLesson {
            name: "組み合わせ",
            summary: "ケージや線の埋め方をすべて試すと、どれにも使われない候補が見つかります。",
            method: Method {
                spot: "候補の少ないケージを選びます。あるマスの候補ごとに、必要な数字がほかのマスにあるか確かめましょう。",
                why: "答えは、埋め方のどれか1つです。どれにもない候補は、その数字が別のマスに入るとしても誤りです。",
            },
        },
        rule_of_45: LadderLesson {
            name: "45の法則",
            summary: "行・列・ブロックの合計は45なので、ケージから残りのマスの合計がわかります。",
            method: Method {
                spot: "ケージでほぼ埋まるブロックや、いくつかの行・列を探します。ケージの合計を足し、残るマスやはみ出すマスに注目しましょう。",
                why: "1〜9の合計は45で、6x6では1〜6の合計が21です。ケージとの差が、半端なマスの合計になります。",
            },
        },
        leftovers: LadderLesson {
            name: "はみ出しの法則",
            summary: "ジグソーでは、いくつかの行からはみ出すマスと、そこへ入り込むマスに同じ数字が入ります。",
            method: Method {
                spot: "行の下か列の横に線を引きます。ほぼ片側に収まるエリアを探し、線を越えたマスと、残ったすき間を比べましょう。",
                why: "3つの行にも、3つのエリアにも、各数字は3回ずつ入ります。共通のマスを除けば、残りは一致します。",
            },
        },
        empty_neighbour: LadderLesson {
            name: "隣が空になる候補",
            summary: "すぐにほかのマスの候補をなくしてしまう候補は、誤りです。",
            method: Method {
                spot: "ケージ・点・線のそばで、候補が2つのマスを探します。ある数字と、それで決まる数字が、その2つを両方消さないか見ましょう。",
                why: "どのマスにも数字が必要なので、マスを空にする候補は正しくありません。",
            },
        },
        what_if: LadderLesson {
            name: "仮定",
            summary: "候補を1つ仮定すると、簡単な数手で行き詰まります。",
            method: Method {
                spot: "ほかに手がないときは、候補が2つのマスを選びます。片方を仮定し、数字のないマスか、入るマスのない数字が出るまで、シングルとルールだけで進めましょう。",
                why: "仮定が正しければ、どの手も必ず成り立ちます。結末がありえないので、仮定は誤りです。",
            },
        },
    },
};
