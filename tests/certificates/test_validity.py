"""The rules of a certificate's days and code, without a database."""

from datetime import date

import pytest

from skillnet.records.certificates.codes import as_printed
from skillnet.records.certificates.validity import last_valid_day, renew_by

TODAY, YESTERDAY = date(2027, 3, 1), date(2027, 2, 28)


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


@pytest.mark.parametrize(
    ("start", "months", "last"),
    [
        (date(2027, 1, 31), 1, date(2027, 2, 28)),
        (date(2028, 2, 29), 12, date(2029, 2, 28)),
        (date(2027, 6, 15), 6, date(2027, 12, 15)),
        (date(2027, 12, 15), 120, date(2037, 12, 15)),
        (TODAY, None, None),
    ],
)
def test_validity_ends_on_the_same_day_of_the_month_or_its_last(start, months, last):
    assert last_valid_day(start, months) == last
