use super::*;

pub(crate) static LADDER: LadderText = LadderText {
    scale: "O nível segue a nossa própria escala e depende do passo mais difícil que o sudoku exige.",
    reveal: "O próximo número exige um passo mais difícil do que uma dica pode explicar. Em vez disso, uma casa pode ser revelada.",
    stopped: "Daqui em diante o sudoku exige passos mais difíceis do que é possível explicar.",
    heading: "Killer e outras variantes",
    or: " ou ",
    counts: [
        "uma casa",
        "duas casas",
        "três casas",
        "quatro casas",
        "cinco casas",
        "seis casas",
        "sete casas",
        "oito casas",
        "nove casas",
    ],
    rows: "as linhas {first} a {last}",
    columns: "as colunas {first} a {last}",
    region: "a região de {cell}",
    diagonal: "a diagonal de {cell}",
    cage: "a gaiola de {cell}",
    group: "o grupo de {cell}",
    look: "Observe as casas marcadas.",
    cage_is: "Uma gaiola de {sum} em {count} é {sets}.",
    cage_left: "Com o que resta, a gaiola de {sum} em {count} é {sets}.",
    adds_up: "Os números de {cells} somam {sum}.",
    fitting: "Só cabe ainda {sets}.",
    source: "{cell} é {digits}.",
    thermometer: "Os números aumentam no termômetro de {first} a {last}, então cada um precisa deixar espaço para os anteriores e os seguintes.",
    xv: "O {letter} indica que {equation}.",
    arrow: "A seta indica que {equation}.",
    little_killer: "O valor fora da grade indica que {equation}.",
    region_sum: "O tracejado azul indica que {equation}.",
    sandwich: "Veja {unit}: os números entre o 1 e o {n} somam {sum}.",
    tried: "Teste cada forma de preencher estas casas com os candidatos delas.",
    must_hold: "Seja como for, estas casas contêm {digits}.",
    seen_by: "Uma casa que vê todos os lugares de um número entre elas não pode tê-lo.",
    intersection: "Veja {unit}: o {digits} só pode ficar em {cells}, então nenhuma casa que vê todas elas pode tê-lo.",
    balance: "Veja {unit}: os números somam {total}, e as gaiolas dali, {caged}. Então {equation}.",
    leftovers: "Veja {unit}: ali estão os mesmos números das regiões que quase coincidem com essa área. Então em {inside} ficam os mesmos números que em {outside}.",
    leaves: "Resta {lists}.",
    would_empty: "Se {cell} fosse {digit}, não sobraria número para {clash}.",
    empty: "Então não sobra número para {cell}.",
    no_place: "Então {unit} não tem mais lugar para o {digit}.",
    lessons: LadderLessons {
        cage_sum: LadderLesson {
            name: "Soma da gaiola",
            summary: "Poucos conjuntos de números dão a soma de uma gaiola, então as casas dela não podem ter outros.",
            method: Method {
                spot: "Comece pelas gaiolas pequenas de soma muito baixa ou muito alta, como 3 ou 17 em duas casas. Volte a uma gaiola sempre que preencher uma casa dela.",
                why: "Nenhum número se repete em uma gaiola. Um número que não está em nenhum conjunto que dá a soma não pode ficar em nenhuma casa dela.",
            },
        },
        rule_limits: LadderLesson {
            name: "Ler uma regra",
            summary: "Um termômetro, um ponto, uma seta ou um traço limita as suas casas antes que se saiba qualquer outra coisa.",
            method: Method {
                spot: "Pegue uma marca e veja o mínimo e o máximo de cada casa dela. Depois veja o que a casa com menos candidatos permite ao lado.",
                why: "Cada número da solução cumpre a regra. Um candidato que não combina com nenhum número das outras casas é falso.",
            },
        },
        must_hold: LadderLesson {
            name: "Número obrigatório",
            summary: "Uma gaiola, um traço ou um ponto precisa ter certo número, então as casas que veem todos os lugares dele o perdem.",
            method: Method {
                spot: "Liste as formas de preencher uma gaiola e procure um número que esteja em todas. Se os lugares dele ficam na mesma linha, coluna ou bloco, siga por ali para fora da gaiola.",
                why: "O número está em um desses lugares, seja qual for. Uma casa que vê todos eles vê o número.",
            },
        },
        combinations: LadderLesson {
            name: "Combinações",
            summary: "Ao testar cada forma de preencher uma gaiola ou um traço, alguns candidatos não aparecem em nenhuma.",
            method: Method {
                spot: "Escolha uma gaiola com poucos candidatos. Para cada candidato de uma casa, confira se as outras têm os números de que ele precisa.",
                why: "A solução é uma dessas formas. Um candidato que não está em nenhuma é falso, mesmo que o número caiba em outra casa da gaiola.",
            },
        },
        rule_of_45: LadderLesson {
            name: "Regra do 45",
            summary: "Cada linha, coluna e bloco soma 45, então as gaiolas revelam a soma das casas que sobram.",
            method: Method {
                spot: "Procure um bloco, ou algumas linhas ou colunas, quase cheios de gaiolas inteiras. Some os valores delas e observe as casas que sobram ou que ficam para fora.",
                why: "Os números de 1 a 9 somam 45, e na grade 6x6 os de 1 a 6 somam 21. As casas avulsas dão a diferença para as gaiolas.",
            },
        },
        leftovers: LadderLesson {
            name: "Sobras",
            summary: "No sudoku irregular, as casas que saem de algumas linhas têm os mesmos números que as que entram nelas.",
            method: Method {
                spot: "Faça um risco sob uma linha ou ao lado de uma coluna. Ache as regiões que ficam quase inteiras de um lado e compare as casas delas do outro lado com as lacunas que deixam.",
                why: "Três linhas têm cada número três vezes, e três regiões também. As casas em comum contam para as duas, então o resto precisa coincidir.",
            },
        },
        empty_neighbour: LadderLesson {
            name: "Vizinha vazia",
            summary: "Um candidato é falso se deixaria logo outra casa sem nenhum número.",
            method: Method {
                spot: "Procure uma casa com dois candidatos junto a uma gaiola, um ponto ou um traço. Veja se um número dali tiraria os dois, por si mesmo e pelo número que ele força.",
                why: "Toda casa precisa de um número, então o que esvaziaria uma não pode ser verdade.",
            },
        },
        what_if: LadderLesson {
            name: "Suposição",
            summary: "Supor um candidato leva, em poucos passos fáceis, a um beco sem saída.",
            method: Method {
                spot: "Quando nada mais funcionar, escolha uma casa com dois candidatos. Suponha um e siga só os únicos e as regras, até uma casa ficar sem número ou um número ficar sem lugar.",
                why: "Cada elo decorre da suposição. O fim é impossível, então a suposição é falsa.",
            },
        },
    },
};
