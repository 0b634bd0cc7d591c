"""A mistyped e-mail address is refused as it is entered, and one from before can stay."""

import pytest

from skillnet.people.people import is_mistyped
from tests.support.standings import add_person

TYPO = "ana..lopez@sample.example"


@pytest.mark.parametrize(
    "address",
    [TYPO, "ana.@a.example", ".ana@a.example", "a@b,example", "a@b.example;", "a@b.", "a@-b.c"],
)
def test_stray_punctuation_is_a_typo(address):
    assert is_mistyped(address)


@pytest.mark.parametrize(
    "address", ["o'neil+shop@sample.example", "ñ@xn--caf-dma.example", "a@café.es", "a@localhost"]
)
def test_an_unusual_address_is_not(address):
    assert not is_mistyped(address)


def test_every_way_in_refuses_a_new_typo_and_none_refuses_a_stored_one(bench, company):
    admin, new, refused = company.admin, "ana.@sample.example", (422, "email_mistyped")
    path = f"/users/{add_person(bench, company, 'Sample Ana', email=TYPO)}"
    assert admin.refused("POST", "/users", {"email": new, "full_name": "Sample"}) == refused
    assert admin.refused("PATCH", path, {"email": new}) == refused
    assert admin.call("PATCH", path, {"email": TYPO, "site": "Quay"})["site"] == "Quay"

    staff = f"Email,Name\n{TYPO},Sample Ana\n{new},Sample Other"
    report = admin.send("POST", "/people/import", content=staff).json()
    assert [(each["row"], each["code"]) for each in report["errors"]] == [(3, "row_bad_email")]
