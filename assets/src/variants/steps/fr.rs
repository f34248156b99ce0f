use super::*;

pub(crate) static LADDER: LadderText = LadderText {
    scale: "Le niveau suit notre propre échelle et dépend de l’étape la plus difficile que demande la grille.",
    reveal: "Le chiffre suivant demande une étape trop difficile pour un indice. Une case peut être révélée à la place.",
    stopped: "À partir d’ici, la grille demande des étapes trop difficiles pour être expliquées.",
    heading: "Killer et autres variantes",
    or: " ou ",
    counts: [
        "une case",
        "deux cases",
        "trois cases",
        "quatre cases",
        "cinq cases",
        "six cases",
        "sept cases",
        "huit cases",
        "neuf cases",
    ],
    rows: "les lignes {first} à {last}",
    columns: "les colonnes {first} à {last}",
    region: "la région de {cell}",
    diagonal: "la diagonale de {cell}",
    cage: "la cage de {cell}",
    group: "le groupe de {cell}",
    look: "Regardez les cases marquées.",
    cage_is: "Une cage de {sum} en {count} contient {sets}.",
    cage_left: "Avec ce qui reste, la cage de {sum} en {count} contient {sets}.",
    adds_up: "Les chiffres de {cells} ont pour somme {sum}.",
    fitting: "Il ne reste que {sets}.",
    source: "{cell} vaut {digits}.",
    thermometer: "Les chiffres augmentent sur le thermomètre de {first} à {last} ; chacun doit donc laisser de la place aux précédents et aux suivants.",
    xv: "Le {letter} indique que {equation}.",
    arrow: "La flèche indique que {equation}.",
    little_killer: "Le nombre hors de la grille indique que {equation}.",
    region_sum: "Le trait bleu en pointillé indique que {equation}.",
    sandwich: "Dans {unit}, les chiffres entre le 1 et le {n} ont pour somme {sum}.",
    tried: "Essayez chaque façon de remplir ces cases avec leurs candidats.",
    must_hold: "Quoi qu’on y mette, ces cases contiennent {digits}.",
    seen_by: "Une case qui y voit toutes les places d’un chiffre ne peut pas le contenir.",
    intersection: "Dans {unit}, le {digits} ne peut aller qu’en {cells} ; aucune case qui les voit toutes ne peut donc le contenir.",
    balance: "Dans {unit}, les chiffres font {total}, et les cages {caged}. Donc {equation}.",
    leftovers: "On trouve dans {unit} les mêmes chiffres que dans les régions qui recouvrent presque cette zone. Il y a donc les mêmes chiffres en {inside} qu’en {outside}.",
    leaves: "Il reste {lists}.",
    would_empty: "Si {cell} valait {digit}, il ne resterait aucun chiffre pour {clash}.",
    empty: "Alors il ne reste aucun chiffre pour {cell}.",
    no_place: "Alors le {digit} n’a plus de place dans {unit}.",
    lessons: LadderLessons {
        cage_sum: LadderLesson {
            name: "Somme de la cage",
            summary: "Peu d’ensembles de chiffres donnent la somme d’une cage ; ses cases ne peuvent pas en contenir d’autres.",
            method: Method {
                spot: "Commencez par les petites cages dont la somme est très basse ou très haute, comme 3 ou 17 en deux cases. Revenez à une cage dès qu’une de ses cases est remplie.",
                why: "Aucun chiffre ne se répète dans une cage. Un chiffre absent de tous les ensembles qui donnent la somme ne peut aller dans aucune de ses cases.",
            },
        },
        rule_limits: LadderLesson {
            name: "Lire une règle",
            summary: "Un thermomètre, un point, une flèche ou un trait limite ses cases avant même qu’on sache autre chose.",
            method: Method {
                spot: "Prenez une marque, et cherchez le minimum et le maximum de chacune de ses cases. Voyez ensuite ce que la case qui a le moins de candidats permet à côté d’elle.",
                why: "Chaque chiffre de la solution respecte la règle. Un candidat qui ne va avec aucun chiffre des autres cases est donc faux.",
            },
        },
        must_hold: LadderLesson {
            name: "Chiffre obligé",
            summary: "Une cage, un trait ou un point doit contenir un chiffre ; les cases qui y voient toutes ses places le perdent.",
            method: Method {
                spot: "Listez les façons de remplir une cage, et cherchez un chiffre présent dans chacune. Si ses places partagent une ligne, une colonne ou un bloc, regardez-y hors de la cage.",
                why: "Le chiffre est à l’une de ces places, peu importe laquelle. Une case qui les voit toutes voit le chiffre.",
            },
        },
        combinations: LadderLesson {
            name: "Combinaisons",
            summary: "En essayant chaque façon de remplir une cage ou un trait, on voit que certains candidats ne servent jamais.",
            method: Method {
                spot: "Choisissez une cage où il reste peu de candidats. Pour chaque candidat d’une case, vérifiez que les autres ont les chiffres qu’il lui faut.",
                why: "La solution est l’une de ces façons. Un candidat absent de toutes est faux, même si son chiffre convient à une autre case de la cage.",
            },
        },
        rule_of_45: LadderLesson {
            name: "Règle des 45",
            summary: "Chaque ligne, colonne et bloc fait 45 ; ses cages donnent donc la somme des cases restantes.",
            method: Method {
                spot: "Cherchez un bloc, ou quelques lignes ou colonnes, presque remplis de cages entières. Additionnez leurs sommes, et regardez les cases qui restent ou qui dépassent.",
                why: "Les chiffres de 1 à 9 font 45, et sur une grille 6x6 ceux de 1 à 6 font 21. Les cases isolées comblent l’écart avec les cages.",
            },
        },
        leftovers: LadderLesson {
            name: "Loi des restes",
            summary: "Dans une grille irrégulière, les cases qui dépassent de quelques lignes ont les mêmes chiffres que celles qui y entrent.",
            method: Method {
                spot: "Tirez un trait sous une ligne ou le long d’une colonne. Repérez les régions presque entières d’un côté, et comparez leurs cases de l’autre côté aux trous qu’elles laissent.",
                why: "Trois lignes contiennent chaque chiffre trois fois, tout comme trois régions. Les cases communes comptent pour les deux ; le reste doit donc concorder.",
            },
        },
        empty_neighbour: LadderLesson {
            name: "Voisine vide",
            summary: "Un candidat est faux s’il laisserait aussitôt une autre case sans chiffre.",
            method: Method {
                spot: "Cherchez une case à deux candidats près d’une cage, d’un point ou d’un trait. Voyez si un chiffre lui ôterait les deux, par lui-même et par le chiffre qu’il impose.",
                why: "Chaque case a besoin d’un chiffre ; ce qui en viderait une ne peut pas être vrai.",
            },
        },
        what_if: LadderLesson {
            name: "Hypothèse",
            summary: "Supposer un candidat mène, en quelques étapes faciles, à une impasse.",
            method: Method {
                spot: "Quand rien d’autre ne marche, choisissez une case à deux candidats. Supposez-en un, et ne suivez que les singletons et les règles, jusqu’à une case sans chiffre ou un chiffre sans place.",
                why: "Chaque maillon découle de l’hypothèse. La fin est impossible, donc l’hypothèse est fausse.",
            },
        },
    },
};
