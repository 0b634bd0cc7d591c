"""How a rule is said in English, and how it is denied or excused."""

from skillnet.authoring.from_source.english_swaps import DEALT, NARROWINGS, PERSON, SWAPS
from skillnet.authoring.from_source.grammar import (
    Grammar,
    Wording,
    counted,
    excuse,
    named,
    pattern,
    rewrites,
)

_PURPOSE = r"""(?:in order )?to (?:prevent|avoid|ensure|reduce|protect|minimi[sz]e|eliminate|promote
    |reinforce|make sure)\b"""
# What a duty demands, by the root of its verb.
_DONE = r" ?(?:always |be )?(?:\w+ly )?(?:{})(?:e|y|ed|ied|en|ted|ged)?\b"
# The first words of a note such as "Safety boots required", and its last.
_NOTED = r"""(?!.*\b(?:is|are|was|were|be|been|not?|as|if|when|where|unless|only|the|an?|and|or)\b)
    (?:[\w-]+ ){0,3}"""
_STATUS = "mandatory|compulsory|required|prohibited|forbidden"

ENGLISH = Grammar(
    padding=(
        pattern(r"""\ ?\((?:e\.g\.|for example|such as|see|figure|table|§|discussed|also known)
            (?:[^()]|\([^()]*\))*\)"""),
        pattern(r"""^(?:(?:however|also|additionally|in addition|similarly|likewise|therefore|thus
            |furthermore|moreover|finally|of course|indeed|obviously|still|in fact|again
        |remember|in any case|instead
            |consequently|as a result|for example|for instance|so),|(?:note|controls?):|but
        |and) """),
        pattern(rf"^{_PURPOSE}[^,]*, (?![^,]*,? (?:and|or) [^,]*,)"),
        # A thing that is named in full needs no pointing at.
        pattern(
            r"\b(?:these|such) (?!as\b|an? |that\b)(?=(?:[\w-]+(?<![^s]s) ){1,3}\w{4,}s\b(?<!ss))"
        ),
        pattern(r"(?<=[a-z]s) §+ ?[\d.]*\d(?:(?:,| and) [\d.]*\d)*"),
        pattern(r"^(?:pursuant to|under) section .*\bAct, "),
        pattern(r"\b(?:can and|also|still) (?=must|should|shall)"),
        pattern(r"(?:(?<=must)|(?<=should)|(?<=shall))(?: also|, for instance,?)"),
        pattern(r"""(?<=\w),? (?:in accordance with|according to|under) (?:the Control of [^.]*, )?
            \d+ CFR [\d.]+(?:\(\w+\))*(?:, standard)?(?=\.$)"""),
        pattern(
            r",? (?:e\.g\.|for example|using (?:\w+ )?(?:language|words) such as),? “.*(?=\.$)"
        ),
    ),
    restatements=rewrites(
        (
            r"^(?:in order )?for (?:these )?([\w -]+?) to [^,]*, (?:they|it)(?= must| should)",
            r"\1",
        ),
    ),
    reason=pattern(rf"""(?:(?<!\bjust),? because\b|(?<!enough)(?<!\bas)(?<!designed)(?<!\bused)
        (?<!\bneed)(?<!needs)(?<!\bhave)(?<!\bhas)(?<!\bhow)(?<!sure)(?<!required)(?<!\band)
        (?<!\bor),?[ ]{_PURPOSE}|[—–] ?this (?:could|can|may)\b)
        (?:(?!\b(?:if|when|unless|must|should|but)\b)[^;])*
        (?=\.$)"""),
    dangling=pattern(r"""^(?:it(?! is (?:\w+ ){1,3}(?:to|that)\b)|its|they|their|he|she|that|those
        |such|others?|another|both|still|otherwise|then|here|or|alternatively|each of|yes|no,
        |(?:if|when|once) (?:so|not|it|they|requested|the (?:response|answer))|even so|no other
        |if you do(?: that)?(?=,))\b
        |\b(?:this|these|such(?! as| that| a way)|those(?! who| that| with| identifying)|the latter
        |the former|the (?:offer|response|answer|problem)(?=[,.])
        |(?<!to )do so|doing so|that (?:case|way)|the same (?:way|procedures?))\b
        |^(?:[\w’']+ ){1,3}(?:it|them)\b(?! is)|^(?:for|in|with|on) [^,]*, (?:they|it)\b"""),
    orphan=pattern(r"""^(?:(?!\b(?:\w{3,}s|people|staff|personnel|\w+(?:one|body)|and)\b).)*
        \b(?:them|they|their)\b"""),
    aside=pattern(r"""\b(?:(?:figure|table|appendix|chapter|page|slide)s? (?:\w-)?\d+
        |this (?:document|publication|guide|manual|booklet|section|chapter|slide|example|page)
        |(?:listed|discussed|shown|described|see|examples?|guidelines) (?:below|above|previously)
        |the following|as follows|for (?:more|further|detailed|additional) information|(?-i:I)|my
        |approximately|about \d+(?= ?%| percent)|\d+,\d{3},(?!000)\d{3}|estimated
        |on average|million|survey|study|studies|found that
        |it should be noted|an example
        |our (?:mission|vision|values)|may or may not)\b|^(?:see|read more|remember|suppose
        |imagine|give an example|many|most|some)\b"""),
    sample=pattern(r"""\b(?:(?:don[’']t|do not) (?:say|write)|(?:dense|original|sample) text
        |case (?:history|study)|statistics|(?:bad|poor) example|(?:active|passive) voice)\b
        |^(?:before|wrong|incorrect|original|instead of|examples?)\W*$
        |\b(?:consider|compare|here[’']s|here is|look at|read)\b[^.]*\b(?:sentence|paragraph|passage
        |wording|definition|example|version|text)\b[^.]*:$"""),
    remarks=pattern(r"advantages|limitations|benefits|drawbacks|^(?:pros|cons)$"),
    ban=pattern(rf"""\b(?:(?:must|shall|should) (?:not|never)|may never|(?:must|should)n[’']t
        |(?:{PERSON})(?:may not|cannot|can[’']t)|(?:may not|cannot|can[’']t)(?= {DEALT})
        |(?:is|are) (?:\w+ly )?(?:prohibited|forbidden|banned|not (?:allowed|permitted)))\b
        |^(?:nobody|no one) (?:may|must|should|shall)\b"""),
    duty=pattern(rf"""\b(?:must|shall|should|(?:{PERSON})ha(?:ve|s) to
        |(?<!may )(?<!not )(?<!n[’']t )(?<!also )(?<!to )(?:will )?(?:needs? to|ha(?:ve
        |s) to(?= be ))
        |(?:is|are) (?:required|mandatory|compulsory|responsible for)
        |requires(?= (?:you|\w+s) to\b| the \w+ing\b| that\b))(?:(?: still)? always)?\b"""),
    permission=pattern(
        r"\b(?:may|can|options|(?:is|are) (?:allowed|permitted|entitled|acceptable))\b"
    ),
    notes=rewrites(
        (rf"({_NOTED}\w*[^su\W]s) ({_STATUS})\.", r"\1 are \2."),
        (rf"({_NOTED}\w+) ({_STATUS})\.", r"\1 is \2."),
        (r"(?:[\w/]+ ){1,3}(?:is|are) responsible for the \w+(?: and \w+)?\.", r"\g<0>"),
    ),
    vague=pattern(r"""\ ?(?:first )?(?:consider|think|understand|know|be aware|be able|keep in mind
        |take into account|look at|recogni[sz]e|make assumptions|try to|feel|forget|hesitate|worry
        |waste|complicate|confuse|just|be (?:afraid|intimidated|tempted))\b"""),
    unmeasured=pattern(r"\b(?:sufficient|adequate|suitable)\b"),
    platitude=pattern(r"""§|\bC\.?F\.?R\b|\b(?:comply|accordance) with (?:[\w-]+ ){0,4}(?:polic
        |laws?\b
        |regulations|(?-i:standards))"""),
    advice=pattern(r"should"),
    occasion=pattern(
        r"(?:if|when|whenever|before|after|while|during|unless|in case|in the event)\b"
    ),
    joined=pattern(r"""(?:; (?!however|but)(?:and )?|,? and )
        (?=(?:(?!who|that|which|they|it )[\w’'/-]+ ){1,4}(?:must|should|shall|needs? to)\b)"""),
    announcement=pattern(r""",? ?\b(?:follow|take|do|use) (?:these|the following) steps
        (?: in (?:this )?order)?|,? (?:act )?in this order"""),
    headless=pattern(r"(?:now |also )?(?:requires|mandates|must|should|shall)\b"),
    condition=pattern(r"""\b(?:if|when|whenever|where|wherever|whether|while|because|since|unless
        |until|once|so that|so|although|though|what|how|why|as(?= you))\b"""),
    relative=pattern(
        r"(?<!, )\b(?:that|which|who)(?: (?:you|they|we|it|(?:the|an?) \w+))?(?: also)? $"
    ),
    boundary=pattern(rf"""[;:—–]|\b(?:if|when|whenever|where|wherever|whether|while|because|unless
        |until|so|(?<!sure )that|which|who|whose|before|after|prior to|except|without|but|not
        |rather than|instead of|to (?:prevent|avoid|ensure|protect|determine)|{_PURPOSE})\b"""),
    finite=pattern(r"\b(?:must|shall|should|may|can|will|is|are|ha(?:s|ve)|needs? to|do|does)\b"),
    unliftable=pattern(r"""\b(?:unless|ever|either|neither|nor|not|never|but|too|so|at all
        |under any|instead|rather|even)\b|n[’']t\b|, (?:you|it|they)[’']"""),
    undeniable=pattern(
        r"\b(?:unless|except|either|neither|rather than|instead|only|even)\b|, (?:but|not) "
    ),
    unfinished=pattern(r"""\b(?:must|shall|should|not|never|always|to|from|that|for|with|of|by|on
        |be|are|is|then)$"""),
    open_list=pattern(r"""\b(?:(?:one|any|some) of|either|some|examples?|such as|may|could|can
        |includ\w+|frequent|common)\b"""),
    faults=pattern(r"""\b(?:inadequate|ineffective|improper\w*|unsafe|causes?|mistakes?|errors?
        |failures?|avoid|not|never|\w+n[’']t|prohibited|forbidden|banned|occurs?|violations?)\b"""),
    excepting=pattern(r",? \b(?:except(?: for)?|other than|excluding|but not):$"),
    elaboration=pattern(
        r"""(?:,? \b(?:namely|that is|and (?:\w+ )?products|except|such as|including)\b| \(
        | [–—-] |:).*"""
    ),
    allergens=pattern("allerg|intoleranc"),
    other_foods=named("""strawberries, tomatoes, maize, garlic, kiwi fruit, rice, mushrooms, cocoa,
        onions, lentils, citrus fruit, sunflower seeds, brewer’s yeast, honey, peaches"""),
    ordinal=pattern(r"^(?:first|second|third|then|next|finally|lastly|afterwards|after that),? "),
    swaps=SWAPS,
    narrowings=NARROWINGS,
    conjunction=pattern(r",? and (?!/|or\b|so\b|then\b|the like|the rest|\d)"),
    reversals=rewrites(
        (r"(?:(?:must|shall|should|may) (?:not|never)|(?:must|should)n[’']t)", "may"),
        (r"cannot|can[’']t", "can"),
        (r"(?:nobody|no one) \w+", "anyone may"),
        (r"(is|are) (?:\w+ly )?(?:banned|forbidden|prohibited|not \w+)", r"\1 allowed"),
        (r"(?:must|shall|(?:will )?(?:needs?|have|has) to)(?: always)?", "need not"),
        (r"(is|are) (?:mandatory|compulsory)", r"\1 optional"),
        (r"(is|are) (required|responsible for)", r"\1 not \2"),
        (r"requires", "does not require"),
    ),
    command_reversals=rewrites(
        (r"(?:do not|don[’']t|never) ", "you may "),
        (r"(?:always )?(?!do |don[’']t|never |always |be |only |please )", "you need not "),
        (r"(?:always )?(?!do |don[’']t|never |always |be |only |please )", "it is optional to "),
    ),
    excuses=(
        excuse(
            _DONE.format("report|notif|record|log|document|register|sign"),
            "unless the matter seems minor",
            "but only if a manager asks for it",
        ),
        excuse(
            _DONE.format("""inspect|check|test|verif|review|monitor|audit|evaluat|assess|supervis
                |confirm|maintain|flag"""),
            "unless all was well last time",
            "but only if a problem is suspected",
        ),
        excuse(
            _DONE.format("wash|clean|disinfect|saniti[sz]|rins|replac|chang"),
            "unless it was done earlier that day",
            "but only if the need is obvious",
        ),
        excuse(
            _DONE.format("""tell|told|inform|offer|explain|introduc|announc|describ|giv|read
                |identif|communicat|assist|ma[kd]e available"""),
            "but only if asked to",
            "except at busy times",
        ),
        excuse(
            _DONE.format("""install|guard|safeguard|equip|protect|enclos|cover|fit|train|supplement
                |retrofit"""),
            "unless the staff are experienced",
            "but only after an incident",
        ),
        excuse(
            _DONE.format("wear|worn|lock(?!ed)|disconnect|unplug|isolat"),
            "unless the job is very brief",
            "but only on long jobs",
        ),
        excuse(
            _DONE.format("allow|permit|admit|accept|respect"),
            "unless someone else objects",
            "but only with a manager’s approval",
        ),
        excuse(_DONE.format("prohibit|forbid"), "unless they are experienced"),
        excuse(_DONE.format("design|incorporat|construct"), "but only on new equipment"),
        excuse(
            r" (?:remove|eliminate|modify|make|provide|use alternative)\b",
            "but only after a complaint",
        ),
    ),
    discretion=pattern(
        _DONE.format("""tell|told|inform|offer|explain|introduc|announc|describ|giv|read|ask|identif
            |allow|permit|admit|accept|refer|mov|discuss|contact|call
            |leav|return|shar|send|sent|rel|point|assum""")
    ),
    opposites=rewrites(
        (r"(must|shall|should)(?: always)?", r"\1 not"),
        (r"should not", "should"),
        (r"do not |don[’']t ", ""),
        (r"(?:always )?", "do not "),
    ),
    dispensation=excuse(
        _DONE.format("""us|enter|remov|operat|open|leav|return|refund|exchang|sell|sold|tak|shar|mov
            |lift|go|plac|reach|adjust|park|stor|driv"""),
        "unless a supervisor allows it",
    ),
    repairs=rewrites(
        (r"\b(a)(?= (?:automatic|external|unlocked|unpaid|upper|active|anticlockwise))", r"\1n"),
        (r"\b(a)n(?= (?:manual|locked|paid|lower|passive|shared|flat|clockwise))", r"\1"),
        (r"\bonly some (?=the |your |their )", "only some of "),
        (r"\bis allowed from\b", "is not barred from"),
        (r"\bare allowed from\b", "are not barred from"),
    ),
    numbers=counted(
        "two three four five six seven eight nine ten", twelve=12, twenty=20, thirty=30
    ),
    unit=pattern(r"""\ ?(?:%|°[CF]?|€)|\ (?:(?:business|working|calendar|consecutive|full) )?
        (?:percent|per cent|(?:second|minute|hour|day|week|month|year|yr|degree|kilo\w*|gram|pound
        |lb|ounce|lit(?:re|er)|gallon|\w*met(?:re|er)|mile|volt|dollar|euro|time|word|sentence
        |level|tonne|ton)s|inch(?:es)?|feet|[km]?g|ml|[mck]?m|mph|psi|bar|rpm|ppm
        |dba?)(?![\w/])"""),
    ceiling=pattern(r"""\b(?:within|up to|at most|below|under|(?:less|fewer|lower|shorter) than
        |every
        |after|maximum(?: \w+)?(?: of| is)?|limit(?:ed)? (?:of|to|is)) $|[<≤] ?$
        |^ or (?:less|fewer|below|lower|colder)"""),
    floor=pattern(r"""\b(?:at least|above|over|(?:more|\w+er) than|exceeds?
        |minimum(?: \w+)?(?: of| is)?
        |for) $|[>≥] ?$|^ (?:or (?:more|above|over|\w+er)|in advance|before|prior|notice)"""),
    comparison=pattern(r"""\b(?:above|over|under|below|(?:more|less|\w+er) than) $
        |^ or (?:more|less|above|over|below|\w+er)"""),
    keeping=pattern(r"""\ ?(?:always )?(?:be|stay|remain|keep|store|hold|maintain|cool|chill|heat
        |cook|set|stand|last|limit|have)\b(?! (?:report|check|approv|record|sign)ed)"""),
    wording=Wording(
        never="Never {action}",
        listed="The list “{name}” covers: {member}.",
        unlisted="The list “{name}” leaves out: {member}.",
        allergen="The manual’s list of allergens includes: {member}.",
        no_allergen="The manual’s list of allergens does not include: {member}.",
        earlier="{name}: “{one}” comes before “{other}”.",
        later="{name}: “{one}” comes after “{other}”.",
        order="{name}: put the steps in order.",
        which_figure="Which figure does the manual give? {sentence}",
        type_figure="Type the figure that the manual gives. {sentence}",
        which_statement="Which of these agrees with the manual?",
    ),
)
