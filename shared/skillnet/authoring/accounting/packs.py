"""Making sure that a topic's pack has each of its rules, whoever wrote it. Pure."""

from collections.abc import Sequence

from skillnet.authoring.drafts import Material
from skillnet.authoring.rules import Rule, topic_facts
from skillnet.authoring.rules.rule import key_of, spelled
from skillnet.courses.content import Fact, Pack, Topic
from skillnet.documents.sections import Section


def accounted(material: Material, topic: Topic, left_out: Sequence[Rule]) -> Material:
    """With every rule of the topic, and with nothing on one that a person has left out."""
    unwanted = {(rule.section, rule.key) for rule in left_out}
    facts = tuple(
        it for it in material.pack.facts if (it.section, key_of(it.quote)) not in unwanted
    )
    kept = {fact.id for fact in facts}
    return material.but(
        pack=with_rules(material.pack.but(facts=facts), topic_facts(topic), topic.sections),
        questions=tuple(it for it in material.questions if it.fact_id in kept),
    )


def with_rules(pack: Pack, rules: Sequence[Fact], sections: Sequence[Section]) -> Pack:
    """Those that it lacks are added as taught, and then all are put in the manual's order."""
    said = [(fact.section, f" {spelled(fact.quote)} ") for fact in pack.facts]

    def is_held(rule: Fact) -> bool:
        wanted = f" {spelled(rule.quote)} "
        return any(section == rule.section and wanted in words for section, words in said)

    last = max((int(fact.id[1:]) for fact in pack.facts), default=0)
    missing = [rule for rule in rules if not is_held(rule)]
    added = [it.but(id=f"f{n}", required=False) for n, it in enumerate(missing, last + 1)]
    return in_order(pack.but(facts=(*pack.facts, *added)), sections) if added else pack


def in_order(pack: Pack, sections: Sequence[Section]) -> Pack:
    texts = {it.key: (at, "\n".join(b.text for b in it.blocks)) for at, it in enumerate(sections)}

    def place(fact: Fact) -> tuple[int, int]:
        at, text = texts.get(fact.section, (len(texts), ""))
        return at, text.find(fact.quote.partition("\n")[0])

    return pack.but(facts=tuple(sorted(pack.facts, key=place)))
