use crate::fonts::Typeface;
use crate::locale::*;

pub(crate) static LOCALE: Locale = Locale {
    name: "Deutsch",
    territory: "de_DE",
    typeface: Typeface::Latin,
    card: CardText {
        sudoku: "Sudoku",
        clues: Plural::One { one: "{n} Vorgabe", other: "{n} Vorgaben" },
        difficulty: "Schwierigkeit",
        levels: ["Leicht", "Mittel", "Schwer", "Experte", "Meister", "Extrem"],
        or_harder: "oder schwerer",
        unique: "Genau eine\nLösung",
        complete: "Bereits\ngelöst",
        multiple: "Mehrere\nLösungen",
        none: "Keine\nLösung",
        conflict: "Doppelte\nZiffern",
        unreadable: "Link nicht\nlesbar",
        position: "Laufendes\nSpiel",
    },
    puzzle: PuzzleText {
        title: "Sudoku · {level} {rating}",
        at_least: "{level} oder schwerer",
        description: "{clues}, genau eine Lösung. Direkt im Browser spielen, ganz ohne App.",
        description_with_app: "{clues}, genau eine Lösung. Spiele es im Browser oder in der App.",
        unique: "Genau eine Lösung",
        rating: "Bewertet mit {rating} auf der Skala des Sudoku Explainer, die von 1.0 bis etwa 12 reicht.",
        lower_bound: "Das „+“ heißt „mindestens“: Die Bewertung wurde vorzeitig beendet.",
        complete: Finding {
            title: "Bereits gelöst",
            detail: "Alle Felder sind gefüllt, und keine Ziffer verstößt gegen die Regeln.",
        },
        multiple: Finding {
            title: "Mehrere Lösungen",
            detail: "Zwei Lösungen unterscheiden sich in den Feldern mit „?“. Ein gültiges Sudoku hat nur eine, vermutlich fehlt also eine Vorgabe.",
        },
        none: Finding {
            title: "Keine Lösung",
            detail: "Keine Ziffer ist doppelt, und doch lässt sich das Gitter nicht füllen. Vermutlich ist eine Vorgabe vertippt oder im falschen Feld.",
        },
        conflict: Finding {
            title: "Doppelte Ziffern",
            detail: "Jede eingekreiste Ziffer steht zweimal in einer Zeile, einer Spalte oder einem Block. Daher gibt es keine Lösung.",
        },
        cut_note: "Dieser Link scheint abgeschnitten zu sein. Prüfe, ob er bis zum Ende kopiert wurde, oder lass ihn dir erneut schicken.",
        board: "Sudoku-Gitter, 9 Zeilen und 9 Spalten",
        card_alt: "Ein Sudoku-Gitter mit {clues}. {summary}",
        clashes: "doppelt",
        differs: "hier unterscheiden sich die Lösungen",
        position: Finding {
            title: "Laufendes Spiel",
            detail: "Ausgefüllte Felder: {filled} von {empty}. Findest du die nächste Ziffer?",
        },
        own_game: "Your own game of this puzzle is kept apart.", // TRANSLATE
        techniques: "Techniken und Lösung (Spoiler)",
        edit: "Sudoku bearbeiten",
        open_in_app: "In {app} öffnen",
        get_app: "App laden",
        make_link: "Link erstellen",
        footer: "Der Link enthält das ganze Sudoku. Kein Konto, keine Cookies, kein Tracking.",
        finished: "Finished game", // TRANSLATE
        sent_marks: "This is a shared position. The sender’s digits and notes are slanted and grey; yours are upright.", // TRANSLATE
    },
    caption: CaptionText {
        quoted: "„{title}“",
        by: "von {author}",
        both: "{title} {by}",
        source: "Titel und Autor stammen von der Person, die diesen Link erstellt hat.",
        damaged: "Titel und Autor dieses Links wurden unterwegs abgeschnitten oder verändert und werden nicht angezeigt. Das Rätsel ist vollständig.",
        add: "Titel und Autor hinzufügen",
        title: "Titel",
        author: "Autor",
        limit: "bis zu {most} Zeichen",
        title_too_long: "Der Titel hat {n} Zeichen, erlaubt sind {most}.",
        author_too_long: "Der Autor hat {n} Zeichen, erlaubt sind {most}.",
        off_card: "Das Vorschaubild kann einige dieser Zeichen nicht darstellen und lässt daher Titel oder Autor weg. Die Seite zeigt sie.",
        shortened: "Titel oder Autor war zu lang und wurde gekürzt.",
    },
    home: HomeText {
        title: "Ein Sudoku per Link teilen",
        lead: "Der Link enthält das ganze Sudoku. Er zeigt das Gitter in jedem Chat und öffnet sich spielbereit.",
        examples: "Ausprobieren",
        points: [
            Finding {
                title: "Geprüft",
                detail: "Ein Löser beweist, dass das Sudoku genau eine Lösung hat, oder zeigt, was nicht stimmt.",
            },
            Finding {
                title: "Bewertet",
                detail: "Die Schwierigkeit folgt der Skala des Sudoku Explainer, die in Sudoku-Foren üblich ist.",
            },
            Finding {
                title: "Dauerhaft",
                detail: "Auf dem Server wird nichts gespeichert. Nichts läuft ab, und ein Konto braucht es nicht.",
            },
        ],
        languages: "Sprachen",
    },
    missing: MissingText {
        cut: Finding {
            title: "Dieser Link scheint abgeschnitten",
            detail: "Das Sudoku steht im Link selbst, und dessen Ende fehlt. Prüfe, ob er bis zum letzten Zeichen kopiert wurde, oder lass ihn dir erneut schicken.",
        },
        damaged: Finding {
            title: "Dieser Link ist nicht lesbar",
            detail: "Das Sudoku steht im Link selbst, und ein Teil wurde unterwegs verändert oder abgeschnitten. Kopiere den ganzen Link ohne Anhängsel, oder lass ihn dir erneut schicken.",
        },
        unknown: Finding {
            title: "Diese Seite gibt es nicht",
            detail: "Prüfe die Adresse. Falls es der Link eines Sudokus ist, wurde er vielleicht abgeschnitten.",
        },
        open_puzzle: "Sudoku öffnen",
        go_home: "Zur Startseite",
    },
    form: FormText {
        edit_title: "Sudoku bearbeiten",
        paste: "Sudoku einfügen",
        paste_help: "81 Zeichen, ein Gitter aus einem Forum oder einer Tabelle, eine Datei oder der Link einer anderen Seite. Bis 8 KB; für mehr gibt es sudolink auf der Kommandozeile.",
        open_file: "Datei öffnen",
        type_in: "Oder eintippen",
        language: "Sprache",
        theme: "Design",
        themes: ["Automatisch", "Hell", "Dunkel", "Hoher Kontrast", "Papier", "Kirschblüte"],
        font: "Ziffern",
        fonts: ["Serifenlos", "Serifen", "Rund", "Handschrift"],
        short: "Kurzer Link",
        submit: "Link erstellen",
        several: "Gefundene Sudokus: {n}",
        too_long: "Das ist mehr als die 8 KB, die in eine Webadresse passen. Füge weniger Sudokus ein oder nutze die Kommandozeile: sudolink encode FILE",
        mismatch: "Text und Gitter enthalten verschiedene Sudokus. Leere eines von beiden.",
        bad_cell: "In Zeile {row}, Spalte {column} des Gitters steht etwas anderes als eine Ziffer.",
        bad_choice: "{name}: Diese Auswahl gibt es nicht. Wähle eine aus der Liste.",
    },
    input: InputText {
        line: "Textzeile {line}: {cause}",
        empty: "Füge ein Sudoku ein oder tippe es ins Gitter.",
        no_puzzle: "Kein Sudoku gefunden. Gib 81 Felder, neun Zeilen zu neun Feldern oder den Link eines Sudokus an.",
        cells: "Ein Sudoku hat 81 Felder, hier sind es {n}.",
        row_cells: "Eine Zeile hat 9 Felder, Zeile {row} hat aber {n}.",
        rows: "Ein Sudoku hat 9 Zeilen, hier sind es {n}.",
        bad_cell: "Zeile {row}, Spalte {column} ist weder eine Ziffer von 1 bis 9 noch leer.",
        blanks_lost: "Die Leerzeichen gingen verloren, daher sind die Spalten der Ziffern unbekannt. Schreibe leere Felder als . oder 0.",
        ambiguous: "Das Gitter lässt sich auf mehrere Arten lesen. Füge es allein ein, mit . oder 0 für leere Felder.",
        other_size: "Das ist ein {columns}x{rows}-Gitter, unterstützt wird nur 9x9.",
        variant: "Das Sudoku hat Sonderregeln, unterstützt wird nur das klassische.",
        cut_link: "Der Link ist unvollständig. Vermutlich wurde er abgeschnitten.",
        damaged_link: "Der Link wurde verändert, oder es hängt Text daran.",
        stored_id: "Der Link enthält kein Sudoku, nur eine Kennung auf dem Server jener Seite. Kopiere stattdessen das Gitter von dort.",
        unknown_link: "Der Link enthält kein Sudoku in einer bekannten Form.",
        too_deep: "Listen sind mehr als {n} Ebenen tief verschachtelt.",
        too_large: "Der Inhalt überschreitet die Grenze von {n} Bytes.",
        encoding: "Das ist kein Text in UTF-8 oder UTF-16.",
        candidates: "Das ist ein Kandidatengitter. Felder mit nur einer Ziffer gelten als Vorgaben.",
        position_lost: "Der Spielstand im Link ist abgeschnitten oder verändert, daher wurde nur das Rätsel gelesen.",
    },
    share: ShareText {
        title: "Teilen",
        link: "Link",
        short_link: "Kurzer Link",
        picture: "QR-Code, Bilder und Druck",
        qr_alt: "QR-Code mit dem Link des Sudokus",
        card: "Karte (PNG)",
        board_png: "Gitter (PNG)",
        board_svg: "Gitter (SVG)",
        print: "Drucken",
        as_text: "Als Text kopieren",
        line: "81 Zeichen",
        forum: "Gitter für Foren",
        elsewhere: "Auf einer anderen Seite öffnen",
        embed: "In eine Seite einbetten",
        embed_code: "HTML",
        play_on: "Auf {site} öffnen",
        scan: "Scannen und spielen, mit Tipps und Lösung.",
        look: "Sprache, Design und Ziffern",
        candidates: "Grid with candidates",         // TRANSLATE
        with_position: "With the digits and notes", // TRANSLATE
        without_position: "The clues alone",        // TRANSLATE
    },
    controls: ControlText {
        undo: "Zurück",
        redo: "Vor",
        erase: "Löschen",
        notes: "Notizen",
        hint: "Tipp",
        keypad: "Tastenfeld",
        pause: "Pause",
        resume: "Weiter",
        fill_notes: "Kandidaten",
        check_cell: "Feld prüfen",
        check_all: "Alles prüfen",
        restart: "Neu beginnen",
        stuck: "Hier hänge ich fest",
        keyboard: Finding {
            title: "Tastatur",
            detail: "Pfeiltasten bewegen, 1–9 setzen eine Ziffer, Umschalt+1–9 eine Notiz, die Rücktaste löscht. N schaltet Notizen ein und aus, F füllt sie aus, C prüft, H gibt einen Tipp und P pausiert. Strg+Z macht rückgängig, Strg+Y stellt wieder her.",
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
        cell: "Zeile {row}, Spalte {column}",
        empty: "leer",
        clue: "Vorgabe",
        notes: "Notizen {digits}",
        clash: "doppelt",
        wrong: "falsch",
        key: "{digit}, noch {n}",
        copied: "Kopiert",
        copy_by_hand: "Markieren und kopieren",
        copy: "Kopieren",
        share: "Teilen…",
        close: "Schließen",
        offline: "Der Server hat nicht geantwortet. Dein Spiel ist unverändert; prüfe die Verbindung oder versuche es gleich noch einmal.",
        no_mistakes: "Bisher keine Fehler.",
        mistakes: "Falsch und durchgestrichen: {cells}",
        erase_mistakes: "Fehler löschen",
        cell_right: "{cell} ist richtig.",
        cell_wrong: "{cell} ist falsch.",
        nothing_to_check: "Wähle zuerst ein Feld, das du ausgefüllt hast.",
        full_with_clashes: "Das Gitter ist voll, aber die eingekreisten Ziffern sind doppelt.",
        more: "Mehr verraten",
        show_step: "Schritt zeigen",
        notation: "r4c7 heißt Zeile 4, Spalte 7.",
        last_step: "Gleich zur Ziffer",
        place: "{digit} eintragen",
        too_hard: "Die nächste Ziffer braucht mehr Rechenarbeit, als ein Tipp leisten kann. Stattdessen lässt sich ein Feld aufdecken.",
        reveal: "{cell} aufdecken",
        undone: "Rückgängig gemacht",
        redone: "Wiederhergestellt",
        notes_filled: "Notizen ausgefüllt",
        ask_restart: "Deine Ziffern, Notizen und die Zeit löschen?",
        keep_playing: "Weiterspielen",
        start_over: "Von vorn",
        restarted: "Neu begonnen. „Zurück“ holt dein Spiel wieder.",
        stuck: "This link shows the puzzle with your digits and notes:", // TRANSLATE
        solved: "Gelöst in {time}!",
        result: "Ich habe dieses Sudoku in {time} gelöst.",
        share_result: "Zeit teilen",
        not_saved: "Dieser Browser speichert dein Spiel nicht. Lass die Seite also offen.",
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
        walkthrough: "Lösungsweg",
        solution: "Lösung",
        notation: "r4c7 ist das Feld in Zeile 4, Spalte 7. Blöcke werden zeilenweise gezählt. Ein gefüllter Kreis markiert einen Kandidaten, auf dem der Schritt beruht oder der als wahr gilt, ein gestrichelter einen, der als falsch gilt, und ein Strich einen, der entfällt. In einer Kette führt → zur nächsten Folgerung, ein Semikolon zu einer Folgerung aus früheren Gliedern, und Klammern nennen eine dabei benutzte Technik.",
        step: "Schritt {n} von {total}",
        earlier: "Frühere Schritte",
        later: "Weitere Schritte",
        stopped: "Ab hier braucht das Sudoku mehr Rechenarbeit, als die Grenze erlaubt. Der Befehl „sudolink explain --exact“ liefert den ganzen Weg.",
        back: "Zurück zum Sudoku",
        row: "Zeile {n}",
        column: "Spalte {n}",
        block: "Block {n}",
        comma: ", ",
        and: " und ",
        semicolon: "; ",
        space: " ",
        look_at: "Sieh dir {units} an.",
        look_for: "Sieh nach, wo die {digits} in {units} stehen kann.",
        look_here: "Sieh dir {cells} an.",
        full_house: "In {unit} ist nur noch ein Feld leer, und nur die {digits} fehlt dort.",
        hidden_single: "In {unit} passt die {digits} nur in ein Feld.",
        naked_single: "In {cells} sind alle Ziffern außer der {digits} ausgeschlossen.",
        intersection: "In {unit} kann die {digits} nur in {cells} stehen, also nirgends sonst in {cover}.",
        naked_set: "In {unit} können die Felder {cells} zusammen nur {digits} enthalten, also kann dort kein anderes Feld diese Ziffern enthalten.",
        hidden_set: "In {unit} passen die Ziffern {digits} nur in {cells}, also können diese Felder nichts anderes enthalten.",
        direct: "Damit bleibt für die {digit} in {unit} nur ein Platz.",
        fish: "In {units} kann die {digits} nur an den Kreuzungen mit {cover} stehen, also nirgends sonst in {cover}.",
        wing: "Welche Ziffer {pivot} auch bekommt: Eines der Felder {cells} ist eine {digits}. Kein Feld, das sie alle sieht, kann also eine {digits} sein.",
        unique: "Enthielten {cells} nur {digits}, ließen sich die beiden Ziffern tauschen, und es gäbe zwei Lösungen. Also gilt mindestens eines davon: {escapes}.",
        bug: "Ein Sudoku mit genau einer Lösung erreicht nie einen Stand, in dem jedes leere Feld zwei Kandidaten hat, die in jeder Zeile, jeder Spalte und jedem Block zweimal vorkommen. Also gilt mindestens eines davon: {escapes}.",
        escape_digit: "Kein Feld, das sie alle sieht, kann eine {digits} sein.",
        escape_naked: "In jedem Fall belegen dieses Feld und {cells} zusammen {digits} in {unit}.",
        escape_hidden: "In {unit} bleibt so nur eines dieser beiden Felder für {digits}, also brauchen diese Ziffern auch {cells}.",
        escape_locked: "In {unit} passt die {digits} nur in {cells}, also muss das andere der beiden Felder sie bekommen.",
        aligned: "Jede Belegung von {cells} mit {removed} wiederholt eine Ziffer oder lässt einem dieser Felder keine übrig: {emptied}.",
        cycle: "Die Kette schließt sich zum Ring, also ist in jedem Glied genau ein Ende wahr. Ein Kandidat, der beiden Enden eines Glieds widerspricht, ist falsch.",
        cases: "Eines davon muss gelten: {cases}. Jeder Fall führt zum selben Schluss.",
        place: "Also ist {cell} eine {digit}.",
        remove: "Streiche {removals}.",
        removal: "{digits} aus {cells}",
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
        full_house: "Full House",
        hidden_single: "Versteckter Einer",
        naked_single: "Nackter Einer",
        pointing: "Zeigende Kandidaten",
        claiming: "Reihe-Block-Check",
        naked_pair: "Nacktes Paar",
        naked_triple: "Nackter Dreier",
        naked_quad: "Nackter Vierer",
        hidden_pair: "Verstecktes Paar",
        hidden_triple: "Versteckter Dreier",
        hidden_quad: "Versteckter Vierer",
        x_wing: "X-Wing",
        swordfish: "Schwertfisch",
        jellyfish: "Jellyfish",
        xy_wing: "XY-Wing",
        xyz_wing: "XYZ-Wing",
        unique_rectangle: "Eindeutiges Rechteck",
        unique_loop: "Eindeutige Schleife",
        bug: "BUG",
        aligned_pair: "Aligned Pair Exclusion",
        aligned_triplet: "Aligned Triplet Exclusion",
        x_cycle: "X-Zyklus",
        y_cycle: "Y-Zyklus",
        x_chain: "X-Kette",
        cycle: "Geschlossene Kette",
        forcing_chain: "Forcing Chain",
        nishio: "Nishio",
        cell_chains: "Feld-Forcing-Chains",
        region_chains: "Bereichs-Forcing-Chains",
        dynamic_chains: "Dynamische Forcing Chains",
        dynamic_chains_plus: "Dynamische Forcing Chains (+)",
        nested_chains: "Verschachtelte Forcing Chains",
        direct: "{technique} (direkt)",
        skyscraper: "Skyscraper", // TRANSLATE
        kite: "Two-string kite",  // TRANSLATE
        turbot: "Turbot fish",    // TRANSLATE
        w_wing: "W-Wing",         // TRANSLATE
        xy_chain: "XY-Chain",     // TRANSLATE
    },
};
