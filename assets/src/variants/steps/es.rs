use super::*;

pub(crate) static LADDER: LadderText = LadderText {
    scale: "El nivel sigue nuestra propia escala y depende del paso más difícil que exige el sudoku.",
    reveal: "El siguiente número exige un paso más difícil de lo que una ayuda puede explicar. En su lugar se puede revelar una casilla.",
    stopped: "A partir de aquí el sudoku exige pasos más difíciles de los que se pueden explicar.",
    heading: "Killer y otras variantes",
    or: " o ",
    counts: [
        "una casilla",
        "dos casillas",
        "tres casillas",
        "cuatro casillas",
        "cinco casillas",
        "seis casillas",
        "siete casillas",
        "ocho casillas",
        "nueve casillas",
    ],
    rows: "las filas {first} a {last}",
    columns: "las columnas {first} a {last}",
    region: "la región de {cell}",
    diagonal: "la diagonal de {cell}",
    cage: "la jaula de {cell}",
    group: "la zona de {cell}",
    look: "Fíjate en las casillas marcadas.",
    cage_is: "Una jaula de {sum} en {count} es {sets}.",
    cage_left: "Con lo que queda, la jaula de {sum} en {count} es {sets}.",
    adds_up: "Los números de {cells} suman {sum}.",
    fitting: "Solo cabe ya {sets}.",
    source: "{cell} es {digits}.",
    thermometer: "Los números aumentan por el termómetro de {first} a {last}, así que cada uno debe dejar sitio a los anteriores y a los siguientes.",
    xv: "La {letter} indica que {equation}.",
    arrow: "La flecha indica que {equation}.",
    little_killer: "El valor de fuera del tablero indica que {equation}.",
    region_sum: "La línea azul discontinua indica que {equation}.",
    sandwich: "En {unit}, los números entre el 1 y el {n} suman {sum}.",
    tried: "Prueba cada forma de rellenar estas casillas con sus candidatos.",
    must_hold: "Se rellenen como se rellenen, estas casillas llevan {digits}.",
    seen_by: "Una casilla que ve todos los sitios de un número entre ellas no puede llevarlo.",
    intersection: "En {unit}, el {digits} solo puede ir en {cells}, así que no puede ir en una casilla que las vea todas.",
    balance: "En {unit}, los números suman {total}, y las jaulas, {caged}. Así que {equation}.",
    leftovers: "En {unit} están los mismos números que en las regiones que casi coinciden con esa zona. Así que en {inside} van los mismos números que en {outside}.",
    leaves: "Queda {lists}.",
    would_empty: "Si {cell} fuera {digit}, no quedaría ningún número para {clash}.",
    empty: "Entonces no queda ningún número para {cell}.",
    no_place: "Entonces al {digit} no le queda sitio en {unit}.",
    lessons: LadderLessons {
        cage_sum: LadderLesson {
            name: "Suma de la jaula",
            summary: "Solo unos pocos conjuntos de números dan la suma de una jaula, así que sus casillas no pueden llevar otros.",
            method: Method {
                spot: "Empieza por las jaulas pequeñas de suma muy baja o muy alta, como 3 o 17 en dos casillas. Vuelve a una jaula cada vez que rellenes una de sus casillas.",
                why: "Ningún número se repite en una jaula. Un número que no está en ningún conjunto que dé la suma no puede ir en ninguna de sus casillas.",
            },
        },
        rule_limits: LadderLesson {
            name: "Leer una regla",
            summary: "Un termómetro, un punto, una flecha o una línea limita sus casillas antes de saber nada más.",
            method: Method {
                spot: "Toma una marca y pregúntate lo bajo y lo alto que puede ser cada una de sus casillas. Luego mira qué permite a su lado la casilla con menos candidatos.",
                why: "Cada número de la solución cumple la regla. Un candidato que no encaja con ningún número de las otras casillas es falso.",
            },
        },
        must_hold: LadderLesson {
            name: "Número obligado",
            summary: "Una jaula, una línea o un punto debe llevar cierto número, así que lo pierden las casillas que ven todos sus sitios.",
            method: Method {
                spot: "Enumera las formas de rellenar una jaula y busca un número que esté en todas. Si sus sitios comparten fila, columna o caja, síguela fuera de la jaula.",
                why: "El número está en uno de esos sitios, sea cual sea. Una casilla que los ve todos ve el número.",
            },
        },
        combinations: LadderLesson {
            name: "Combinaciones",
            summary: "Al probar cada forma de rellenar una jaula o una línea, algunos candidatos no están en ninguna.",
            method: Method {
                spot: "Elige una jaula con pocos candidatos. Para cada candidato de una casilla, comprueba que las demás tengan los números que necesita.",
                why: "La solución es una de esas formas. Un candidato que no está en ninguna es falso, aunque su número quepa en otra casilla de la jaula.",
            },
        },
        rule_of_45: LadderLesson {
            name: "Regla del 45",
            summary: "Cada fila, columna y caja suma 45, así que sus jaulas revelan la suma de las casillas que sobran.",
            method: Method {
                spot: "Busca una caja, o unas filas o columnas, casi llenas de jaulas enteras. Suma sus valores y fíjate en las casillas que quedan o que sobresalen.",
                why: "Los números del 1 al 9 suman 45, y en un tablero de 6x6 los del 1 al 6 suman 21. Las casillas sueltas dan la diferencia con las jaulas.",
            },
        },
        leftovers: LadderLesson {
            name: "Sobrantes",
            summary: "En un sudoku irregular, las casillas que sobresalen de unas filas llevan los mismos números que las que entran en ellas.",
            method: Method {
                spot: "Traza una raya bajo una fila o junto a una columna. Busca las regiones que quedan casi enteras a un lado y compara sus casillas del otro lado con los huecos que dejan.",
                why: "Tres filas llevan cada número tres veces, y tres regiones también. Las casillas comunes cuentan para ambas, así que el resto debe coincidir.",
            },
        },
        empty_neighbour: LadderLesson {
            name: "Vecina vacía",
            summary: "Un candidato es falso si dejaría enseguida otra casilla sin ningún número.",
            method: Method {
                spot: "Busca una casilla con dos candidatos junto a una jaula, un punto o una línea. Mira si un número de ahí le quitaría los dos, por sí mismo y por el número que fuerza.",
                why: "Toda casilla necesita un número, así que lo que vaciaría una no puede ser cierto.",
            },
        },
        what_if: LadderLesson {
            name: "Suposición",
            summary: "Suponer un candidato lleva, en unos pocos pasos fáciles, a un callejón sin salida.",
            method: Method {
                spot: "Cuando nada más funcione, elige una casilla con dos candidatos. Supón uno y sigue solo los únicos y las reglas, hasta que una casilla se quede sin número o un número sin sitio.",
                why: "Cada eslabón se sigue de la suposición. El final es imposible, así que la suposición es falsa.",
            },
        },
    },
};
