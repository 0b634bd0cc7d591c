"""The questions that a course's manual did not answer, for its owner. They single nobody out."""

import re
from collections import defaultdict
from collections.abc import Collection
from uuid import UUID

from skillnet.authoring import unanswered_sql
from skillnet.authoring.insight import FEWEST_PEOPLE
from skillnet.base.platform import Platform
from skillnet.base.text import composed, fold, words
from skillnet.base.values import Value
from skillnet.courses import courses
from skillnet.documents import library
from skillnet.people.actor import Actor

_MOST_READ = 2000
_MOST_LISTED = 100
_HIDDEN = "…"
_WORD = re.compile(r"[^\W_]+")
# An email address, or a number as long as a phone's or an employee's.
_CONTACT = re.compile(r"(?<!\S)[^\s@]+@\S+|\+?\d(?:[ .()-]{0,2}\d){4,}")


class UnansweredQuestion(Value):
    text: str
    people: int


class Unanswered(Value):
    """Empty until `fewest_people` have each asked something that the manual did not answer."""

    fewest_people: int = FEWEST_PEOPLE
    # The most asked first, then by the alphabet, so that the order does not tell when.
    questions: tuple[UnansweredQuestion, ...] = ()


def of_course(platform: Platform, author: Actor, course_id: UUID) -> Unanswered:
    with platform.db.tenant(author.org_id) as tx:
        manual = courses.require(tx, course_id).source_document_id
        if manual is None:
            return Unanswered()
        versions = [manual, *library.earlier_versions(tx, [manual])]
        asked = unanswered_sql.latest(tx, versions, _MOST_READ)
        # The owner knows which are their own.
        if len({each.user_id for each in asked} - {author.id}) < FEWEST_PEOPLE:
            return Unanswered()
        typed = {word for each in asked for word in words(each.message)}
        names = typed & {word for name in unanswered_sql.names(tx) for word in words(name)}
        everyday = set(unanswered_sql.used_in_lower_case(tx, manual, list(names)))
    askers: dict[str, set[UUID]] = defaultdict(set)
    wording: dict[str, str] = {}
    for each in asked:
        text = _without_names(each.message, names, everyday)
        key = " ".join(words(text))
        askers[key].add(each.user_id)
        wording[key] = min(text, wording.get(key, text))
    listed = sorted(filter(None, askers), key=lambda key: (-len(askers[key]), key))[:_MOST_LISTED]
    return Unanswered(
        questions=tuple(UnansweredQuestion(text=wording[k], people=len(askers[k])) for k in listed)
    )


def _without_names(text: str, names: Collection[str], everyday: Collection[str]) -> str:
    """A name that is also a word of the manual, like Day, stays where it is typed as that word."""

    def shown(word: re.Match[str]) -> str:
        is_name = len(word[0]) > 1 and fold(word[0]) in names and word[0] not in everyday
        return _HIDDEN if is_name else word[0]

    return _WORD.sub(shown, _CONTACT.sub(_HIDDEN, composed(text)))
