"""How a rule is said in Spanish, and the mistakes that people make with one."""

from skillnet.authoring.from_source.grammar import (
    Grammar,
    Wording,
    counted,
    excuse,
    named,
    opposites,
    pattern,
    rewrites,
    swap,
)

_PURPOSE = r"""(?:para|a fin de) (?:evitar|prevenir|garantizar|asegurar|eliminar|reducir|proteger
    |impedir|mejorar)\b"""
_INFINITIVE = r"\w*[aeií]r(?:se|te|l[oae]s?)?\b"
_MUST = r"(?:deb(?:e|erá)|(?:tiene|tendrá) que|ha de)"
_MUST_ALL = r"(?:deb(?:en|erán)|(?:tienen|tendrán) que|han de)"
_CLITIC = r"((?:se )?(?:l[oae]s? )?)"
# What a duty demands, by the root of its verb.
_DONE = r" ?(?:siempre |ser )?(?:\w+mente )?(?:{})\w{{1,7}}\b"
_SUPERIOR = (
    r"(?:responsable|encargad[oa]|supervisora?|jef[ea]|gerente)(?: de (?:turno|tienda|sala))?"
)

SPANISH = Grammar(
    padding=(
        pattern(r" ?\((?:por ejemplo|p\. ?ej|véase|ver|figura|tabla|obsérvese)[^()]*\)"),
        pattern(r"""^(?:(?:además|sin embargo|asimismo|por (?:lo )?tanto|por ello|por eso
        |no obstante
            |de igual (?:forma|modo)|por último|finalmente|por otra parte|por ejemplo),|nota:|pero|y
            |también) """),
        pattern(
            r"^(?:según (?:recoge|establece|indica)|de acuerdo con) .*\d.*, (?=(?:el|la|los|las) )"
        ),
        pattern(
            rf"^(?:{_PURPOSE}|para una? )[^,]*, (?:así como [^,]*, )?(?![^,]* [yo] [^,]*, [^,]*deb)"
        ),
        pattern(r",?(?:\.\.\.|…)(?= [a-z])"),
        pattern(r"\bpueden? y (?=deben? )"),
    ),
    restatements=(),
    reason=pattern(rf"""(?:, (?:no s[oó]lo )?por (?:el|la|los|las)\b|,? (?:porque|ya que|debido al?
        |puesto que)\b|, para que\b|,? {_PURPOSE})(?:(?!\b(?:si|cuando|salvo
        |debe\w*)\b)[^;])*(?=\.$)"""),
    dangling=pattern(r"""^(?:ell[oa]s?|otr[oa]s?|amb[oa]s|entonces|luego|después,|así|que|sus?|sí
        |con posterioridad|en (?:tal|caso contrario)|si no,|de lo contrario)\b
        |\b(?:est[eao](?! documento)|est[oa]s|(?<!, por )es[eao](?! mism)|es[oa]s|dich[oa]s?
        |para ello)\b"""),
    orphan=pattern(r"^(?:(?!\b\w{3,}s\b).)*\b(?:ell[oa]s|l[oa]s mism[oa]s)\b"),
    aside=pattern(r"""\b(?:(?:figura|tabla|anexo|capítulo|página|cláusula|apartado)s? \d+
        |en el anexo
        |(?:este|el presente) (?:manual|capítulo|apartado)|esta (?:guía|introducción|sección)
        |más información|l[oa]s siguientes|lo siguiente|a continuación|aproximadamente|millones
        |se estima|encuesta|nuestr[oa]s? (?:misión|visión|valores)|tener en cuenta estas)\b
        |^(?:véase|recuerd[ae]|much[oa]s)\b"""),
    sample=pattern(r"""\b(?:no (?:diga|digas|escriba|escribas)|texto (?:original|de ejemplo)
        |caso (?:real|práctico)|estadísticas|mal ejemplo)\b
        |^(?:antes|incorrecto|original|en lugar de|ejemplos?|objetivos?|razón|justificación)\W*$
        |\b(?:considere|compare|observe|lea)\b[^.]*\b(?:frase|párrafo|texto|ejemplo)\b[^.]*:$"""),
    remarks=pattern(r"ventajas|limitaciones|inconvenientes"),
    ban=pattern(r"""\b(?:(?:no|nunca) (?:se )?(?:l[oae]s? )?(?:deb|pued|podr)\w+(?: nunca)?
        |(?:está|queda|es una práctica)n? (?:\w+mente )?prohibid[oa]s?|se prohíben?|no se permiten?
        |no están? permitid[oa]s?)\b"""),
    duty=pattern(rf"""\b(?:(?<!no )(?<!no se ){_CLITIC}(?:{_MUST_ALL}|{_MUST}|debes|tienes que
        |deberían?)|(?<!no )(?:hay que|es (?:necesario|obligatorio|imprescindible))
        |^se \w+[aei]rán?)\b"""),
    permission=pattern(r"\b(?:pued(?:e|es|en)|podrán?|permiten?|opciones|tienen? derecho)\b"),
    notes=(),
    vague=pattern(
        r" ?(?:considerar|pensar|entender|saber|conocer|tener en cuenta|ser consciente)\b"
    ),
    unmeasured=pattern(r"\b(?:suficientes?|adecuad[oa]s?)\b"),
    platitude=pattern(
        r"§|\b(?:cumplir|respetar) (?:\w+ ){0,3}(?:normativa|ley|leyes|legislación)\b"
    ),
    advice=pattern(r".*deberían?"),
    occasion=pattern(r"(?:si|cuando|antes|después|tras|mientras|durante|en caso|ante|al \w+r)\b"),
    joined=pattern(r"""(?:; (?:y )?|, y )
        (?=(?:el|la|los|las) (?:(?!que )\w+ ){1,4}(?:deb|tiene|tendrá))"""),
    announcement=pattern(r""",? ?\b(?:sig[au]e?n?|seguir) (?:estos|los siguientes) pasos
        (?: en (?:este )?orden)?|,? (?:actúa )?en este orden"""),
    headless=pattern(r"(?:exige|requiere|deben?|deberán?)\b"),
    condition=pattern(
        r"\b(?:si|cuando|donde|mientras|porque|aunque|ya que|para que|cada vez que)\b"
    ),
    relative=pattern(r"(?<!, )\b(?:que|quien|cual|cuales|y)(?: (?:el|la|un|una) \w+)? $"),
    boundary=pattern(r"""[;:—–]|\b(?:si|cuando|donde|mientras|porque|aunque|que|quien|antes|después
        |tras|salvo|excepto|sin|pero|no|para(?! ello)|a fin de|debido)\b"""),
    finite=pattern(r"\b(?:deb\w+|pued\w+|tienen?|tendrán?|es|son|están?|hay|se)\b"),
    unliftable=pattern(r"\b(?:salvo|a menos que|ni|no|nunca|ning\w+|nadie|nada|sino|pero)\b"),
    undeniable=pattern(r"\b(?:salvo|excepto|a menos que|sino|s[oó]lo|incluso)\b|, (?:pero|no) "),
    unfinished=pattern(r"\b(?:deb\w+|no|nunca|que|de|con|a|en|por|para|prohibido|entonces)$"),
    open_list=pattern(r"""\b(?:(?:un[oa]|algun[oa]|cualquiera) de|algun[oa]s|ejemplos?|pueden?
        |incluy\w+|frecuentes|\w+cialmente)\b"""),
    faults=pattern(
        r"\b(?:inadecuad\w+|incorrect\w+|causas|errores|fallos|evit\w+|no|nunca|prohib\w+)\b"
    ),
    excepting=pattern(r",? \b(?:salvo|excepto|a excepción de):$"),
    elaboration=pattern(r"""(?:,? \b(?:a saber|es decir|y (?:productos|sus derivados)|salvo
        |excepto|incluid[oa]s?
        |en concentraciones)\b
        | \(| [–—-] |:).*"""),
    allergens=pattern("al[eé]rg|intoleranc"),
    other_foods=named("""fresas, tomate, maíz, ajo, kiwi, arroz, setas, cacao, cebolla, lentejas,
        cítricos, pipas de girasol, levadura de cerveza, miel, melocotón, patatas"""),
    ordinal=pattern(r"^(?:primero|luego|después(?! de)|a continuación|por último|finalmente),? "),
    swaps=(
        swap(
            r"(a|con|en|por) ((?:\w+ ){0,4}\w+), no \1 (?!sus? )([^,.]+)",
            r"\1 \3, no \1 \2",
            "main",
        ),
        swap(
            r"(?<!no )(se (?:permiten?|pueden?)|están? permitid\w+)(?!.*\bs[oó]lo\b)",
            r"no \1",
            "main",
        ),
        # A relief is denied, so that the stricter statement is not always the right one.
        swap(
            r"(?<!que )no (se (?:requiere|exige)n?|(?:es|son) (?:necesari|obligatori)[oa]s?)",
            r"\1",
            "main",
        ),
        swap(r"es (?:opcional|voluntario)", "es obligatorio", "main"),
        swap("(?<=, )ni siquiera", "salvo", "anywhere"),
        swap("(?<=, )(?:y )?nunca(?= (?:una?|el|la|con|en|por|encima|debajo)\\b)", "o", "anywhere"),
        swap("(?<!de )siempre(?! que)", "solo a veces", "custom"),
        swap("(?<!, )nunca(?<!^nunca)|^nunca(?= se )", "a veces", "custom"),
        swap("(?:a menos que|a no ser que|salvo que)", "aunque", "anywhere"),
        swap(
            "(?:s[oó]lo|únicamente|incluso|especialmente|sobre todo) (si|cuando)",
            r"salvo \1",
            "anywhere",
        ),
        swap("(?:salvo|excepto) (si|cuando|en|durante)", r"incluso \1", "anywhere"),
        swap("independientemente (del?)", r"dependiendo \1", "anywhere"),
        swap(
            r"(?<! [oy] )antes (del?)(?! \d| impuestos|.*\bnad(?:ie|a)\b)",
            r"después \1",
            "occasion",
        ),
        swap(r"(?<! [oy] )después (del?)(?! \d)", r"antes \1", "occasion"),
        swap("tras (?=l[oa]s? )(l[oa]s?)", r"solo antes de \1", "anywhere"),
        swap(rf"(?:al|a la|a su|a tu) {_SUPERIOR}", "a cualquier compañero"),
        swap(rf"por (?:el|la|su|tu) {_SUPERIOR}", "por cualquier compañero"),
        swap("en cualquier (zona|área|sala)", r"solo en algunas \1s", "main"),
        swap(r"(?:de inmediato|inmediatamente)(?=[.,;]| al?\b)", "en el plazo de una semana"),
        swap(
            "en todo momento",
            "solo al final del día",
            "anywhere",
        ),
        swap("(?:cada|todos los) (día|turno|mes|año)(?:e?s)?", r"cada tercer \1", "said"),
        swap("papel (?:de (?:un solo|único|un único) uso|desechable)", "un paño limpio", "said"),
        swap("desechable(s?)", r"reutilizable\1", "said"),
        swap(r"abiert([oa]s?)(?<!código abierto)", r"cerrad\1"),
        swap(r"cerrad([oa]s?)", r"abiert\1"),
        swap(r"apagad([oa]s?)", r"encendid\1"),
        swap(r"(?<!por )(?<!ser )(?<!estar )(?<!quedar )escrit[oa](s?)", "verbal"),
        swap(r"(?:roj|amarill)([oa]s?)", r"blanc\1"),
        # The weaker measure that people take for the one demanded.
        swap(r"(?:desinfect|higieniz)(ar|ad[oa]s?)", r"aclar\1"),
        swap("gafas de (?:protección|seguridad)", "gafas graduadas"),
        swap("lejos (del?)", r"cerca \1"),
        swap("impermeable(s?)", r"transpirable\1", "said"),
        *opposites(
            """diariamente>semanalmente, a diario>una vez por semana,
            semanalmente>mensualmente, mensualmente>anualmente, anualmente>mensualmente""",
            "said",
        ),
        *opposites(
            "dentro/fuera, encima/debajo",
            "ruled",
            before=r" del? (?!(?:l[oa]s )?\d|plazo|marco|programa|proceso)",
        ),
        *opposites("""agua caliente/agua fría, agua templada>agua fría, por escrito/de palabra,
            verbalmente>por escrito, internamente/externamente, públicamente>en privado,
            manualmente/automáticamente, por separado>a la vez, azul>transparente, verde>azul,
            lisas/porosas, a la entrada/a la salida, online>presencial, en frío>en caliente"""),
    ),
    narrowings=(
        swap("incluid([oa]s?)(?= (?:el|la|los|las) )", r"excluid\1", "anywhere"),
        swap("incluyendo", "excepto", "anywhere"),
        swap("todos los", "solo algunos de los"),
        swap("todas las", "solo algunas de las"),
        swap("^tod([oa]s) (l[oa]s)", r"solo algun\1 de \2", "anywhere"),
        swap(
            rf"(?:^|(?<=, )|(?<=entonces ))se deb(?:e|erá)(?= {_INFINITIVE})", "es opcional", "main"
        ),
        swap("completamente|totalmente", "solo en parte"),
    ),
    conjunction=pattern(r",? [ye] (?!/|o\b|luego\b|así\b|\d)"),
    reversals=rewrites(
        (rf"(?:no|nunca) {_CLITIC}(?:deb|pued|podr)\w+n(?: nunca)?", r"\1pueden"),
        (rf"(?:no|nunca) {_CLITIC}(?:deb|pued|podr)\w+s(?: nunca)?", r"\1puedes"),
        (rf"(?:no|nunca) {_CLITIC}(?:deb|pued|podr)\w*[eáa](?: nunca)?", r"\1puede"),
        (r"((?:está|queda|es una práctica)n?) (?:\w+mente )?prohibid(\w+)", r"\1 permitid\2"),
        (r"(?:se prohíbe|no se permite)(n?)", r"se permite\1"),
        (r"no (están? permitid\w+)", r"\1"),
        (rf"{_CLITIC}{_MUST}", r"no \1tiene por qué"),
        (rf"{_CLITIC}{_MUST_ALL}", r"no \1tienen por qué"),
        (r"debes|tienes que", "no tienes por qué"),
        (r"(se \w+[aei]rán?)", r"no \1"),
        (r"hay que|es \w+", "no es necesario"),
        (r"hay que|es \w+", "es opcional"),
    ),
    command_reversals=rewrites(
        (rf"(?:no|nunca) (?={_INFINITIVE})", "está permitido "),
        (r"no ((?:te |l[oae]s? )?\w+) nunca ", r"está permitido que \1 "),
        (rf"(?:no|nunca) (?!se |{_INFINITIVE})", "está permitido que "),
        (rf"(?={_INFINITIVE})", "no es necesario "),
        (rf"(?={_INFINITIVE})", "es opcional "),
    ),
    excuses=(
        excuse(
            _DONE.format("comuni|notifi|regist|anot|document|firm|avis|declar|afirm"),
            "salvo que parezca un asunto menor",
            "pero solo si lo pide un superior",
        ),
        excuse(
            _DONE.format("inspecci|revis|comprob|comprueb|verifi|control|evalu|supervis|determin"),
            "salvo que todo fuera bien la última vez",
            "pero solo si se sospecha un problema",
        ),
        excuse(
            _DONE.format("lav|limpi|desinfect|higieni|cambi|sustitu|sec"),
            "salvo que ya se haya hecho ese día",
            "pero solo si hay suciedad a la vista",
        ),
        excuse(
            _DONE.format("inform|explic|ofrec|facilit|entreg|pregunt|identifi|consult"),
            "pero solo si alguien lo pide",
            "salvo en las horas de más trabajo",
        ),
        excuse(
            _DONE.format("instal|proteg|cubr|aisl|equip|form|capacit"),
            "salvo que el personal tenga experiencia",
            "pero solo tras un incidente",
        ),
        excuse(
            _DONE.format("llev|us|utili|vest|pon|quit|elimin|desconect|bloque|sujet"),
            "salvo que la tarea sea muy breve",
            "pero solo en las tareas largas",
        ),
    ),
    discretion=pattern(
        _DONE.format("inform|explic|ofrec|facilit|entreg|pregunt|comuni|permit|acept|llam|envi|mov")
    ),
    opposites=rewrites(
        (rf"({_CLITIC}deb\w+)", r"no \1"),
        (rf"(?:no|nunca) ({_CLITIC}deb\w+)", r"\1"),
        (r"hay que", "no se debe"),
    ),
    dispensation=excuse(
        _DONE.format("us|utili|entr|quit|abr|dej|devol|vend|sac|compart|mov|levant|guard|conduc"),
        "salvo con permiso de un superior",
    ),
    repairs=rewrites(
        (r"\b((?:pruebas|políticas|procedimientos|registros|instrucciones) verbal)\b", r"\1es"),
    ),
    numbers=counted(
        "dos tres cuatro cinco seis siete ocho nueve diez", doce=12, quince=15, veinte=20
    ),
    unit=pattern(r"""\ ?(?:%|[°º] ?[CF]?|€)|\ (?:por ciento|(?:segundo|minuto|hora|día|semana
        |mese|año
        |grado|kilo\w*|gramo|litro|\w*metro|voltio|euro|dólare|vece|tonelada)s|[km]?g|ml
        |[mck]?m|rpm|ppm|dba?)(?![\w/])"""),
    ceiling=pattern(r"""\b(?:hasta(?: el| un)?|como máximo|(?:menos|máximo|plazo|límite|debajo
        |antes) de
        |inferior(?:es)? a|cada|en)(?: l[oa]s)? $|[<≤] ?$|^ (?:o menos|como máximo)"""),
    floor=pattern(r"""\b(?:al menos|como mínimo|(?:más|mínimo|encima|partir) de|superior(?:es)? a
        |super(?:ar|e|en|a)|durante)(?: l[oa]s)? $|[>≥] ?$|^ (?:o más|como mínimo|de antelación
        |antes)"""),
    comparison=pattern(r"""\b(?:(?:más|menos) de|(?:superior|inferior)(?:es)? a)(?: l[oa]s)? $
        |^ o (?:más|menos)"""),
    keeping=pattern(
        r" ?(?:ser|estar|permanec|mant|conserv|guard|enfr|calent|calient|cocin|dur|ten)"
    ),
    wording=Wording(
        never="Está prohibido {action}",
        listed="La lista «{name}» abarca: {member}.",
        unlisted="La lista «{name}» deja fuera: {member}.",
        allergen="La lista de alérgenos del manual incluye: {member}.",
        no_allergen="La lista de alérgenos del manual no incluye: {member}.",
        earlier="{name}: «{one}» va antes de «{other}».",
        later="{name}: «{one}» va después de «{other}».",
        order="{name}: ordena los pasos.",
        which_figure="¿Qué cifra indica el manual? {sentence}",
        type_figure="Escribe la cifra que indica el manual. {sentence}",
        which_statement="¿Cuál de estas afirmaciones coincide con el manual?",
    ),
)
