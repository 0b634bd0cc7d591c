"""One topic's rules, and then the statements and questions that rest on them."""

from collections.abc import Sequence

from skillnet.authoring.by_model.doubts import with_sound_examples
from skillnet.authoring.by_model.packs import write_pack
from skillnet.authoring.by_model.questions import write_questions
from skillnet.authoring.drafts import Material
from skillnet.base.llm.interface import Model
from skillnet.base.values import Notice
from skillnet.courses.content import Pack, Topic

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
    questions = write_questions(model, topic, pack, warnings, new_passages) if pack.required else []
    pack = with_sound_examples(model, topic, pack, warnings)
    cited = {question.fact_id for question in questions}
    return Material(
        pack=pack.but(facts=tuple(fact.but(required=fact.id in cited) for fact in pack.facts)),
        questions=tuple(questions),
        proof="check" if questions else "confirm",
        warnings=tuple(warnings),
    )
