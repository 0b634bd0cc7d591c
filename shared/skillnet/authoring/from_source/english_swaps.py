"""The details of an English rule that people get wrong, each with what they put in its place."""

from skillnet.authoring.from_source.grammar import opposites, swap

_THE = r" (?:the|an?|your|their|its|each|any)\b"
_SUPERIOR = r"(?:\w+ )?(?:supervisor|manager|foreman|warden|officer)"
# What "cannot" and "may not" forbid. Elsewhere they say what is impossible or unsure.
_PEOPLE = "you we staff employee employees workers customers visitors drivers managers"
PERSON = "|".join(rf"(?<=\b{who} )" for who in _PEOPLE.split())
DEALT = r"""be (?:used|exchanged|returned|refunded|sold|shared|transferred|carried|claimed|changed
    |cancell?ed|stored|left|taken|given|worn|removed|served|paid|accepted|refused)\b"""
# What an exemption lets someone do.
_EXCUSED = r"(?:avoid|skip|omit|be (?:skipped|omitted|waived|\w+ed without))\b"
# Not in a clause that only describes: "rollers that do not need access".
_OWN = r"(?<!that )(?<!which )(?<!who )"
_FIT = r"(?:(?:\w+ly )?(?:trained|qualified|authori[sz]ed|licensed|certified)(?:,| and)? )+"

SWAPS = (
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
        rf"(?:{PERSON})may(?! not| never| only| also| need| have| be| find| require)",
        "must not",
        "main",
    ),
    swap(rf"may(?= {DEALT})(?!.*\b(?:only|unless|must)\b)", "must not", "main"),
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
    swap(rf"(?:{PERSON})may need to", "never need to", "main"),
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
    swap(r"(?:immediately|promptly) (report|notify|inform|tell)", r"wait a week to \1", "duty"),
    swap("full payment", "partial payment", "main"),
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
)

NARROWINGS = (
    swap(r"(?<=, )including(?=(?: [\w-]+){1,4}\.$)", "excluding", "anywhere"),
    swap(
        r"all(?: of)?(?= (?:the |your |their )?(?!\d)(?:[\w-]+ ){0,2}\w+s\b)(?<!at all)",
        "only some",
    ),
    swap("all of them", "only one of them"),
    swap("the (?:entire|whole)", "only part of the"),
    swap("(?:completely|fully)(?= (?!and|or)\\w)", "only partly"),
)
