"""How a rule is said in English, and the mistakes that people make with one."""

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

_THE = r" (?:the|an?|your|their|its|each|any)\b"
_PURPOSE = r"""(?:in order )?to (?:prevent|avoid|ensure|reduce|protect|minimi[sz]e|eliminate|promote
    |reinforce|make sure)\b"""
_SUPERIOR = r"(?:\w+ )?(?:supervisor|manager|foreman|warden|officer)"
# What "cannot" and "may not" forbid. Elsewhere they say what is impossible or unsure.
_PEOPLE = "you we staff employee employees workers customers visitors drivers managers"
_PERSON = "|".join(rf"(?<=\b{who} )" for who in _PEOPLE.split())
_DEALT = r"""be (?:used|exchanged|returned|refunded|sold|shared|transferred|carried|claimed|changed
    |cancell?ed|stored|left|taken|given|worn|removed|served|paid|accepted|refused)\b"""
# What an exemption lets someone do.
_EXCUSED = r"(?:avoid|skip|omit|be (?:skipped|omitted|waived|\w+ed without))\b"
# Not in a clause that only describes: "rollers that do not need access".
_OWN = r"(?<!that )(?<!which )(?<!who )"
# What a duty demands, by the root of its verb.
_DONE = r" ?(?:always |be )?(?:\w+ly )?(?:{})(?:e|y|ed|ied|en|ted|ged)?\b"
_FIT = r"(?:(?:\w+ly )?(?:trained|qualified|authori[sz]ed|licensed|certified)(?:,| and)? )+"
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
        |(?:{_PERSON})(?:may not|cannot|can[’']t)|(?:may not|cannot|can[’']t)(?= {_DEALT})
        |(?:is|are) (?:\w+ly )?(?:prohibited|forbidden|banned|not (?:allowed|permitted)))\b
        |^(?:nobody|no one) (?:may|must|should|shall)\b"""),
    duty=pattern(rf"""\b(?:must|shall|should|(?:{_PERSON})ha(?:ve|s) to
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
    swaps=(
        swap(
            r"(to|with|in|by|on) ((?:[\w-]+ ){0,4}[\w-]+), not \1 (?!their|his|her|its)([^,.]+)",
            r"\1 \3, not \1 \2",
            "main",
        ),
        swap(
            r"to ((?:[\w-]+ ){0,3}[\w-]+), not to (?:their|his|her|its) ([^,.]+)",
            r"to the \2 of \1, not to them",
            "main",
        ),
        swap(
            r"""be (\w+ed [^,]+), not (?:simply |just )?
                ((?:\w+ed|laid|left|put|thrown) [^,.]+)(?=\.)""",
            r"be \2, not \1",
            "main",
        ),
        swap(r"can (.*, but [^,]*) cannot(?=\.)", r"cannot \1 can", "main"),
        swap(
            rf"(?:{_PERSON})may(?! not| never| only| also| need| have| be| find| require)",
            "must not",
            "main",
        ),
        swap(rf"may(?= {_DEALT})(?!.*\b(?:only|unless|must)\b)", "must not", "main"),
        # An exemption loses its condition. Both forms then permit, so permitting is no sign.
        swap(
            r"((?:may|can|not (?:necessary|required))\b.*?),? (?:provided that|as long as)",
            r"\1, whether or not",
            "main",
        ),
        swap(rf"((?:may|can) {_EXCUSED}.*?),? if(?!.*\bnot\b)", r"\1, whether or not", "main"),
        swap(
            r"((?:may|can) be used\b.*?) (?:if|when|where) ([^,;]+ (?:is|are)) not(?= feasible)",
            r"\1 even where \2",
            "main",
        ),
        # A relief is denied, so that the stricter statement is not always the right one.
        swap(
            r"(?:may|can) be (exempt|acceptable|granted)(?!.*\b(?:if|when|only)\b)",
            r"can never be \1",
            "main",
        ),
        swap(rf"(?:{_PERSON})may need to", "never need to", "main"),
        swap(rf"{_OWN}do not (require|need|have to)", r"\1", "main"),
        swap(rf"{_OWN}does not (require|need)", r"\1s", "main"),
        swap(r"need not", "must", "main"),
        swap(r"(is|are) not (required|necessary)(?!.*\bprovided\b)", r"\1 \2", "main"),
        swap(r"(is|are) (?:optional|voluntary)", r"\1 mandatory", "main"),
        swap(r"either ((?:[\w-]+ ){1,4})or", r"both \1and", "duty"),
        swap(r"(\w+ly), not (\w+ly)", r"\2, not \1", "main"),
        swap("(is|are) (allowed|permitted)(?!.*\\bonly\\b)", r"\1 not \2", "main"),
        swap("(?<=, )not even", "except", "anywhere"),
        swap(
            "(?<=, )(?:and )?never(?= (?:an?|the|by|with|in|on|over|under|from|to) )",
            "or",
            "anywhere",
        ),
        swap("always(?<!^always)", "never", "custom"),
        swap("never(?<!^never)(?<!, never)", "sometimes", "custom"),
        swap("unless", "even if", "anywhere"),
        swap("(?<!but )only (?:if|when)", "unless", "anywhere"),
        swap("only after", "even before", "anywhere"),
        swap("(?:even (?:if|when|where)|especially (?:if|when))", "except when", "anywhere"),
        swap("except (if|when|where|during|in|at|on)", r"even \1", "anywhere"),
        swap(
            "(?<=, )except(?: for)?(?! (?:if|when|where|during|in|at|on|as|that|to) )",
            "including",
            "anywhere",
        ),
        swap(
            r"((?:not covered|exempt|allowed|permitted|may)\b.* if .*) and if",
            r"\1 or if",
            "anywhere",
        ),
        swap("(is|are) not covered by", r"\1 covered by", "main"),
        swap("(is|are) exempt from", r"\1 subject to", "main"),
        swap("does not apply to", "also applies to", "main"),
        swap(r"(?<! or )(?:before|prior to)(?! or | and | \d|[.,])", "after", "occasion"),
        swap(
            rf"(?<! or )(?<!look )(?<!only )after(?! the fact)(?={_THE}| \w+ing\b| use| you)",
            "before",
            "occasion",
        ),
        swap(rf"only by {_FIT}\w+s", "by any member of staff", "anywhere"),
        swap(rf"only {_FIT}(\w+)(?= (?:may|can|should|to)\b)", r"even untrained \1", "anywhere"),
        swap(
            rf"(by|to|tell|notify|inform|call) (?:the|your|a) {_SUPERIOR}(?![’'])",
            r"\1 any colleague",
        ),
        swap("^employers(?= (?:must|should|shall|need))(?!.*employee)", "employees", "anywhere"),
        swap(r"(\w+ \w+) first, then (\w+ \w+)(?=[.,])", r"\2 first, then \1", "duty"),
        swap("both hands", "only one hand"),
        swap(
            r"(?<=[.,] )immediately(?=[.,])|immediately(?=[.,;]| to\b)|at once|without delay",
            "within a week",
        ),
        swap("at all times", "only at busy times"),
        swap("free of charge", "for a small fee", "anywhere"),
        swap("on a regular basis|regularly(?=[.,;])", "only after a complaint"),
        swap("(?:each|every) (day|shift|morning|night|week|month|year)", r"every other \1", "said"),
        swap(r"(turn|switch)(ed)? off(?! and)", r"\1\2 on"),
        swap(r"(be|is|are|kept|stay|remain|left) (?:closed|shut)(?! by| down| off)", r"\1 open"),
        swap(r"(be|is|are|kept|stay|remain|left) open", r"\1 closed"),
        *opposites("hourly>daily, daily>weekly, weekly>monthly, monthly>yearly", "said"),
        *opposites(
            "quarterly>yearly, annually>monthly, yearly>monthly, paid leave/unpaid leave", "said"
        ),
        swap("(stored|kept|washed|cooked|prepared) separately", r"\1 together"),
        swap(r"written(?! (?:in|into|on|by|to|down|out|up|and|or|with|as|for)\b)(?= )", "verbal"),
        swap("(kept|stay|remain|left) locked", r"\1 unlocked"),
        swap("(?<!what )(?<!which )primary", "secondary"),
        # The weaker measure that people take for the one demanded.
        swap(
            r"(install|fit|provide) (?:[\w-]+,? ){0,9}?guards?(?= (?:on|over|around|at)\b)",
            r"\1 warning labels instead of guards",
            "duty",
        ),
        swap(r"be ((?:safe)?guarded)", r"be labelled instead of \1"),
        swap(r"be locked out|be de-?energi[sz]ed", "be switched to standby"),
        swap(r"(?:safety )?(?:goggles|face shields?)", "reading glasses"),
        swap(r"(?:an? )?(?:paper|disposable) towels?", "a clean cloth"),
        swap(r"hand tools", "gloved hands"),
        swap(r"(?:only )?in (?:conjunction|combination) with", "in place of"),
        swap(r"at a (?:\w+ )?safe distance from", "as close as possible to"),
        swap(
            r"(with|to|follow) the (?:manufacturer|supplier)[’']s (?:guidelines|instructions)",
            r"\1 each worker’s own judgment",
            "main",
        ),
        swap(r"the same (\w+s) as", r"different \1 from", "said"),
        swap(r"(under|in|on|at|by|with) the same (?!time|way)(\w+)(?=\.)", r"\1 a different \2"),
        *opposites(
            "disinfect>rinse, disinfected>rinsed, sanitize>rinse, sanitized>rinsed, unplug>cover"
        ),
        *opposites("inside/outside", "ruled", before=_THE),
        *opposites("above/below, behind/in front of", before=_THE),
        *opposites("away from>close to, near>far from, toward>away from", before=_THE),
        *opposites("small/large, high/low", before=" enough"),
        *opposites("hot/cold, warm>cold, running>still", before=" water"),
        *opposites(
            "top/bottom, upper/lower, highest/lowest", "ruled", before=r" (?:shel|rack|drawer|rung)"
        ),
        *opposites("red>green, green>red, blue>white, yellow>blue", before=r" \w"),
        *opposites("""orally/in writing, verbally>in writing, nearest>main,
            manually/automatically, clockwise/anticlockwise,
            horizontally/vertically, internally/externally,
            individually>collectively, permanent/temporary, disposable/reusable,
            indoors/outdoors, active voice>passive voice, present tense>future tense,
            exclusive control>shared control, shortest/longest, shorter/longer,
            upright>flat"""),
    ),
    narrowings=(
        swap(r"(?<=, )including(?=(?: [\w-]+){1,4}\.$)", "excluding", "anywhere"),
        swap(
            r"all(?: of)?(?= (?:the |your |their )?(?!\d)(?:[\w-]+ ){0,2}\w+s\b)(?<!at all)",
            "only some",
        ),
        swap("all of them", "only one of them"),
        swap("the (?:entire|whole)", "only part of the"),
        swap("(?:completely|fully)(?= (?!and|or)\\w)", "only partly"),
    ),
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
        allergen="On the manual’s list of allergens: {member}.",
        earlier="{name}: “{one}” comes before “{other}”.",
        later="{name}: “{one}” comes after “{other}”.",
        order="{name}: put the steps in order.",
        which_figure="Which figure does the manual give? {sentence}",
        type_figure="Type the figure that the manual gives. {sentence}",
        which_statement="Which of these agrees with the manual?",
    ),
)
