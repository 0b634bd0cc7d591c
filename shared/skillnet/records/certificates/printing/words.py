"""What a certificate says."""

from datetime import date

from skillnet.base.catalogs import (
    app_language,
    day_in_words,
    say,
    translated,
)
from skillnet.base.values import Language, Value
from skillnet.records.certificates.coverage import Shown


class Words(Value):
    heading: str
    certifies: str
    completed: str
    employee_number: str
    issued: str
    expires: str
    never: str
    code: str
    time_spent: str
    verify: str
    waived: str
    more: str
    could_see_answers: str
    rules: str
    not_covered: str
    topics: str
    shown: dict[Shown, str]
    recall: str
    left_out_by: str
    left_out_by_default: str
    erased: str
    revoked: str
    expired: str
    unprintable: str
    language: Language

    def day(self, day: date) -> str:
        return day_in_words(day, self.language)


def words_in(language: Language) -> Words:
    return Words(
        heading=say(language, "Certificate of training"),
        certifies=say(language, "This certifies that"),
        completed=say(language, "has completed the course"),
        employee_number=translated(language, "Employee number {number}"),
        issued=say(language, "Issued"),
        expires=say(language, "Valid until"),
        never=say(language, "Does not expire"),
        code=say(language, "Verification code"),
        time_spent=translated(language, "Time spent: about {minutes} min."),
        verify=translated(
            language, "Scan to see whether it is valid today, or enter the code at {address}"
        ),
        waived=translated(language, "Waived (signed off without a test): {titles}"),
        more=translated(language, "and {count} more"),
        could_see_answers=say(
            language, "The holder could see this course's answers before earning it."
        ),
        rules=translated(
            language,
            "Rules of the manual: {tested} tested, {taught} only taught, {left_out} left out.",
        ),
        not_covered=translated(
            language, "In topics that this certificate does not cover: {not_covered}."
        ),
        topics=translated(language, "Topics of certificate {code}: {holder_name}, {course_title}"),
        shown={
            "tested": say(language, "tested"),
            "recall": say(language, "tested for recall"),
            "confirmed": say(language, "read and confirmed"),
            "waived": say(language, "waived"),
        },
        recall=say(language, "Questions that test recall use the manual's own sentences."),
        left_out_by=translated(
            language, "Rules were left out by: {names}. The evidence gives each reason."
        ),
        left_out_by_default=say(
            language, "Covers, licences, references and contacts are left out by default."
        ),
        erased=say(language, "a person since erased"),
        revoked=translated(language, "Revoked on {day}"),
        expired=translated(language, "Expired: it was valid until {day}"),
        unprintable=translated(
            language,
            "{mark} stands for a character that cannot be printed here. The verification "
            "page shows names and titles in full.",
        ),
        language=app_language(language),
    )
