"""How Spanish marks a rule."""

import re

from skillnet.authoring.rules.signs import Signs, listed, pattern

_REGULAR = """abrir aceptar acudir ajustar alejar almacenar anotar apagar aplicar asegurar avisar
    apartar ayudar bloquear cambiar colocar completar comunicar conectar confirmar conservar
    consultar contactar controlar cortar cubrir cumplir dejar depositar desconectar desechar
    desenchufar desinfectar eliminar emplear enjuagar entregar enviar escribir esperar etiquetar
    evacuar evitar explicar hablar mirar firmar guardar identificar indicar informar inspeccionar
    lavar leer levantar limpiar llamar llevar manipular marcar notificar observar preguntar preparar
    presentar procurar pulsar quitar realizar registrar rellenar respetar retirar revisar secar
    separar solicitar sujetar tapar tirar tocar tomar trabajar usar utilizar vaciar verificar
    vigilar"""
_IRREGULAR = """haga haz ponga pon mantenga manten tenga ten siga sigue cierre cierra compruebe
    comprueba pida pide mida mide recoja recoge proteja protege detenga deten vaya salga diga
    recuerde recuerda encienda enciende sustituya sustituye elija elige permanezca permanece
    devuelva devuelve vuelva vuelve atienda atiende dirija ofrezca repita repite caliente friegue
    diselo daselo dile digale"""
_SPELLING = {"c": "qu", "g": "gu", "z": "c"}


def _commands(infinitive: str) -> tuple[str, str]:
    """To "tú" and to "usted"."""
    root = infinitive[:-2]
    if infinitive.endswith("ar"):
        return f"{root}a", f"{root[:-1]}{_SPELLING.get(root[-1], root[-1])}e"
    return f"{root}e", f"{root}a"


_COMMANDS = listed(_IRREGULAR).union(*map(_commands, _REGULAR.split()))
_NO_VERBS = listed("""alquiler ante anteayer auxiliar ayer azucar bienestar cada cancer caracter
    celular cualquier contra cuya dolar donde durante desde entre ella era esa escolar ese esta
    estandar este existe familiar fue fuera hacia hasta hogar incluye contiene lider lugar malestar
    mediante militar mujer nunca ahora otra para particular placer popular porque aunque primer
    puede que regular sea siempre significa similar sobre solar taller tercer tiene titular toda una
    ofrece permite describe define representa proporciona requiere nota""")
_OBJECTS = listed("el la los las un una su sus tu tus siempre todo toda todos todas cualquier")
_OPENING = re.compile(r"(no |nunca )?(?:(?:se|te|l[oae]s?) (?=\w+[ae]s?\b))?([a-z]+),? (\S+)")
_INFINITIVE = re.compile(r"[a-z]+[aei]r(?:se|te|l[oae]s?)?|ir")
_ENDING = re.compile(r"n?(?:se|te|l[oae]s?)?$")


def _opens_with_command(text: str) -> bool:
    if not (opening := _OPENING.match(text)):
        return False
    negated, verb, following = opening.groups()
    # "Se lava" and "la marca" are no commands, while "no se lave" is.
    if verb in _NO_VERBS or (opening.start(2) and not negated):
        return False
    if _INFINITIVE.fullmatch(verb):
        return True
    forms = {verb, _ENDING.sub("", verb), verb.removesuffix("s") if negated else verb}
    if forms & _COMMANDS:
        # "Cierre de caja" opens with a noun.
        return bool(negated) or verb.endswith(("se", "te")) or following not in ("de", "del")
    inflected = any(len(form) > 3 and form.endswith(("a", "e")) for form in forms - _NO_VERBS)
    if negated:
        return inflected and verb not in ("obstante", "solamente", "todas", "existen")
    return inflected and verb[-1] in "ae" and not verb.endswith("mente") and following in _OBJECTS


SPANISH = Signs(
    binding=pattern(r"""\b(?:deb(?:e|es|en|emos|era|eras|eran|eremos|a|an)|(?:tiene[ns]?|tenemos
        |tendra[ns]?|hay|habra) que|(?:ha|han|has|habra|habran) de|prohib\w+|obligatori\w+
        |obligad\w+|obligacion de|nunca|jamas|exige[n]?|requiere[n]?
        |es (?:necesario|preciso|imprescindible)
        |sera[n]? (?:necesari|precis)\w+|no (?:se )?(?:puede[ns]?|podra[ns]?|permite[n]?|admite[n]?)
        |no (?:esta|estan|estara) (?:permitid|autorizad)\w+|(?:es|sera|son|seran) responsab\w+
        |en ningun caso|bajo ningun\w?|solo (?:\w+ ){0,5}(?:puede|podra)n?
        |se (?:l[oae]s? )?(?!espera|considera|genera|prepara|separa|repara|declara|compara|opera
        |supera|tira|retira|mira|altera|recupera|libera|aclara)\w+[aei]ran?|se \w+dran?)\b
        |^siempre\b(?! que)"""),
    guiding=pattern(r"""\b(?:deberia\w*|conviene|se (?:recomienda|aconseja|permite)|exent[oa]s?
        |es (?:\w+ )?(?:importante|recomendable|aconsejable|conveniente|esencial|fundamental)
        |(?:tiene[ns]?|tendra[ns]?) derecho|estan? permitid\w+|no (?:se )?aplica\w*
        |(?:solo|unicamente) (?:si|cuando|con)|especial atencion
        |(?:puede|podra)n?\b[^.]{0,120} (?:siempre que|a condicion de))\b
        |^(?:el|la|los|las|todo|toda|todos|todas|cada) (?:\w+ ){1,5}(?:\w{3,}[aei]ran|\w+dran?
        |\w{2,}(?:iz|ic|ev|is|eg|unic|orm|ent|rob|pi)ara)\b"""),
    custom=pattern(r"""\bsiempre\b(?! que)|^(?:nadie|ningun\w?|cada|quien|todo lo que|lo que siga)\b
        |\b(?:solo|no) (?:se|l[oa]s?) \w+[ae]n?\b|\bno valen?\b
        |\bse (?:l[oae]s? )?(?:cuenta|apunta|anota|registra|comunica|firma|comprueba|revisa|guarda
        |conserva|almacena|coloca|devuelve|limpia|lava|friega|desinfecta|desecha|tira|entrega)n?\b
        |\b(?:encargad[oa]|responsable|supervisora?|jef[ea]|operari[oa]|cajer[oa])\b[^,.]{0,20}
        [ ](?:firma|comprueba|decide|autoriza|anota|revisa|lee|escribe|vuelve a|se lleva)\b"""),
    aim=pattern(r"(?:objet(?:iv)?os?|finalidad|proposito|mision|razon(?: \w+)?|justificacion)\W*$"),
    alarm=pattern(r"""^\W*(?:advertencia|atencion|peligro|precaucion|importante|cuidado|aviso)
        (?: ?[:!.-]| con\b)"""),
    causing=pattern(r"""\b(?:(?:puede|podria|podra)n? (?:\w+ ){0,2}(?:causar|provocar|producir
        |ocasionar|dar lugar|suponer|contaminar|matar|explotar)|causan?|provocan?
        |(?:es|son) (?:\w+ )?(?:peligros|toxic|inflamable|ilegal)\w*)\b"""),
    injury=pattern(r"""\b(?:peligr|riesgo|lesion|amputa|incendio|fuego|quemadura|toxic|intoxica
        |venen|emergencia|evacua|contamina|alerg|intoleranc|seguridad|mortal|muerte|accident
        |electrocu|descarga electrica|explosi|inflamable|infec|desinfec|bacteri|higien|salubridad
        |herida|atrapamiento|resguardo|epis?\b|guantes|casco|mascarilla|arnes|primeros auxilios
        |asfixia|violencia|cuchill|lav\w+ (?:\w+ )?manos|derrame|resbal|quimic|inconsciente
        |caducidad|caducad|nevera|refrigera|pereceder|levantar)"""),
    loss=pattern(r"""\b(?:ilegal|ley\b|leyes|legal|sancion|multa|fraude|soborno|disciplinari|despido
        |delito|infracci|incumpl|discrimina|acoso|confidencial|contrasena|datos personales
        |privacidad|robo|abuso|discapacidad|alcohol|tabaco)"""),
    figure=pattern(r"""[$€£] ?\d|\d ?(?:%|°|€|\$)|(?:\d|\b(?:dos|tres|cuatro|cinco|seis|siete|ocho
        |nueve|diez|once|doce|quince|veinte|treinta|cuarenta|cincuenta|sesenta|noventa|cien|media))
        \)? ?(?:por ciento|segundos?|minutos?|min|horas?|dias?|semanas?|mes|meses|anos?|grados?|kg
        |kilo\w*|mg|gramos?|litros?|ml|[mck]m|\w*metros?|voltios?|bar|bares|rpm|ppm|dba?|dolares
        |euros?|veces|toneladas?)\b|\d ?[gmlvh]\b(?!\.\w|-)|\b\d{1,2}:\d\d\b
        |\b(?:al menos|como (?:minimo|maximo)|(?:mas|menos|maximo|minimo|limite|plazo) de|hasta
        |(?:superior|inferior)(?:es)? a) (?:\d|(?:dos|tres|cuatro|cinco|seis|diez)\b
        |una? (?:hora|dia|semana|mes|ano|minuto|metro)\b)
        |\b(?:menor|mayor)(?:es)? de \d|\buna vez (?:al|a la|por|cada)\b"""),
    story=pattern(
        r"\b(?:fue|fueron|estaba|habia|tuvo|sufrio|fundad[oa]|(?:en|desde) (?:19|20)\d\d)\b"
    ),
    pointer=pattern(r"""^\W*(?:(?:vease|vea|ver|visite)\b|fuentes?:|(?:figura|tabla) \d
        |para (?:obtener )?mas (?:informacion|detalles))"""),
    exception=pattern(r"""^\W*(?:sin embargo|no obstante|pero|salvo|excepto|excepcion\w*|a menos que
        |a no ser que|de lo contrario|en caso contrario|si no,|en su lugar|la unica excepcion
        |se exceptua\w*|solo (?:si|cuando|entonces))(?!\w)
        |^(?:est[aeo]s?|ello)\b.{0,60}\b(?:aplica|incluye|afecta|rige)
        |\b(?:estan?|quedan?) (?:exent|excluid|exceptuad)"""),
    exempting=pattern(r"\b(?:exent[oa]s?|exencion|eximi\w+|se (?:permite|admite) una excepcion)\b"),
    leaning=pattern(r"""^(?:est(?:o|os|as|e|a)(?! (?:prohibid|permitid|terminantemente|manual|guia
        |documento))|es[aeo]s?|dich[oa]s?|ell[oa]s?|ambos|tal(?:es)?|entonces|despues,|luego
        |a continuacion|con posterioridad|por (?:ello|eso|tanto|lo tanto|ejemplo)
        |en (?:es[te]e?|tal|estos|esos) casos?)\b|\b(?:para ello|hacerlo)\b"""),
    answer=pattern(r"^(?:r: |respuesta: |(?:si|no)[,.])"),
    condition=pattern(r"""\b(?:si|cuando|antes|despues|tras|mientras|durante|salvo|excepto|hasta
        |solo|en caso|al \w+[aei]r|no|nunca|evit\w+|un[oa] de|algun[oa] de)\b"""),
    forbidding=pattern(r"""(?:nunca|no|(?:lo )?que no (?:se debe |debes? |hay que )?hacer
        |evit(?:ar|a|e)|(?:\w+ )?prohibi\w+|no (?:se permite|esta permitido))\W*$"""),
    sequence=pattern(r"""\b(?:pasos?|procedimientos?|como|orden|secuencia|proceso|primero|luego
        |despues|finalmente)\b"""),
    collection=pattern(r"\b(?:normas|reglas|consejos|principios|practicas|habitos|politicas?)\b"),
    preamble=pattern(r"""(?:por favor|luego|despues|primero|ademas|tambien|siempre|solo|entonces|y
        |a continuacion|por ultimo|\w+mente|[\w ]{1,30}:),? (?!de )
        |(?:si|cuando|antes|despues|tras|mientras|durante|una vez|en|al|para|ante|por|con)
        \b[^,]*, """),
    turn=pattern(r"(?:, (?:asi que|luego|pero)|[:;]) |^[^,]{1,25}, "),
    opens_with_command=_opens_with_command,
)
