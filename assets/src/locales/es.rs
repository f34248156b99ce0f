use crate::fonts::Typeface;
use crate::locale::*;

pub(crate) static LOCALE: Locale = Locale {
    name: "Español",
    territory: "es_ES",
    typeface: Typeface::Latin,
    card: CardText {
        sudoku: "Sudoku",
        clues: Plural::One { one: "{n} pista", other: "{n} pistas" },
        difficulty: "Dificultad",
        levels: ["Fácil", "Medio", "Difícil", "Experto", "Maestro", "Extremo"],
        or_harder: "o más",
        unique: "Solución\núnica",
        complete: "Ya está\nresuelto",
        multiple: "Más de una\nsolución",
        none: "Sin solución",
        conflict: "Números\nrepetidos",
        unreadable: "Enlace\nilegible",
        position: "Partida\nen curso",
    },
    puzzle: PuzzleText {
        title: "Sudoku · {level} {rating}",
        at_least: "{level} o más",
        description: "{clues}, solución única. Juega en el navegador, sin instalar nada.",
        description_with_app: "{clues}, solución única. Juégalo en el navegador o en la app.",
        unique: "Solución única",
        rating: "Puntúa {rating} en la escala de Sudoku Explainer, que va de 1.0 a cerca de 12.",
        lower_bound: "El «+» indica un mínimo: la evaluación se detuvo antes del final.",
        complete: Finding {
            title: "Ya está resuelto",
            detail: "Todas las casillas están llenas y ningún número incumple las reglas.",
        },
        multiple: Finding {
            title: "Más de una solución",
            detail: "Dos soluciones difieren en las casillas marcadas con «?». Un sudoku válido solo tiene una, así que es probable que falte una pista.",
        },
        none: Finding {
            title: "Sin solución",
            detail: "No hay números repetidos, pero es imposible completar el tablero. Es probable que una pista esté mal escrita o mal colocada.",
        },
        conflict: Finding {
            title: "Números repetidos",
            detail: "Cada número rodeado aparece dos veces en una fila, columna o caja, así que no hay solución.",
        },
        cut_note: "Este enlace parece cortado. Comprueba que se copió hasta el final o pídelo de nuevo.",
        board: "Tablero de sudoku, 9 filas por 9 columnas",
        card_alt: "Un tablero de sudoku con {clues}. {summary}",
        clashes: "repetido",
        differs: "las soluciones difieren aquí",
        position: Finding {
            title: "Partida en curso",
            detail: "Casillas rellenadas: {filled} de {empty}. ¿Encuentras el siguiente número?",
        },
        own_game: "Your own game of this puzzle is kept apart.", // TRANSLATE
        techniques: "Técnicas y solución (spoilers)",
        edit: "Editar el sudoku",
        open_in_app: "Abrir en {app}",
        get_app: "Descarga la app",
        make_link: "Crear un enlace",
        footer: "El enlace contiene todo el sudoku. Sin cuentas, sin cookies, sin rastreo.",
        finished: "Finished game", // TRANSLATE
        sent_marks: "This is a shared position. The sender’s digits and notes are slanted and grey; yours are upright.", // TRANSLATE
    },
    caption: CaptionText {
        quoted: "«{title}»",
        by: "de {author}",
        both: "{title}, {by}",
        source: "El título y el autor los escribió quien creó este enlace.",
        damaged: "El título y el autor de este enlace se cortaron o alteraron por el camino, así que no se muestran. El sudoku está completo.",
        add: "Añadir un título y un autor",
        title: "Título",
        author: "Autor",
        limit: "hasta {most} caracteres",
        title_too_long: "El título tiene {n} caracteres y el límite es {most}.",
        author_too_long: "El autor tiene {n} caracteres y el límite es {most}.",
        off_card: "La imagen de vista previa no puede dibujar algunas de estas letras, así que omite el título o el autor. La página sí los muestra.",
        shortened: "El título o el autor era demasiado largo y se ha acortado.",
    },
    home: HomeText {
        title: "Comparte un sudoku con un enlace",
        lead: "El enlace contiene todo el sudoku. Muestra el tablero en cualquier chat y se abre listo para jugar.",
        examples: "Prueba uno",
        points: [
            Finding {
                title: "Comprobado",
                detail: "Un programa demuestra que el sudoku tiene solución única, o muestra qué le falla.",
            },
            Finding {
                title: "Evaluado",
                detail: "La dificultad sigue la escala de Sudoku Explainer, la que citan los foros de sudoku.",
            },
            Finding {
                title: "Duradero",
                detail: "No se guarda nada en un servidor, así que nada caduca y no hace falta una cuenta.",
            },
        ],
        languages: "Idiomas",
    },
    missing: MissingText {
        cut: Finding {
            title: "Este enlace parece cortado",
            detail: "El sudoku va escrito en el propio enlace, y le falta el final. Comprueba que se copió hasta el último carácter o pídelo de nuevo.",
        },
        damaged: Finding {
            title: "No se puede leer este enlace",
            detail: "El sudoku va escrito en el propio enlace, y una parte se alteró o se cortó por el camino. Copia el enlace entero, sin nada pegado, o pídelo de nuevo.",
        },
        unknown: Finding {
            title: "Esta página no existe",
            detail: "Revisa la dirección. Si es el enlace de un sudoku, puede que esté cortado.",
        },
        open_puzzle: "Abrir el sudoku",
        go_home: "Ir al inicio",
    },
    form: FormText {
        edit_title: "Editar el sudoku",
        paste: "Pega un sudoku",
        paste_help: "81 caracteres, un tablero de un foro o una hoja de cálculo, un archivo o el enlace de otro sitio. Hasta 8 KB; para más, usa sudolink en la línea de comandos.",
        open_file: "Abrir un archivo",
        type_in: "O escríbelo",
        language: "Idioma",
        theme: "Tema",
        themes: ["Automático", "Claro", "Oscuro", "Alto contraste", "Papel", "Cerezo"],
        font: "Números",
        fonts: ["Sin serifa", "Con serifa", "Redondeados", "A mano"],
        short: "Enlace corto",
        submit: "Crear el enlace",
        several: "Sudokus encontrados: {n}",
        too_long: "Eso supera los 8 KB que caben en una dirección web. Pega menos sudokus o usa la línea de comandos: sudolink encode FILE",
        mismatch: "El texto y el tablero contienen sudokus distintos. Borra uno de los dos.",
        bad_cell: "La fila {row}, columna {column} del tablero contiene algo que no es un número.",
        bad_choice: "{name}: esa opción no existe. Elige una de la lista.",
    },
    input: InputText {
        line: "Línea {line}: {cause}",
        empty: "Pega un sudoku o escríbelo en el tablero.",
        no_puzzle: "No se encontró ningún sudoku. Pon 81 casillas, nueve filas de nueve o el enlace de un sudoku.",
        cells: "un sudoku tiene 81 casillas, pero aquí hay {n}.",
        row_cells: "una fila tiene 9 casillas, pero la fila {row} tiene {n}.",
        rows: "un sudoku tiene 9 filas, pero aquí hay {n}.",
        bad_cell: "la fila {row}, columna {column} no es un número del 1 al 9 ni una casilla vacía.",
        blanks_lost: "se perdieron los espacios y no se sabe en qué columna va cada número. Escribe los huecos como . o 0.",
        ambiguous: "el tablero se puede leer de más de una forma. Pégalo solo, con . o 0 en los huecos.",
        other_size: "es un tablero de {columns}x{rows}, y solo se admite 9x9.",
        variant: "tiene reglas de una variante, y solo se admite el sudoku clásico.",
        cut_link: "el enlace está incompleto. Es probable que se haya cortado.",
        damaged_link: "el enlace se alteró o lleva texto pegado.",
        stored_id: "el enlace no contiene el sudoku, solo un identificador guardado en el servidor de ese sitio. Copia el tablero desde allí.",
        unknown_link: "el enlace no contiene un sudoku en un formato conocido.",
        too_deep: "hay listas anidadas a más de {n} niveles.",
        too_large: "el contenido supera el límite de {n} bytes.",
        encoding: "esto no es texto en UTF-8 ni UTF-16.",
        candidates: "Es un tablero de candidatos. Las casillas con un solo número se tomaron como pistas.",
        position_lost: "La partida del enlace está cortada o alterada, así que solo se ha leído el sudoku.",
    },
    share: ShareText {
        title: "Compartir",
        link: "Enlace",
        short_link: "Enlace corto",
        picture: "Código QR, imágenes e impresión",
        qr_alt: "Código QR del enlace del sudoku",
        card: "Tarjeta (PNG)",
        board_png: "Tablero (PNG)",
        board_svg: "Tablero (SVG)",
        print: "Imprimir",
        as_text: "Copiar como texto",
        line: "81 caracteres",
        forum: "Tablero para foros",
        elsewhere: "Abrir en otro sitio",
        embed: "Insertar en una página",
        embed_code: "HTML",
        play_on: "Abrir en {site}",
        scan: "Escanea para jugar, con ayudas y solución.",
        look: "Idioma, tema y números",
        candidates: "Grid with candidates",         // TRANSLATE
        with_position: "With the digits and notes", // TRANSLATE
        without_position: "The clues alone",        // TRANSLATE
    },
    controls: ControlText {
        undo: "Deshacer",
        redo: "Rehacer",
        erase: "Borrar",
        notes: "Notas",
        hint: "Ayuda",
        keypad: "Teclado numérico",
        pause: "Pausa",
        resume: "Continuar",
        fill_notes: "Anotar todo",
        check_cell: "Revisar casilla",
        check_all: "Revisar todo",
        restart: "Reiniciar",
        stuck: "Me atasqué aquí",
        keyboard: Finding {
            title: "Teclado",
            detail: "Las flechas mueven, 1–9 escriben un número, Mayús+1–9 una nota y Retroceso borra. N activa y desactiva las notas, F las rellena, C revisa, H da una ayuda y P pausa. Ctrl+Z deshace y Ctrl+Y rehace.",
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
        cell: "Fila {row}, columna {column}",
        empty: "vacía",
        clue: "pista",
        notes: "notas {digits}",
        clash: "repetido",
        wrong: "incorrecto",
        key: "{digit}, por colocar: {n}",
        copied: "Copiado",
        copy_by_hand: "Selecciona y copia",
        copy: "Copiar",
        share: "Compartir…",
        close: "Cerrar",
        offline: "El servidor no respondió. Tu partida sigue igual; revisa la conexión o inténtalo en un momento.",
        no_mistakes: "Sin errores hasta ahora.",
        mistakes: "Errores, tachados: {cells}",
        erase_mistakes: "Borrar errores",
        cell_right: "{cell} está bien.",
        cell_wrong: "{cell} está mal.",
        nothing_to_check: "Primero elige una casilla que hayas rellenado.",
        full_with_clashes: "El tablero está lleno, pero los números rodeados se repiten.",
        more: "Dime más",
        show_step: "Ver el paso",
        notation: "r4c7 es la fila 4, columna 7.",
        last_step: "Saltar al número",
        place: "Poner el {digit}",
        too_hard: "El siguiente número exige más cálculo del que cabe en una ayuda. En su lugar se puede revelar una casilla.",
        reveal: "Revelar {cell}",
        undone: "Deshecho",
        redone: "Rehecho",
        notes_filled: "Notas rellenadas",
        ask_restart: "¿Borrar tus números, tus notas y el tiempo?",
        keep_playing: "Seguir jugando",
        start_over: "Empezar de nuevo",
        restarted: "Partida reiniciada. Deshacer la recupera.",
        stuck: "This link shows the puzzle with your digits and notes:", // TRANSLATE
        solved: "¡Resuelto en {time}!",
        result: "Resolví este sudoku en {time}.",
        share_result: "Compartir tu tiempo",
        not_saved: "Este navegador no guarda tu partida, así que no cierres la página.",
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
        walkthrough: "Paso a paso",
        solution: "Solución",
        notation: "r4c7 es la casilla de la fila 4, columna 7. Las cajas se cuentan fila por fila. Un círculo relleno marca un candidato en el que se apoya el paso o que se supone cierto; uno discontinuo, el que se supone falso; y una raya, el que se elimina. En una cadena, → lleva a lo que se deduce, el punto y coma a lo que se deduce de eslabones anteriores, y los corchetes nombran una técnica usada por el camino.",
        step: "Paso {n} de {total}",
        earlier: "Pasos anteriores",
        later: "Pasos siguientes",
        stopped: "A partir de aquí el sudoku exige más cálculo del que permite el límite. El comando «sudolink explain --exact» da el camino completo.",
        back: "Volver al sudoku",
        row: "la fila {n}",
        column: "la columna {n}",
        block: "la caja {n}",
        comma: ", ",
        and: " y ",
        semicolon: "; ",
        space: " ",
        look_at: "Fíjate en {units}.",
        look_for: "Fíjate en dónde puede ir el {digits} en {units}.",
        look_here: "Fíjate en {cells}.",
        full_house: "En {unit} solo queda una casilla vacía, y solo falta el {digits}.",
        hidden_single: "En {unit}, el {digits} solo cabe en una casilla.",
        naked_single: "En {cells} están descartados todos los números menos el {digits}.",
        intersection: "En {unit}, el {digits} solo puede ir en {cells}, así que no puede ir en el resto de {cover}.",
        naked_set: "En {unit}, las casillas {cells} solo admiten entre todas {digits}, así que ninguna otra puede llevarlos.",
        hidden_set: "En {unit}, los números {digits} solo caben en {cells}, así que esas casillas no admiten otros.",
        direct: "Eso deja un solo sitio para el {digit} en {unit}.",
        fish: "En {units}, el {digits} solo puede ir en los cruces con {cover}, así que no puede ir en el resto de {cover}.",
        wing: "Lleve lo que lleve {pivot}, una de {cells} es {digits}, así que ninguna casilla que las vea todas puede serlo.",
        unique: "Si en {cells} solo quedaran {digits}, los dos números se podrían intercambiar y habría dos soluciones. Así que se cumple al menos uno de estos: {escapes}.",
        bug: "Un sudoku de solución única nunca llega a que cada casilla vacía tenga dos candidatos que aparezcan dos veces en cada fila, columna y caja. Así que se cumple al menos uno de estos: {escapes}.",
        escape_digit: "Ninguna casilla que las vea todas puede ser {digits}.",
        escape_naked: "Sea cual sea, esa casilla y {cells} agotan {digits} en {unit}.",
        escape_hidden: "En {unit}, solo una de esas dos casillas queda para {digits}, así que esos números necesitan también {cells}.",
        escape_locked: "En {unit}, el {digits} solo cabe en {cells}, así que la otra de las dos debe llevarlo.",
        aligned: "Toda forma de rellenar {cells} que use {removed} repite un número o deja sin números una de estas casillas: {emptied}.",
        cycle: "La cadena se cierra en un ciclo, así que en cada eslabón es cierto exactamente un extremo. Un candidato que choca con ambos extremos es falso.",
        cases: "Uno de estos tiene que cumplirse: {cases}. Todos llevan a la misma conclusión.",
        place: "Por tanto, {cell} es {digit}.",
        remove: "Elimina {removals}.",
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
        full_house: "Última casilla",
        hidden_single: "Único oculto",
        naked_single: "Único desnudo",
        pointing: "Candidatos apuntadores",
        claiming: "Reducción línea-caja",
        naked_pair: "Par desnudo",
        naked_triple: "Trío desnudo",
        naked_quad: "Cuarteto desnudo",
        hidden_pair: "Par oculto",
        hidden_triple: "Trío oculto",
        hidden_quad: "Cuarteto oculto",
        x_wing: "X-Wing",
        swordfish: "Pez espada",
        jellyfish: "Medusa",
        xy_wing: "XY-Wing",
        xyz_wing: "XYZ-Wing",
        unique_rectangle: "Rectángulo único",
        unique_loop: "Bucle único",
        bug: "Tumba universal bivalor (BUG)",
        aligned_pair: "Exclusión de pares alineados",
        aligned_triplet: "Exclusión de tríos alineados",
        x_cycle: "Ciclo X",
        y_cycle: "Ciclo Y",
        x_chain: "Cadena X",
        cycle: "Bucle continuo",
        forcing_chain: "Cadena forzada",
        nishio: "Nishio",
        cell_chains: "Cadenas forzadas de casilla",
        region_chains: "Cadenas forzadas de región",
        dynamic_chains: "Cadenas forzadas dinámicas",
        dynamic_chains_plus: "Cadenas forzadas dinámicas (+)",
        nested_chains: "Cadenas forzadas anidadas",
        direct: "{technique} (colocación directa)",
        skyscraper: "Skyscraper", // TRANSLATE
        kite: "Two-string kite",  // TRANSLATE
        turbot: "Turbot fish",    // TRANSLATE
        w_wing: "W-Wing",         // TRANSLATE
        xy_chain: "XY-Chain",     // TRANSLATE
    },
};
