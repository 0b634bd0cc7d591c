"""One node's facts, and then the questions that rest on them."""

from collections.abc import Sequence

from skillnet.authoring.by_model.packs import write_pack
from skillnet.authoring.by_model.questions import write_questions
from skillnet.authoring.drafts import Material
from skillnet.base.llm.interface import Model
from skillnet.base.values import Notice
from skillnet.courses.content import MOST_REQUIRED_FACTS, Fact, Pack, Topic
from skillnet.documents.wording import overlap

_NO_SOURCE = Notice(
    code="node_without_source",
    message="This node draws on no text of the manual, so there is nothing to ask about.",
)


def material(model: Model, topic: Topic, new_passages: Sequence[str] = ()) -> Material:
    """It may fall short of the quotas, which is for the admin to mend."""
    topic = topic.but(sections=tuple(section for section in topic.sections if section.text))
    if not topic.sections:
        return Material(pack=Pack(), questions=(), warnings=(_NO_SOURCE,))
    warnings: list[Notice] = []
    pack = write_pack(model, topic, warnings, new_passages)
    questions = write_questions(model, topic, _worth_asking(pack, new_passages), warnings)
    cited = {question.fact_id for question in questions}
    facts = tuple(fact.but(required=fact.id in cited) for fact in pack.facts)
    return Material(
        pack=pack.but(facts=facts), questions=tuple(questions), warnings=tuple(warnings)
    )


def _worth_asking(pack: Pack, new_passages: Sequence[str]) -> list[Fact]:
    """What a new version of the manual changed, safety rules, then as the model ranked them."""

    def rank(fact: Fact) -> tuple[bool, bool]:
        is_new = any(overlap(fact.quote, passage) for passage in new_passages)
        return not is_new, fact.kind != "safety_rule"

    chosen = sorted(pack.facts, key=rank)[:MOST_REQUIRED_FACTS]
    return [fact for fact in pack.facts if fact in chosen]
