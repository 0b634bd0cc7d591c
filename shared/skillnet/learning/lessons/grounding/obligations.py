"""Whether a sentence lays down what people must, may or must not do, in English or Spanish.

It errs towards yes: a story can be told in other words, and a rule is the manual's to state.
"""

import re

from skillnet.base.text import fold

_ANYONE = (
    "you|we|one|staff|employees|workers|everyone|anyone|nobody|people|guests|customers|visitors"
    "|cashiers|supervisors|managers|operators"
)
_OBLIGES = re.compile(
    r"\b(?:must(?:n't)?|shall|should(?:n't)?|ought|never|always|mandatory|compulsory|optional"
    r"|requir(?:es?|ed|ement)|forbid(?:s|den)?|prohibit(?:s|ed)|banned|allowed|permitted|entitled"
    r"|obliged|(?:supposed|expected|free) to|no need|need(?:n't| not)|(?:il|un)?lawful|(?:il)?legal"
    r"|(?<!in )(?<!of )may(?! \d)|can only|[a-z]{3,}[^s\W]s can(?:not|'t)?"
    r"|(?:is|are|'s) (?:fine|ok|okay|acceptable|enough) to"
    r"|(?:rules?|polic(?:y|ies)|manual|handbook|law) (?:is|are|says?|states?|allows?|lets?)"
    rf"|(?:{_ANYONE})(?: \w+| don't| do not)? (?:can(?:not|'t)?|ha(?:ve|s) to|needs? to|are to)"
    r"|except(?:ions?|o)?|unless|exempt|not apply|salvo|a menos que|excepcion(?:es)?|exent[oa]s?"
    r"|debe(?:s|n|mos|ra[sn]?|ria[sn]?)?|nunca|jamas|siempre|obligatori[oa]s?|opcional|obligad[oa]s?"
    r"|prohib(?:e|id[oa]s?)|permitid[oa]s?|se (?:permite|exige|requiere|pueden?)|puedes|podemos"
    r"|pueden|(?:hay|tienes|tienen|tenemos) que|has de|no hace falta|es (?:necesario|preciso)"
    r"|tienen? derecho|(?:norma|regla|politica|manual|ley) (?:es|dice|indica|exige|permite))\b"
)
_ORDERS = (
    "accept add admit allow apply approve ask avoid bill bring call carry charge check clean close"
    "|collect confirm count demand deny discard don't ensure fill follow give hand hold ignore"
    "|insist inspect keep leave let lift lock make offer open pay place put record refund refuse"
    "|remember remove report request require return scan sell send serve sign skip stop store take"
    "|tell throw turn use verify wait wash wear wipe write"
    "|acepta anota asegurate avisa cierra cobra cobrale comprueba deja devuelve entrega escanea"
    "|evita exige exigele firma guarda haz lava limpia llama manten niega paga pide pidele pon"
    "|rechaza recuerda retira revisa solicita tira usa utiliza vende verifica"
).replace(" ", "|")
_COMMANDS = re.compile(
    r"(?:^|[:;] |^(?:if|when|before|after|once|for|si|cuando|antes|despues)\b[^,]*, )\W*"
    r"(?:(?:please|just|simply|then|first|so|only|also|solo|luego|primero),? )?"
    rf"(?:(?:{_ORDERS}|do not|be sure) (?!is |are |of |de )|no (?:l[eoa]s? )?\w+[ae]s\b)"
)
_CHARGE = re.compile(
    r"\b(fee|surcharge|deposit|penalt|fined|recargo|multa|fianza|tasa)(?:s|y|ies)?\b"
)
# What someone in a story says: "Give me a refund" orders nobody at work.
_SPEECH = re.compile(r'"[^"]*"')
# What someone wonders, or is able to perceive, permits nothing.
_NO_PERMISSION = re.compile(
    r"\b(?:whether|asks? (?:you )?if|pregunta si)\b[^,;:]*"
    r"|\b(?:can(?:not|'t)?|pued\w+) (?:see|hear|smell|feel|read|find|ver|oir|oler|leer)\b"
)


def lays_down(sentence: str) -> bool:
    said = _NO_PERMISSION.sub("", fold(sentence))
    if is_question(said):
        # What it takes for granted, before it starts to ask.
        said = said[: max(0, *(said.rfind(mark, 0, said.rfind("?")) for mark in '"¿;,'))]
    return bool(_OBLIGES.search(said) or _COMMANDS.search(_SPEECH.sub('""', said)))


def charges(sentence: str) -> list[str]:
    """Its words for something to pay, which make a rule even with no figure."""
    return _CHARGE.findall(fold(sentence))


def is_question(sentence: str) -> bool:
    return fold(sentence).rstrip("\"').").endswith("?")
