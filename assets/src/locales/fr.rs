use crate::fonts::Typeface;
use crate::locale::*;

pub(crate) static LOCALE: Locale = Locale {
    name: "Français",
    territory: "fr_FR",
    typeface: Typeface::Latin,
    card: CardText {
        sudoku: "Sudoku",
        clues: Plural::ZeroOrOne { one: "{n} chiffre", other: "{n} chiffres" },
        difficulty: "Difficulté",
        levels: ["Facile", "Moyen", "Difficile", "Expert", "Maître", "Extrême"],
        or_harder: "ou plus",
        unique: "Solution\nunique",
        complete: "Déjà\nrésolu",
        multiple: "Plusieurs\nsolutions",
        none: "Aucune\nsolution",
        conflict: "Chiffres\nen conflit",
        unreadable: "Lien\nillisible",
        position: "Partie\nen cours",
    },
    puzzle: PuzzleText {
        title: "Sudoku · {level} {rating}",
        at_least: "{level} ou plus",
        description: "{clues} au départ, une solution unique. Jouez dans le navigateur, sans rien installer.",
        description_with_app: "{clues} au départ, une solution unique. Jouez dans votre navigateur ou dans l’appli.",
        unique: "Solution unique",
        rating: "Noté {rating} sur l’échelle de Sudoku Explainer, qui va de 1.0 à environ 12.",
        lower_bound: "Le « + » indique un minimum : l’évaluation a été arrêtée avant la fin.",
        complete: Finding {
            title: "Déjà résolu",
            detail: "Toutes les cases sont remplies et aucun chiffre n’enfreint les règles.",
        },
        multiple: Finding {
            title: "Plusieurs solutions",
            detail: "Deux solutions diffèrent dans les cases marquées « ? ». Une grille valide n’en a qu’une : il manque sans doute un chiffre.",
        },
        none: Finding {
            title: "Aucune solution",
            detail: "Aucun chiffre n’est en conflit, mais la grille est impossible à remplir. Un chiffre est sans doute erroné ou mal placé.",
        },
        conflict: Finding {
            title: "Chiffres en conflit",
            detail: "Chaque chiffre entouré figure deux fois dans une ligne, une colonne ou un bloc : la grille n’a pas de solution.",
        },
        cut_note: "Ce lien semble tronqué. Vérifiez qu’il a été copié jusqu’au bout, ou redemandez-le.",
        board: "Grille de sudoku, 9 lignes sur 9 colonnes",
        card_alt: "Une grille de sudoku avec {clues}. {summary}",
        clashes: "en conflit",
        differs: "les solutions diffèrent ici",
        position: Finding {
            title: "Partie en cours",
            detail: "Cases remplies : {filled} sur {empty}. Trouverez-vous le chiffre suivant ?",
        },
        own_game: "Your own game of this puzzle is kept apart.", // TRANSLATE
        techniques: "Techniques et solution (spoilers)",
        edit: "Modifier la grille",
        open_in_app: "Ouvrir dans {app}",
        get_app: "Obtenir l’appli",
        make_link: "Créer un lien",
        footer: "Le lien contient toute la grille. Ni compte, ni cookies, ni pistage.",
        finished: "Finished game", // TRANSLATE
        sent_marks: "This is a shared position. The sender’s digits and notes are slanted and grey; yours are upright.", // TRANSLATE
    },
    caption: CaptionText {
        quoted: "« {title} »",
        by: "par {author}",
        both: "{title} {by}",
        source: "Le titre et l’auteur ont été écrits par la personne qui a créé ce lien.",
        damaged: "Le titre et l’auteur de ce lien ont été coupés ou modifiés en route et ne sont pas affichés. La grille est intacte.",
        add: "Ajouter un titre et un auteur",
        title: "Titre",
        author: "Auteur",
        limit: "jusqu’à {most} caractères",
        title_too_long: "Le titre compte {n} caractères, et la limite est de {most}.",
        author_too_long: "L’auteur compte {n} caractères, et la limite est de {most}.",
        off_card: "L’image d’aperçu ne peut pas dessiner certaines de ces lettres et omet donc le titre ou l’auteur. La page les affiche.",
        shortened: "Le titre ou l’auteur était trop long et a été raccourci.",
    },
    home: HomeText {
        title: "Partagez un sudoku avec un lien",
        lead: "Le lien contient toute la grille. Il l’affiche dans n’importe quelle messagerie et s’ouvre prêt à jouer.",
        examples: "Essayez",
        points: [
            Finding {
                title: "Vérifié",
                detail: "Un solveur prouve que la grille a une solution unique, ou montre ce qui ne va pas.",
            },
            Finding {
                title: "Noté",
                detail: "La difficulté suit l’échelle de Sudoku Explainer, celle que citent les forums de sudoku.",
            },
            Finding {
                title: "Durable",
                detail: "Rien n’est stocké sur un serveur : rien n’expire, et il n’y a pas de compte à créer.",
            },
        ],
        languages: "Langues",
    },
    missing: MissingText {
        cut: Finding {
            title: "Ce lien semble tronqué",
            detail: "La grille est écrite dans le lien lui-même, et il en manque la fin. Vérifiez qu’il a été copié jusqu’au dernier caractère, ou redemandez-le.",
        },
        damaged: Finding {
            title: "Ce lien est illisible",
            detail: "La grille est écrite dans le lien lui-même, et une partie a été modifiée ou coupée en route. Copiez le lien entier, sans rien d’accolé, ou redemandez-le.",
        },
        unknown: Finding {
            title: "Cette page n’existe pas",
            detail: "Vérifiez l’adresse. Si c’est le lien d’une grille, il a peut-être été tronqué.",
        },
        open_puzzle: "Ouvrir la grille",
        go_home: "Aller à l’accueil",
    },
    form: FormText {
        edit_title: "Modifier la grille",
        paste: "Collez une grille",
        paste_help: "81 caractères, une grille de forum ou de tableur, un fichier ou le lien d’un autre site. Jusqu’à 8 Ko ; au-delà, utilisez sudolink en ligne de commande.",
        open_file: "Ouvrir un fichier",
        type_in: "Ou saisissez-la",
        language: "Langue",
        theme: "Thème",
        themes: ["Automatique", "Clair", "Sombre", "Contraste élevé", "Papier", "Cerisier"],
        font: "Chiffres",
        fonts: ["Sans serif", "Serif", "Arrondis", "Manuscrits"],
        short: "Lien court",
        submit: "Créer le lien",
        several: "Grilles trouvées : {n}",
        too_long: "C’est plus que les 8 Ko qu’une adresse web peut contenir. Collez moins de grilles, ou utilisez la ligne de commande : sudolink encode FILE",
        mismatch: "Le texte et la grille contiennent deux sudokus différents. Effacez l’un des deux.",
        bad_cell: "La case ligne {row}, colonne {column} contient autre chose qu’un chiffre.",
        bad_choice: "{name} : ce choix n’existe pas. Prenez-en un dans la liste.",
    },
    input: InputText {
        line: "Ligne {line} du texte : {cause}",
        empty: "Collez une grille ou saisissez-la.",
        no_puzzle: "Aucune grille trouvée. Donnez 81 cases, neuf lignes de neuf, ou le lien d’une grille.",
        cells: "un sudoku a 81 cases, mais il y en a ici {n}.",
        row_cells: "une ligne a 9 cases, mais la ligne {row} de la grille en a {n}.",
        rows: "un sudoku a 9 lignes, mais il y en a ici {n}.",
        bad_cell: "la case ligne {row}, colonne {column} n’est ni un chiffre de 1 à 9 ni une case vide.",
        blanks_lost: "les espaces ont été perdus, et la colonne des chiffres est inconnue. Notez les cases vides par . ou 0.",
        ambiguous: "la grille peut se lire de plusieurs façons. Collez-la seule, avec . ou 0 pour les cases vides.",
        other_size: "c’est une grille {columns}x{rows}, et seul le 9x9 est pris en charge.",
        variant: "la grille suit les règles d’une variante, et seul le sudoku classique est pris en charge.",
        cut_link: "le lien est incomplet. Il a sans doute été tronqué.",
        damaged_link: "le lien a été modifié, ou du texte y est accolé.",
        stored_id: "le lien ne contient pas de grille, seulement un identifiant stocké sur le serveur de ce site. Copiez plutôt la grille depuis ce site.",
        unknown_link: "le lien ne contient pas de grille dans un format connu.",
        too_deep: "les listes sont imbriquées sur plus de {n} niveaux.",
        too_large: "le contenu dépasse la limite de {n} octets.",
        encoding: "ce n’est pas du texte en UTF-8 ou UTF-16.",
        candidates: "C’est une grille de candidats. Les cases à un seul chiffre ont été prises comme chiffres de départ.",
        position_lost: "La partie en cours du lien est coupée ou modifiée : seule la grille a été lue.",
    },
    share: ShareText {
        title: "Partager",
        link: "Lien",
        short_link: "Lien court",
        picture: "Code QR, images et impression",
        qr_alt: "Code QR du lien de la grille",
        card: "Carte (PNG)",
        board_png: "Grille (PNG)",
        board_svg: "Grille (SVG)",
        print: "Imprimer",
        as_text: "Copier en texte",
        line: "81 caractères",
        forum: "Grille pour forum",
        elsewhere: "Ouvrir sur un autre site",
        embed: "Intégrer dans une page",
        embed_code: "HTML",
        play_on: "Ouvrir sur {site}",
        scan: "Scannez pour jouer, avec indices et solution.",
        look: "Langue, thème et chiffres",
        candidates: "Grid with candidates",         // TRANSLATE
        with_position: "With the digits and notes", // TRANSLATE
        without_position: "The clues alone",        // TRANSLATE
    },
    controls: ControlText {
        undo: "Annuler",
        redo: "Rétablir",
        erase: "Effacer",
        notes: "Notes",
        hint: "Indice",
        keypad: "Pavé numérique",
        pause: "Pause",
        resume: "Reprendre",
        fill_notes: "Tout noter",
        check_cell: "Vérifier la case",
        check_all: "Tout vérifier",
        restart: "Recommencer",
        stuck: "Je bloque ici",
        keyboard: Finding {
            title: "Clavier",
            detail: "Les flèches déplacent, les touches 1–9 placent un chiffre, Maj+1–9 une note, et Retour arrière efface. N active ou désactive les notes, F les remplit, C vérifie, H donne un indice et P met en pause. Ctrl+Z annule et Ctrl+Y rétablit.",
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
        cell: "Ligne {row}, colonne {column}",
        empty: "vide",
        clue: "chiffre de départ",
        notes: "notes {digits}",
        clash: "en conflit",
        wrong: "faux",
        key: "{digit}, encore {n}",
        copied: "Copié",
        copy_by_hand: "Sélectionnez et copiez",
        copy: "Copier",
        share: "Partager…",
        close: "Fermer",
        offline: "Le serveur n’a pas répondu. Votre partie est intacte ; vérifiez la connexion, ou réessayez dans un instant.",
        no_mistakes: "Aucune erreur jusqu’ici.",
        mistakes: "Erreurs, barrées : {cells}",
        erase_mistakes: "Effacer les erreurs",
        cell_right: "{cell} est juste.",
        cell_wrong: "{cell} est fausse.",
        nothing_to_check: "Choisissez d’abord une case que vous avez remplie.",
        full_with_clashes: "La grille est pleine, mais les chiffres entourés sont en conflit.",
        more: "En savoir plus",
        show_step: "Voir l’étape",
        notation: "r4c7 désigne la ligne 4, colonne 7.",
        last_step: "Passer au chiffre",
        place: "Placer le {digit}",
        too_hard: "Le chiffre suivant demande plus de calcul qu’un indice n’en permet. Une case peut être révélée à la place.",
        reveal: "Révéler {cell}",
        undone: "Annulé",
        redone: "Rétabli",
        notes_filled: "Notes remplies",
        ask_restart: "Effacer vos chiffres, vos notes et le temps ?",
        keep_playing: "Continuer",
        start_over: "Tout effacer",
        restarted: "Partie recommencée. Annuler la fait revenir.",
        stuck: "This link shows the puzzle with your digits and notes:", // TRANSLATE
        solved: "Résolu en {time} !",
        result: "J’ai résolu ce sudoku en {time}.",
        share_result: "Partager votre temps",
        not_saved: "Ce navigateur n’enregistre pas votre partie : gardez la page ouverte.",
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
        walkthrough: "Pas à pas",
        solution: "Solution",
        notation: "r4c7 est la case ligne 4, colonne 7. Les blocs se comptent ligne par ligne. Un cercle plein marque un candidat sur lequel l’étape repose ou qu’elle suppose vrai, un cercle en pointillé un candidat supposé faux, et une barre un candidat éliminé. Dans une chaîne, → mène à ce qui en découle, le point-virgule à ce qui découle de maillons antérieurs, et les crochets nomment une technique employée en route.",
        step: "Étape {n} sur {total}",
        earlier: "Étapes précédentes",
        later: "Étapes suivantes",
        stopped: "À partir d’ici, la grille demande plus de calcul que la limite n’en permet. La commande « sudolink explain --exact » donne tout le chemin.",
        back: "Retour à la grille",
        row: "la ligne {n}",
        column: "la colonne {n}",
        block: "le bloc {n}",
        comma: ", ",
        and: " et ",
        semicolon: " ; ",
        space: " ",
        look_at: "Regardez {units}.",
        look_for: "Regardez où le {digits} peut aller dans {units}.",
        look_here: "Regardez {cells}.",
        full_house: "Il ne reste qu’une case vide dans {unit}, et seul le {digits} y manque.",
        hidden_single: "Dans {unit}, le {digits} ne peut aller que dans une case.",
        naked_single: "Tous les chiffres sauf le {digits} sont exclus de {cells}.",
        intersection: "Dans {unit}, le {digits} ne peut aller qu’en {cells} ; il ne peut donc aller nulle part ailleurs dans {cover}.",
        naked_set: "Dans {unit}, les cases {cells} ne peuvent contenir à elles toutes que {digits} ; aucune autre case ne peut donc les contenir.",
        hidden_set: "Dans {unit}, les chiffres {digits} ne peuvent aller qu’en {cells} ; ces cases ne peuvent donc rien contenir d’autre.",
        direct: "Il ne reste alors qu’une place pour le {digit} dans {unit}.",
        fish: "Dans {units}, le {digits} ne peut aller qu’aux croisements avec {cover} ; il ne peut donc aller nulle part ailleurs dans {cover}.",
        wing: "Quel que soit le chiffre de {pivot}, l’une des cases {cells} vaut {digits} ; aucune case qui les voit toutes ne peut donc valoir {digits}.",
        unique: "Si {cells} ne contenaient que {digits}, les deux chiffres pourraient être échangés et la grille aurait deux solutions. Au moins l’une de ces égalités est donc vraie : {escapes}.",
        bug: "Une grille à solution unique n’arrive jamais à un état où chaque case vide a deux candidats qui figurent chacun deux fois dans chaque ligne, colonne et bloc. Au moins l’une de ces égalités est donc vraie : {escapes}.",
        escape_digit: "Aucune case qui les voit toutes ne peut valoir {digits}.",
        escape_naked: "Dans tous les cas, cette case et {cells} prennent {digits} dans {unit}.",
        escape_hidden: "Dans {unit}, une seule de ces deux cases reste pour {digits} : ces chiffres ont donc aussi besoin de {cells}.",
        escape_locked: "Dans {unit}, le {digits} ne peut aller qu’en {cells} : l’autre des deux cases le prend donc.",
        aligned: "Toute façon de remplir {cells} avec {removed} répète un chiffre, ou laisse sans chiffre l’une de ces cases : {emptied}.",
        cycle: "La chaîne se referme en boucle : dans chaque maillon, une seule extrémité est vraie. Un candidat en conflit avec les deux extrémités d’un maillon est faux.",
        cases: "L’un de ces cas est forcément vrai : {cases}. Tous mènent à la même conclusion.",
        place: "Donc {cell} vaut {digit}.",
        remove: "Éliminez {removals}.",
        removal: "{digits} de {cells}",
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
        full_house: "Dernière case",
        hidden_single: "Singleton caché",
        naked_single: "Singleton nu",
        pointing: "Candidats pointants",
        claiming: "Réduction bloc-ligne",
        naked_pair: "Paire nue",
        naked_triple: "Triplet nu",
        naked_quad: "Quadruplet nu",
        hidden_pair: "Paire cachée",
        hidden_triple: "Triplet caché",
        hidden_quad: "Quadruplet caché",
        x_wing: "X-Wing",
        swordfish: "Swordfish",
        jellyfish: "Jellyfish",
        xy_wing: "XY-Wing",
        xyz_wing: "XYZ-Wing",
        unique_rectangle: "Rectangle unique",
        unique_loop: "Boucle unique",
        bug: "BUG",
        aligned_pair: "Exclusion de paires alignées",
        aligned_triplet: "Exclusion de triplets alignés",
        x_cycle: "X-Cycle",
        y_cycle: "Y-Cycle",
        x_chain: "X-Chaîne",
        cycle: "Boucle continue",
        forcing_chain: "Chaîne forcée",
        nishio: "Nishio",
        cell_chains: "Chaînes forcées de case",
        region_chains: "Chaînes forcées de région",
        dynamic_chains: "Chaînes forcées dynamiques",
        dynamic_chains_plus: "Chaînes forcées dynamiques (+)",
        nested_chains: "Chaînes forcées imbriquées",
        direct: "{technique} (placement direct)",
        skyscraper: "Skyscraper", // TRANSLATE
        kite: "Two-string kite",  // TRANSLATE
        turbot: "Turbot fish",    // TRANSLATE
        w_wing: "W-Wing",         // TRANSLATE
        xy_chain: "XY-Chain",     // TRANSLATE
    },
};
