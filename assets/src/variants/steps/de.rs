use super::*;

pub(crate) static LADDER: LadderText = LadderText {
    scale: "Die Stufe folgt unserer eigenen Skala und richtet sich nach dem schwersten nötigen Schritt.",
    reveal: "Die nächste Ziffer braucht einen schwereren Schritt, als ein Tipp erklären kann. Stattdessen lässt sich ein Feld aufdecken.",
    stopped: "Ab hier braucht das Sudoku schwerere Schritte, als sich erklären lassen.",
    heading: "Killer und andere Varianten",
    or: " oder ",
    counts: [
        "einem Feld",
        "zwei Feldern",
        "drei Feldern",
        "vier Feldern",
        "fünf Feldern",
        "sechs Feldern",
        "sieben Feldern",
        "acht Feldern",
        "neun Feldern",
    ],
    rows: "Zeile {first} bis {last}",
    columns: "Spalte {first} bis {last}",
    region: "Gebiet {cell}",
    diagonal: "Diagonale {cell}",
    cage: "Käfig {cell}",
    group: "Gruppe {cell}",
    look: "Sieh dir die markierten Felder an.",
    cage_is: "Ein Käfig mit Summe {sum} in {count} ist {sets}.",
    cage_left: "Mit dem, was übrig ist, ist der Käfig mit Summe {sum} in {count} {sets}.",
    adds_up: "Die Ziffern in {cells} ergeben {sum}.",
    fitting: "Es passt nur noch {sets}.",
    source: "{cell} ist {digits}.",
    thermometer: "Auf dem Thermometer von {first} bis {last} steigen die Ziffern, also muss jede Platz für die davor und danach lassen.",
    xv: "Laut dem {letter} gilt {equation}.",
    arrow: "Laut dem Pfeil gilt {equation}.",
    little_killer: "Laut der Zahl am Rand gilt {equation}.",
    region_sum: "Laut der gestrichelten blauen Linie gilt {equation}.",
    sandwich: "In {unit} ergeben die Ziffern zwischen der 1 und der {n} die Summe {sum}.",
    tried: "Probiere jede Art, diese Felder aus ihren Kandidaten zu füllen.",
    must_hold: "Wie man sie auch füllt, diese Felder enthalten {digits}.",
    seen_by: "Ein Feld, das dort alle Plätze einer Ziffer sieht, kann sie nicht enthalten.",
    intersection: "In {unit} kann die {digits} nur in {cells} stehen, also in keinem Feld, das sie alle sieht.",
    balance: "In {unit} ergeben die Ziffern {total} und die Käfige dort {caged}. Also gilt {equation}.",
    leftovers: "In {unit} stehen dieselben Ziffern wie in den Gebieten, die sich fast damit decken. Also stehen in {inside} dieselben Ziffern wie in {outside}.",
    leaves: "Übrig bleibt {lists}.",
    would_empty: "Wäre {cell} eine {digit}, bliebe für {clash} keine Ziffer.",
    empty: "Dann bleibt für {cell} keine Ziffer.",
    no_place: "Dann hat die {digit} in {unit} keinen Platz mehr.",
    lessons: LadderLessons {
        cage_sum: LadderLesson {
            name: "Käfigsumme",
            summary: "Nur wenige Ziffernmengen ergeben die Summe eines Käfigs, also können seine Felder keine anderen Ziffern enthalten.",
            method: Method {
                spot: "Beginne mit kleinen Käfigen, deren Summe sehr niedrig oder sehr hoch ist, etwa 3 oder 17 in zwei Feldern. Kehre zu einem Käfig zurück, sobald eines seiner Felder gefüllt ist.",
                why: "In einem Käfig wiederholt sich keine Ziffer. Eine Ziffer, die in keiner passenden Menge vorkommt, kann in keinem seiner Felder stehen.",
            },
        },
        rule_limits: LadderLesson {
            name: "Eine Regel lesen",
            summary: "Ein Thermometer, ein Punkt, ein Pfeil oder eine Linie schränkt seine Felder ein, bevor sonst etwas bekannt ist.",
            method: Method {
                spot: "Nimm ein Zeichen und frage, wie niedrig und wie hoch jedes seiner Felder sein kann. Sieh dann, was das Feld mit den wenigsten Kandidaten daneben erlaubt.",
                why: "Jede Ziffer der Lösung hält die Regel ein. Ein Kandidat, zu dem keine Ziffer der anderen Felder passt, ist also falsch.",
            },
        },
        must_hold: LadderLesson {
            name: "Nötige Ziffer",
            summary: "Ein Käfig, eine Linie oder ein Punkt muss eine Ziffer enthalten, also verlieren sie die Felder, die dort alle ihre Plätze sehen.",
            method: Method {
                spot: "Zähle auf, wie sich ein Käfig füllen lässt, und suche eine Ziffer, die jedes Mal vorkommt. Liegen ihre Plätze in einer Zeile, einer Spalte oder einem Block, sieh dort außerhalb des Käfigs nach.",
                why: "Die Ziffer steht auf einem dieser Plätze, egal auf welchem. Ein Feld, das sie alle sieht, sieht die Ziffer.",
            },
        },
        combinations: LadderLesson {
            name: "Kombinationen",
            summary: "Wer jede Füllung eines Käfigs oder einer Linie probiert, sieht, dass manche Kandidaten in keiner vorkommen.",
            method: Method {
                spot: "Wähle einen Käfig mit wenigen Kandidaten. Prüfe für jeden Kandidaten eines Feldes, ob die anderen Felder die Ziffern haben, die er braucht.",
                why: "Die Lösung ist eine dieser Füllungen. Ein Kandidat, der in keiner vorkommt, ist falsch, auch wenn seine Ziffer dort in ein anderes Feld passt.",
            },
        },
        rule_of_45: LadderLesson {
            name: "45er-Regel",
            summary: "Jede Zeile, jede Spalte und jeder Block ergibt 45, also verraten die Käfige die Summe der übrigen Felder.",
            method: Method {
                spot: "Suche einen Block oder einige Zeilen oder Spalten, die von ganzen Käfigen fast gefüllt werden. Addiere deren Summen und sieh dir die Felder an, die übrig bleiben oder herausragen.",
                why: "Die Ziffern 1 bis 9 ergeben 45, und im 6x6-Gitter ergeben 1 bis 6 die Summe 21. Die übrigen Felder gleichen den Unterschied zu den Käfigen aus.",
            },
        },
        leftovers: LadderLesson {
            name: "Überhänge",
            summary: "Im Freiform-Sudoku enthalten die Felder, die aus einigen Zeilen herausragen, dieselben Ziffern wie die, die hineinragen.",
            method: Method {
                spot: "Zieh eine Linie unter einer Zeile oder neben einer Spalte. Suche die Gebiete, die fast ganz auf einer Seite liegen, und vergleiche ihre Felder jenseits der Linie mit den Lücken, die sie lassen.",
                why: "Drei Zeilen enthalten jede Ziffer dreimal, drei Gebiete ebenso. Die gemeinsamen Felder zählen für beide, also muss der Rest übereinstimmen.",
            },
        },
        empty_neighbour: LadderLesson {
            name: "Leerer Nachbar",
            summary: "Ein Kandidat ist falsch, wenn er einem anderen Feld sofort jede Ziffer nähme.",
            method: Method {
                spot: "Suche ein Feld mit zwei Kandidaten neben einem Käfig, einem Punkt oder einer Linie. Prüfe, ob eine Ziffer dort beide nähme, selbst und durch die Ziffer, die sie erzwingt.",
                why: "Jedes Feld braucht eine Ziffer, also kann nicht stimmen, was eines leeren würde.",
            },
        },
        what_if: LadderLesson {
            name: "Was wäre, wenn",
            summary: "Die Annahme eines Kandidaten führt in wenigen leichten Schritten in eine Sackgasse.",
            method: Method {
                spot: "Wenn sonst nichts geht, wähle ein Feld mit zwei Kandidaten. Nimm einen an und folge nur Einern und den Regeln, bis ein Feld keine Ziffer oder eine Ziffer keinen Platz hat.",
                why: "Jedes Glied folgt zwingend aus der Annahme. Das Ende ist unmöglich, also ist die Annahme falsch.",
            },
        },
    },
};
