"""A topic's rules as a learner is shown them: the manual's words, and their translation."""

from collections.abc import Iterable

from skillnet.base.values import Language, Value
from skillnet.courses.content import Fact
from skillnet.courses.translations import rewording
from skillnet.courses.translations.translation import Translation
from skillnet.courses.translations.translator import Translator


class TranslatedText(Value):
    language: Language
    text: str


class Citation(Value):
    quote: str
    section: str
    page: int | None
    translation: TranslatedText | None = None


class TopicRule(Citation):
    fact_id: str
    text: str


def translated(fact: Fact, translation: Translation | None) -> TranslatedText | None:
    if translation is None:
        return None
    text = rewording.passage(fact.quote, translation.say)
    return TranslatedText(language=translation.language, text=text)


def rule_of(fact: Fact, translator: Translator) -> TopicRule:
    translation = translated(fact, translator.of_passage(fact.quote))
    return TopicRule(fact_id=fact.id, translation=translation, **dict(fact))


def rules_of(facts: Iterable[Fact], translator: Translator) -> tuple[TopicRule, ...]:
    return tuple(rule_of(fact, translator) for fact in facts)
