"""The rules of a certificate's status and code, without a database."""

from datetime import date

import pytest

from skillnet.records.certificates.codes import as_printed
from skillnet.records.certificates.validity import Aftermath, renew_by, status_of

TODAY, YESTERDAY = date(2027, 3, 1), date(2027, 2, 28)


def test_the_gravest_thing_that_has_happened_names_the_status():
    since, statuses = Aftermath(expires_on=TODAY), []
    for event in (
        {"renewal_begun": True},
        {"course_changed": True},
        {"expires_on": YESTERDAY},
        {"superseded": True},
        {"revoked_on": TODAY},
    ):
        since = since.but(**event)
        statuses.append(status_of(since, TODAY))
    assert statuses == ["valid", "retraining_owed", "expired", "superseded", "revoked"]


@pytest.mark.parametrize(
    ("expires_on", "deadline"),
    [
        (date(2027, 4, 30), date(2027, 4, 30)),
        (date(2027, 5, 1), date(2027, 3, 15)),
        (date(2027, 3, 2), date(2027, 3, 15)),
        (YESTERDAY, date(2027, 3, 15)),
        (None, date(2027, 3, 15)),
    ],
)
def test_a_renewal_is_due_at_expiry_inside_the_window_and_else_in_two_weeks(expires_on, deadline):
    assert renew_by(expires_on, TODAY) == deadline


@pytest.mark.parametrize(
    "typed", ["7k2m9xq4b0td51hw", " 7K2M 9XQ4—BOTD_5lHW\n", "７K2M-9XQ4-BoTD-5IHW."]
)
def test_a_code_is_forgiven_its_case_its_dashes_and_letters_typed_for_digits(typed):
    assert as_printed(typed) == "7K2M-9XQ4-B0TD-51HW"
