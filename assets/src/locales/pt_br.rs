use crate::fonts::Typeface;
use crate::locale::*;

pub(crate) static LOCALE: Locale = Locale {
    name: "Português (Brasil)",
    territory: "pt_BR",
    typeface: Typeface::Latin,
    card: CardText {
        sudoku: "Sudoku",
        clues: Plural::ZeroOrOne { one: "{n} pista", other: "{n} pistas" },
        difficulty: "Dificuldade",
        levels: ["Fácil", "Médio", "Difícil", "Especialista", "Mestre", "Extremo"],
        or_harder: "ou mais",
        unique: "Solução\núnica",
        complete: "Já está\nresolvido",
        multiple: "Mais de uma\nsolução",
        none: "Sem solução",
        conflict: "Números\nrepetidos",
        unreadable: "Link\nilegível",
        position: "Jogo em\nandamento",
    },
    puzzle: PuzzleText {
        title: "Sudoku · {level} {rating}",
        at_least: "{level} ou mais",
        description: "{clues}, solução única. Jogue no navegador, sem instalar nada.",
        description_with_app: "{clues}, solução única. Jogue no navegador ou no app.",
        unique: "Solução única",
        rating: "Nota {rating} na escala do Sudoku Explainer, que vai de 1.0 a cerca de 12.",
        lower_bound: "O “+” indica um mínimo: a avaliação parou antes do fim.",
        complete: Finding {
            title: "Já está resolvido",
            detail: "Todas as casas estão preenchidas e nenhum número quebra as regras.",
        },
        multiple: Finding {
            title: "Mais de uma solução",
            detail: "Duas soluções diferem nas casas marcadas com “?”. Um sudoku válido tem só uma, então deve estar faltando uma pista.",
        },
        none: Finding {
            title: "Sem solução",
            detail: "Não há números repetidos, mas é impossível completar a grade. Uma pista deve estar errada ou na casa errada.",
        },
        conflict: Finding {
            title: "Números repetidos",
            detail: "Cada número circulado aparece duas vezes em uma linha, coluna ou bloco, então não há solução.",
        },
        cut_note: "Este link parece cortado. Confira se foi copiado até o fim ou peça de novo.",
        board: "Grade de sudoku, 9 linhas por 9 colunas",
        card_alt: "Uma grade de sudoku com {clues}. {summary}",
        clashes: "repetido",
        differs: "as soluções diferem aqui",
        position: Finding {
            title: "Jogo em andamento",
            detail: "Casas preenchidas: {filled} de {empty}. Você acha o próximo número?",
        },
        own_game: "Your own game of this puzzle is kept apart.", // TRANSLATE
        techniques: "Técnicas e solução (spoilers)",
        edit: "Editar o sudoku",
        open_in_app: "Abrir no {app}",
        get_app: "Baixe o app",
        make_link: "Criar um link",
        footer: "O link contém o sudoku inteiro. Sem conta, sem cookies, sem rastreamento.",
        finished: "Finished game", // TRANSLATE
        sent_marks: "This is a shared position. The sender’s digits and notes are slanted and grey; yours are upright.", // TRANSLATE
    },
    caption: CaptionText {
        quoted: "“{title}”",
        by: "de {author}",
        both: "{title}, {by}",
        source: "O título e o autor foram escritos por quem criou este link.",
        damaged: "O título e o autor deste link foram cortados ou alterados no caminho e não são exibidos. O sudoku está inteiro.",
        add: "Adicionar título e autor",
        title: "Título",
        author: "Autor",
        limit: "até {most} caracteres",
        title_too_long: "O título tem {n} caracteres, e o limite é {most}.",
        author_too_long: "O autor tem {n} caracteres, e o limite é {most}.",
        off_card: "A imagem de prévia não consegue desenhar algumas destas letras, por isso omite o título ou o autor. A página os mostra.",
        shortened: "O título ou o autor era longo demais e foi encurtado.",
    },
    home: HomeText {
        title: "Compartilhe um sudoku com um link",
        lead: "O link contém o sudoku inteiro. Ele mostra a grade em qualquer conversa e abre pronto para jogar.",
        examples: "Experimente",
        points: [
            Finding {
                title: "Verificado",
                detail: "Um programa prova que o sudoku tem solução única, ou mostra o que há de errado.",
            },
            Finding {
                title: "Avaliado",
                detail: "A dificuldade segue a escala do Sudoku Explainer, a que os fóruns de sudoku citam.",
            },
            Finding {
                title: "Duradouro",
                detail: "Nada fica guardado em um servidor, então nada expira e não é preciso criar conta.",
            },
        ],
        languages: "Idiomas",
    },
    missing: MissingText {
        cut: Finding {
            title: "Este link parece cortado",
            detail: "O sudoku está escrito no próprio link, e falta o final. Confira se foi copiado até o último caractere ou peça de novo.",
        },
        damaged: Finding {
            title: "Não foi possível ler este link",
            detail: "O sudoku está escrito no próprio link, e uma parte foi alterada ou cortada no caminho. Copie o link inteiro, sem nada grudado, ou peça de novo.",
        },
        unknown: Finding {
            title: "Esta página não existe",
            detail: "Confira o endereço. Se for o link de um sudoku, ele pode ter sido cortado.",
        },
        open_puzzle: "Abrir o sudoku",
        go_home: "Ir para o início",
    },
    form: FormText {
        edit_title: "Editar o sudoku",
        paste: "Cole um sudoku",
        paste_help: "81 caracteres, uma grade de fórum ou planilha, um arquivo ou o link de outro site. Até 8 KB; para mais, use o sudolink na linha de comando.",
        open_file: "Abrir um arquivo",
        type_in: "Ou digite",
        language: "Idioma",
        theme: "Tema",
        themes: ["Automático", "Claro", "Escuro", "Alto contraste", "Papel", "Cerejeira"],
        font: "Números",
        fonts: ["Sem serifa", "Com serifa", "Arredondados", "À mão"],
        short: "Link curto",
        submit: "Criar o link",
        several: "Sudokus encontrados: {n}",
        too_long: "Isso passa dos 8 KB que cabem em um endereço da web. Cole menos sudokus ou use a linha de comando: sudolink encode FILE",
        mismatch: "O texto e a grade têm sudokus diferentes. Limpe um dos dois.",
        bad_cell: "A linha {row}, coluna {column} da grade tem algo que não é um número.",
        bad_choice: "{name}: essa opção não existe. Escolha uma da lista.",
    },
    input: InputText {
        line: "Linha {line} do texto: {cause}",
        empty: "Cole um sudoku ou digite-o na grade.",
        no_puzzle: "Nenhum sudoku foi encontrado. Informe 81 casas, nove linhas de nove ou o link de um sudoku.",
        cells: "um sudoku tem 81 casas, mas aqui há {n}.",
        row_cells: "uma linha tem 9 casas, mas a linha {row} da grade tem {n}.",
        rows: "um sudoku tem 9 linhas, mas aqui há {n}.",
        bad_cell: "a linha {row}, coluna {column} não é um número de 1 a 9 nem uma casa vazia.",
        blanks_lost: "os espaços se perderam e não dá para saber a coluna de cada número. Escreva as casas vazias como . ou 0.",
        ambiguous: "a grade pode ser lida de mais de um jeito. Cole só a grade, com . ou 0 nas casas vazias.",
        other_size: "é uma grade {columns}x{rows}, e só 9x9 é aceito.",
        variant: "o sudoku tem regras de uma variante, e só o clássico é aceito.",
        cut_link: "o link está incompleto. Provavelmente foi cortado.",
        damaged_link: "o link foi alterado ou tem texto grudado.",
        stored_id: "o link não contém o sudoku, só um código guardado no servidor daquele site. Copie a grade de lá.",
        unknown_link: "o link não contém um sudoku em formato conhecido.",
        too_deep: "há listas aninhadas em mais de {n} níveis.",
        too_large: "o conteúdo passa do limite de {n} bytes.",
        encoding: "isto não é texto em UTF-8 ou UTF-16.",
        candidates: "Esta é uma grade de candidatos. As casas com um só número foram lidas como pistas.",
        position_lost: "A partida do link está cortada ou alterada, então só o sudoku foi lido.",
    },
    share: ShareText {
        title: "Compartilhar",
        link: "Link",
        short_link: "Link curto",
        picture: "Código QR, imagens e impressão",
        qr_alt: "Código QR do link do sudoku",
        card: "Cartão (PNG)",
        board_png: "Grade (PNG)",
        board_svg: "Grade (SVG)",
        print: "Imprimir",
        as_text: "Copiar como texto",
        line: "81 caracteres",
        forum: "Grade para fóruns",
        elsewhere: "Abrir em outro site",
        embed: "Incorporar em uma página",
        embed_code: "HTML",
        play_on: "Abrir em {site}",
        scan: "Escaneie para jogar, com dicas e solução.",
        look: "Idioma, tema e números",
        candidates: "Grid with candidates",         // TRANSLATE
        with_position: "With the digits and notes", // TRANSLATE
        without_position: "The clues alone",        // TRANSLATE
    },
    controls: ControlText {
        undo: "Desfazer",
        redo: "Refazer",
        erase: "Apagar",
        notes: "Notas",
        hint: "Dica",
        keypad: "Teclado numérico",
        pause: "Pausar",
        resume: "Continuar",
        fill_notes: "Anotar tudo",
        check_cell: "Conferir casa",
        check_all: "Conferir tudo",
        restart: "Recomeçar",
        stuck: "Travei aqui",
        keyboard: Finding {
            title: "Teclado",
            detail: "As setas movem, 1–9 põem um número, Shift+1–9 uma nota e Backspace apaga. N liga e desliga as notas, F as preenche, C confere, H dá uma dica e P pausa. Ctrl+Z desfaz e Ctrl+Y refaz.",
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
        cell: "Linha {row}, coluna {column}",
        empty: "vazia",
        clue: "pista",
        notes: "notas {digits}",
        clash: "repetido",
        wrong: "errado",
        key: "{digit}, restantes: {n}",
        copied: "Copiado",
        copy_by_hand: "Selecione e copie",
        copy: "Copiar",
        share: "Compartilhar…",
        close: "Fechar",
        offline: "O servidor não respondeu. Seu jogo continua igual; confira a conexão ou tente de novo daqui a pouco.",
        no_mistakes: "Nenhum erro até agora.",
        mistakes: "Erros, riscados: {cells}",
        erase_mistakes: "Apagar erros",
        cell_right: "{cell} está certa.",
        cell_wrong: "{cell} está errada.",
        nothing_to_check: "Primeiro escolha uma casa que você preencheu.",
        full_with_clashes: "A grade está cheia, mas os números circulados se repetem.",
        more: "Conte mais",
        show_step: "Ver o passo",
        notation: "r4c7 é a linha 4, coluna 7.",
        last_step: "Pular para o número",
        place: "Pôr o {digit}",
        too_hard: "O próximo número exige mais cálculo do que cabe em uma dica. Em vez disso, uma casa pode ser revelada.",
        reveal: "Revelar {cell}",
        undone: "Desfeito",
        redone: "Refeito",
        notes_filled: "Notas preenchidas",
        ask_restart: "Apagar seus números, suas notas e o tempo?",
        keep_playing: "Continuar jogando",
        start_over: "Começar de novo",
        restarted: "Jogo recomeçado. Desfazer traz o anterior de volta.",
        stuck: "This link shows the puzzle with your digits and notes:", // TRANSLATE
        solved: "Resolvido em {time}!",
        result: "Resolvi este sudoku em {time}.",
        share_result: "Compartilhar seu tempo",
        not_saved: "Este navegador não está salvando seu jogo, então mantenha a página aberta.",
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
        walkthrough: "Passo a passo",
        solution: "Solução",
        notation: "r4c7 é a casa da linha 4, coluna 7. Os blocos são contados linha por linha. Um círculo cheio marca um candidato em que o passo se apoia ou que se supõe verdadeiro; um tracejado, o que se supõe falso; e um risco, o que é eliminado. Em uma cadeia, → leva ao que se deduz, o ponto e vírgula ao que se deduz de elos anteriores, e os colchetes dão o nome de uma técnica usada no caminho.",
        step: "Passo {n} de {total}",
        earlier: "Passos anteriores",
        later: "Próximos passos",
        stopped: "Daqui em diante o sudoku exige mais cálculo do que o limite permite. O comando “sudolink explain --exact” dá o caminho completo.",
        back: "Voltar ao sudoku",
        row: "a linha {n}",
        column: "a coluna {n}",
        block: "o bloco {n}",
        comma: ", ",
        and: " e ",
        semicolon: "; ",
        space: " ",
        look_at: "Observe {units}.",
        look_for: "Observe {units}: onde cabe o {digits}?",
        look_here: "Observe {cells}.",
        full_house: "Veja {unit}: só resta uma casa vazia, e só falta o {digits}.",
        hidden_single: "Veja {unit}: o {digits} só cabe em uma casa.",
        naked_single: "Em {cells}, todos os números menos o {digits} estão descartados.",
        intersection: "Veja {unit}: o {digits} só pode ficar em {cells}. Assim, {cover} não pode tê-lo em outra casa.",
        naked_set: "Veja {unit}: as casas {cells} só aceitam, juntas, {digits}, então nenhuma outra casa dali pode tê-los.",
        hidden_set: "Veja {unit}: os números {digits} só cabem em {cells}, então essas casas não aceitam outros.",
        direct: "Com isso, {unit} fica com um só lugar para o {digit}.",
        fish: "Veja {units}: o {digits} só pode ficar nos cruzamentos com {cover}. Assim, {cover} não podem tê-lo em outras casas.",
        wing: "Seja qual for o número de {pivot}, uma das casas {cells} é {digits}, então nenhuma casa que veja todas elas pode ser.",
        unique: "Se {cells} tivessem só {digits}, os dois números poderiam ser trocados e haveria duas soluções. Então pelo menos um destes é verdadeiro: {escapes}.",
        bug: "Um sudoku de solução única nunca chega a um ponto em que toda casa vazia tem dois candidatos que aparecem duas vezes em cada linha, coluna e bloco. Então pelo menos um destes é verdadeiro: {escapes}.",
        escape_digit: "Nenhuma casa que veja todas elas pode ser {digits}.",
        escape_naked: "Seja qual for, essa casa e {cells} ficam com {digits}, que {unit} só pode ter uma vez.",
        escape_hidden: "Veja {unit}: só uma dessas duas casas sobra para {digits}, então esses números também precisam de {cells}.",
        escape_locked: "Veja {unit}: o {digits} só cabe em {cells}, então a outra das duas fica com ele.",
        aligned: "Todo jeito de preencher {cells} que use {removed} repete um número ou deixa sem número uma destas casas: {emptied}.",
        cycle: "A cadeia se fecha em um ciclo, então em cada elo exatamente uma ponta é verdadeira. Um candidato que conflita com as duas pontas de um elo é falso.",
        cases: "Um destes tem de ser verdadeiro: {cases}. Todos levam à mesma conclusão.",
        place: "Logo, {cell} é {digit}.",
        remove: "Elimine {removals}.",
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
        full_house: "Última casa",
        hidden_single: "Único oculto",
        naked_single: "Único nu",
        pointing: "Candidatos apontadores",
        claiming: "Redução linha-bloco",
        naked_pair: "Par nu",
        naked_triple: "Trio nu",
        naked_quad: "Quadra nua",
        hidden_pair: "Par oculto",
        hidden_triple: "Trio oculto",
        hidden_quad: "Quadra oculta",
        x_wing: "X-Wing",
        swordfish: "Swordfish",
        jellyfish: "Jellyfish",
        xy_wing: "XY-Wing",
        xyz_wing: "XYZ-Wing",
        unique_rectangle: "Retângulo único",
        unique_loop: "Laço único",
        bug: "BUG",
        aligned_pair: "Exclusão de pares alinhados",
        aligned_triplet: "Exclusão de trios alinhados",
        x_cycle: "Ciclo X",
        y_cycle: "Ciclo Y",
        x_chain: "Cadeia X",
        cycle: "Laço contínuo",
        forcing_chain: "Cadeia forçada",
        nishio: "Nishio",
        cell_chains: "Cadeias forçadas de casa",
        region_chains: "Cadeias forçadas de região",
        dynamic_chains: "Cadeias forçadas dinâmicas",
        dynamic_chains_plus: "Cadeias forçadas dinâmicas (+)",
        nested_chains: "Cadeias forçadas aninhadas",
        direct: "{technique} (colocação direta)",
        skyscraper: "Skyscraper", // TRANSLATE
        kite: "Two-string kite",  // TRANSLATE
        turbot: "Turbot fish",    // TRANSLATE
        w_wing: "W-Wing",         // TRANSLATE
        xy_chain: "XY-Chain",     // TRANSLATE
    },
};
