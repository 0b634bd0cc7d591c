"""How English marks a rule."""

import re

from skillnet.authoring.rules.signs import Signs, listed, pattern

# Verbs that open instructions whatever follows them. Any other is known by its object's article.
_VERBS = listed("""accept add address adjust advise agree aim allow apply approach arrange ask
    assess assign attach attend avoid be begin bend block bring call cancel carry change check
    choose clean clear click close collect compare complete comply conduct confirm connect consider
    consult contact continue control cook cool coordinate correct count cover create cut de-energize
    define delete describe determine develop discard disconnect discuss disinfect dispose do
    document drain drive dry eliminate empty encourage enforce ensure enter equip escort establish
    evacuate evaluate examine explain fasten fill find finish fit follow get give go greet handle
    hold identify implement include inform insert inspect install instruct isolate keep know label
    learn leave let lift limit listen load locate lock log look lower maintain make mark measure
    minimize monitor move never notify observe obtain offer omit open operate organize pay perform
    place position prepare press prevent proceed prohibit protect provide pull push put read record
    reduce refer refrain refuse release remain remember remove repair repeat replace report request
    require respect respond restrict retain return review rinse run sanitise sanitize save secure
    seek select send separate serve set shut sign speak stand start stay stop store submit supervise
    switch tag take talk tell test think throw tie tighten train treat try turn unplug update use
    verify wait walk wash watch wear weigh wipe write""")
_NO_VERBS = listed("""a about above according across after against all almost along also although
    among an and another any are around as at because before behind below beneath beside between
    beyond both but by can could despite did during each either else even ever every except few for
    from given had half has he hence here how however i if in inside instead into is it just later
    less like many may maybe might more most much must near neither next no nor not note now of off
    often on once one only onto or other otherwise our out outside over overall per perhaps rather
    see shall she should since so some still such than that the then there therefore these they this
    those though through throughout thus to today together too toward twice under unless unlike
    until up upon via was we were what whatever when whenever where wherever whether which while who
    why will with within without would yes yet you your""")
_OBJECTS = listed("the a an your all any each every it them yourself both back away")
_OPENING = re.compile(r"([a-z][a-z-]*)(?:,| and| or|/[a-z]+)? ([^\s,.;]+)")
_INFLECTED = re.compile(r"(?:[aeiouy]\w*ing|[^e]ed|[^su]s|ly|est)$")
_MAIN_CLAUSE = pattern(r"""[,;:(]|\b(?:that|which|who|whose|if|when|whenever|where|while|until
    |unless|before|after|because|so|as|whether|what|how|why|sure|ensure|you|they|it|we)\b""")
_FINITE = pattern(r"""(?<!\bto)(?<!\band) (?:is|are|was|were|has|have|had|can|could|may|might
    |will|would|does|include|includes|consists?|means|provides|requires|allows|occurs?)\b""")


def _opens_with_command(text: str) -> bool:
    if not (opening := _OPENING.match(text)):
        return False
    verb, following = opening.groups()
    if verb not in _VERBS:
        return following in _OBJECTS and verb not in _NO_VERBS and not _INFLECTED.search(verb)
    if following in _OBJECTS:
        return True
    # "Test results are kept" and "Use of gloves" open with nouns.
    is_noun = following == "of" and verb != "dispose"
    return not (is_noun or _FINITE.search(_MAIN_CLAUSE.split(text, maxsplit=1)[0]))


ENGLISH = Signs(
    binding=pattern(r"""\b(?:must|mustn't|shall|never|prohibit(?:s|ed)?|forbid(?:s|den)?|banned
        |mandat(?:ory|es|ed)|compulsory|obliged|obligated|requires?|required|cannot|can't|can not
        |may (?:not|only)|not (?:be )?(?:allowed|permitted|acceptable|tolerated)|ha(?:ve|s) to
        |(?:is|are) (?:not to|to be|responsible for|expected to)|under no circumstances
        |responsibility (?:of|to)|no (?:one|\w+) may|only (?:[\w-]+ ){1,5}(?:may|can))\b
        |(?:^|[,;:] |\b(?:and|but|please) )(?:do not|don't|always)\b
        |^no (?:\w+ing|entry|food|access)\b"""),
    guiding=pattern(r"""\b(?:should|shouldn't|ought to|needs? (?:to|not)|be sure|make sure
        |(?:is|are) (?:\w+ )?(?:allowed|permitted|entitled|eligible|recommended|encouraged|advised)
        |(?:is|are) (?:\w+ )?(?:essential|important|necessary|vital|critical|imperative) (?:to|that)
        |exempt\w*|(?:do|does) not apply|not covered by|only (?:if|when|after|with)
        |may\b[^.]{0,120} (?:if|provided|as long as)
        |will (?:not )?be (?:disciplined|dismissed|charged|refused|reimbursed|paid))\b"""),
    custom=pattern(r"""\balways\b|^(?:nobody|no one) \w+s\b|\bdo(?:es)? not count\b
        |^(?:every|anyone|anything|whoever|whatever)\b|\b\w+ed only\b|\bonly (?:to|by)\b
        |\b(?:is|are|will be) (?:\w+ly |only |not |then )?(?:re)?(?:counted|recorded|reported|logged
        |written (?:in|on|down)|signed|checked|kept|stored|locked|approved|cleaned|inspected|worn
        |discarded|refunded|reimbursed|paid|labell?ed|escorted|submitted|thrown)\b
        |\b(?:supervisor|manager|lead|officer|cashier|operator|driver|employee|both of them)s?\b
        [^,.]{0,20} (?:sign|check|decide|approve|record|call|inspect|report|review|initial|look|take
        |make)s?\b(?! (?:of|are|is)\b)"""),
    aim=pattern(r"(?:purpose|objectives?|aims?|goals?|rationale|mission|learning objectives)\W*$"),
    alarm=pattern(r"^\W*(?:warning|caution|danger|important|attention|beware)(?: ?[:!.-]| of\b)"),
    causing=pattern(r"""\b(?:(?:can|may|could|will|might) (?:\w+ ){0,2}(?:cause|result|lead|occur
        |kill|injure|burn|explode|ignite|amputate|crush|contaminate|be (?:caught|pulled|fatal))
        |causes?|(?:is|are) (?:\w+ )?(?:dangerous|hazardous|toxic|flammable|unsafe|illegal))\b"""),
    injury=pattern(r"""\b(?:hazard|danger|injur|amputat|fires?\b|burn|scald|toxic|poison|emergenc
        |evacuat|contaminat|allerg|intoleranc|unsafe|safety|fatal|death|kill|accident|shock|crush
        |electrocut|explo[ds]|flammable|infect|disinfect|bacteri|hygien|saniti[sz]|lock(?:ed)? ?out
        |tag ?out|loto\b|guard|safeguarding|protective|ppe\b|goggles|gloves|helmet|respirator
        |harness|first aid|chok(?:e|ing)|suffocat|asphyx|drown|overdose|violence|blade|wound
        |wash (?:\w+ )?hands|spills?\b|slipper|lifting|chemical|unconscious
        |use-by|chilled|fridge|refrigerat|perishable)"""),
    loss=pattern(r"""\b(?:illegal|unlawful|laws?\b|legal(?:ly)?\b|penalt|fines?\b|fined|fraud|brib
        |disciplin|dismiss|terminat|prosecut|liab|lawsuit|violat|discriminat|harass|confidential
        |password|personal data|privacy|breach|theft|misuse|abuse|infring|disabilit
        |alcohol|tobacco|underage)"""),
    figure=pattern(r"""[$€£] ?\d|\d ?(?:%|°|€)|(?:\d|\b(?:one|two|three|four|five|six|seven|eight
        |nine|ten|eleven|twelve|fifteen|twenty|thirty|forty|fifty|sixty|ninety|hundred|half an?))
        \)?[ -]?(?:(?:business|working|calendar|consecutive|full|paid) )?(?:percent|per cent
        |seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?|months?|years?|yrs?|degrees?|kg|kilo\w+|mg
        |grams?|lbs?|pounds?|ounces?|oz|lit(?:re|er)s?|ml|gallons?|[mck]m|\w*met(?:re|er)s?|inch
        |inches|foot|feet|ft|miles?|mph|volts?|psi|bar|rpm|ppm|dba?|dollars?|euros?|times|ton(?:ne)?s?
        |[ap]\.?m)\b|\d ?[gmlv]\b(?!\.\w|-)|\b\d{1,2}:\d\d\b
        |\b(?:at least|at most|(?:more|less|fewer) than|up to|(?:maximum|minimum|limit) (?:of|is)
        |exceeds?) (?:\d|(?:two|three|four|five|six|seven|eight|nine|ten)\b)
        |\b(?:aged?|under|over) \d\d\b(?![,.]?\d)|\b(?:once|twice) (?:a|per|every)\b"""),
    story=pattern(r"""\b(?:was|were|had|did|ago|(?:in|since) (?:19|20)\d\d|founded
        |\w+ed (?:his|her))\b"""),
    pointer=pattern(r"""^\W*(?:(?:please |also )?(?:see|refer to|visit|go to:? http)\b|sources?:
        |for (?:more|further|additional) (?:information|details)
        |(?:figure|table) \d+\b(?! \w+s\b))"""),
    exception=pattern(r"""^\W*(?:however|but|except|exceptions?|unless|otherwise|nevertheless|instead
        |the (?:only|one|sole) exception|an exception|if (?:not|so)|failing that|provided that
        |even (?:if|so|then)|only (?:if|when|then))\b
        |^(?:this|that|these|it|they)\b.{0,60}\b(?:appl(?:y|ies)|includes?|exempt|waived|except)
        |\b(?:is|are) (?:exempt|excepted|an exception|the exception)\b"""),
    exempting=pattern(r"""\b(?:exempt(?:ed|ion)?|waived|(?:exception|waiver) (?:is|may be|can be)
        [ ](?:allowed|permitted|made|granted))\b"""),
    leaning=pattern(r"""^(?:it(?! is (?:\w+ ){1,3}(?:to|that)\b)|its|they|their|he|she|that|those
        |this(?! (?:manual|guide|policy|document))|these|such|both|then|or|therefore|thus|so
        |as a result|for (?:example|instance|this reason)|in (?:this|that|these|such|which)
        |(?:if|when|once) (?:it|they|this|that))\b|\bthe latter\b
        |^(?!.+\b(?:unless|if|when|until) (?:\w+ ){1,4}to do so).*\bdo(?:ing)? (?:so|this)\b
        |^(?:\w+ ){1,3}(?:it|them)\b(?! is)"""),
    answer=pattern(r"^(?:a: |answer: |(?:yes|no)[,.])"),
    condition=pattern(r"""\b(?:if|when|whenever|before|after|while|during|unless|until|except|only
        |in (?:case|the event)|not|no|never|avoid|either|one of|any of|\w+n't)\b"""),
    forbidding=pattern(r"""(?:don'?ts?|do not|never|(?:what|things) (?:not to do|to avoid)|avoid
        |(?:prohibited|forbidden|banned)(?: \w+)?|not (?:allowed|permitted))\W*$"""),
    sequence=pattern(r"""\b(?:steps?|procedures?|how to|in (?:this )?order|sequence|process|first
        |then|next|finally)\b"""),
    collection=pattern(r"\b(?:rules|tips|principles|practices|guidelines|polic(?:y|ies))\b"),
    preamble=pattern(r"""(?:please|then|first|next|finally|also|now|always|only|just|so|but|and
        |instead|however|otherwise|(?!apply|comply|supply|reply)\w+ly|[\w ]{1,30}:),?[ ]
        |(?:if|when|whenever|where|before|after|while|during|once|unless|in|at|on|for|to|as|upon)
        \b[^,]*, """),
    turn=pattern(r"(?:, (?:so|then|but)|[:;]) "),
    opens_with_command=_opens_with_command,
)
