"""Addresses that take no letters, and letters that did not arrive."""

from datetime import timedelta

import boto3
import pytest
from moto.core.exceptions import JsonRESTError
from moto.ses.models import SESBackend

from skillnet.base import aws
from skillnet.base.jobs.queues import MAIL_FEEDBACK
from skillnet.records.compliance import mail
from tests.support.post_office import PostOffice, bounce, complaint, report
from tests.support.standings import add_person, assign

ANA, BOSS = "ana@sample.example", "boss@sample.example"


class Shop:
    """Ana has a manager, and is given one new course after another."""

    def __init__(self, bench, company):
        self._bench, self._company = bench, company
        self._post = PostOffice(bench, company).verify_sender()
        self.requests = []
        boss = add_person(bench, company, "Sample Boss", role="manager", email=BOSS)
        self.ana = add_person(bench, company, "Sample Ana", email=ANA, manager_id=boss)

    def assign(self, *others):
        assign(self._company.live_course(), self.ana, *others)

    def mailed(self):
        return sorted(letter.destinations["ToAddresses"][0] for letter in self._post.letters())

    def hears(self, event, times=1):
        """Of the first letter that was sent."""
        for _ in range(times):
            self.receives(report(self.requests[0], event))

    def receives(self, text):
        queue = self._bench.platform.settings.queue_url_prefix + MAIL_FEEDBACK
        boto3.client("sqs").send_message(QueueUrl=queue, MessageBody=text)

    def stops(self):
        stops = self._company.admin.get("/compliance/mail-stops")["items"]
        return [(stop["address"], stop["reason"]) for stop in stops]


@pytest.fixture
def shop(bench, company):
    def note(params, **_):
        made.requests.append(params)

    made = Shop(bench, company)
    aws.ses().meta.events.register("provide-client-params.sesv2.SendEmail", note)
    made.assign()
    yield made
    aws.ses().meta.events.unregister("provide-client-params.sesv2.SendEmail", note)


def test_a_bounced_letter_goes_to_the_manager_until_the_address_is_corrected(company, shop):
    assert shop.mailed() == [ANA]
    shop.receives("Successfully validated SNS topic for Amazon SES event publishing.")
    shop.hears(bounce(), times=2)
    assert (shop.mailed(), shop.stops()) == ([BOSS], [(ANA, "bounced")])
    assert "Sample Ana · Bakery" in shop.requests[-1]["Content"]["Simple"]["Body"]["Text"]["Data"]
    shop.hears(bounce())
    assert shop.mailed() == []
    shop.assign()
    assert shop.mailed() == [BOSS]

    company.admin.call("PATCH", f"/users/{shop.ana}", {"email": "anna@sample.example"})
    shop.assign()
    assert (shop.stops(), shop.mailed()) == ([], ["anna@sample.example"])


def test_a_bounce_from_an_address_that_was_corrected_since_is_sent_to_the_new_one(company, shop):
    shop.mailed()
    company.admin.call("PATCH", f"/users/{shop.ana}", {"email": "anna@sample.example"})
    shop.hears(bounce())
    assert (shop.mailed(), shop.stops()) == (["anna@sample.example"], [])


def test_a_complaint_stops_letters_until_an_admin_lifts_it(bench, company, shop):
    shop.mailed()
    shop.hears(complaint())
    assert (shop.mailed(), shop.stops()) == ([], [(ANA, "complained")])
    shop.hears(bounce("Transient", "MailboxFull"))
    shop.assign()
    assert (shop.mailed(), shop.stops()) == ([BOSS], [(ANA, "complained")])

    company.admin.call("DELETE", f"/compliance/mail-stops/{shop.ana}")
    shop.assign()
    assert (shop.stops(), shop.mailed()) == ([], [ANA])
    logged = "SELECT detail FROM audit_log WHERE org_id = %s AND action = 'mail_resumed'"
    (entry,) = bench.sql(logged, company.org_id)
    assert entry["detail"] == {"user_id": str(shop.ana), "after": "complained"}


def test_a_full_mailbox_is_left_alone_for_a_week(bench, shop):
    shop.mailed()
    shop.hears(bounce("Transient", "MailboxFull", "4.2.2"))
    assert (shop.mailed(), shop.stops()) == ([BOSS], [(ANA, "undelivered")])
    bench.wait(timedelta(days=7, minutes=1))
    shop.assign()
    assert (shop.stops(), shop.mailed()) == ([], [ANA])


@pytest.mark.parametrize("event", [bounce("Transient", status=None), complaint("not-spam")])
def test_an_out_of_office_reply_or_a_report_of_no_spam_stops_nothing(shop, event):
    shop.mailed()
    shop.hears(event)
    assert (shop.mailed(), shop.stops()) == ([], [])


def test_one_bad_address_fails_one_letter_and_no_run(bench, company, shop, monkeypatch):
    def send_email(backend, **letter):
        if letter["destinations"]["ToAddresses"] == [ANA]:
            raise JsonRESTError("BadRequestException", "Illegal address")
        return real(backend, **letter)

    real = SESBackend.send_email
    monkeypatch.setattr(SESBackend, "send_email", send_email)
    typo = add_person(bench, company, "Sample Typo", email="ana..lopez@sample.example")
    shop.assign(typo, add_person(bench, company, "Sample Sound", email="sound@sample.example"))
    assert shop.mailed() == [company.admin.me["email"], "sound@sample.example"]
    assert shop.stops() == [(ANA, "undelivered"), ("ana..lopez@sample.example", "malformed")]
    assert shop.mailed() == [BOSS]

    first = company.admin.get("/compliance/mail-stops?limit=1")
    second = company.admin.get(f"/compliance/mail-stops?limit=1&cursor={first['next_cursor']}")
    assert ([it["id"] for it in second["items"]], second["next_cursor"]) == ([str(typo)], None)


def test_a_letter_outlives_a_run_that_is_killed_while_sending_it(bench, shop, monkeypatch):
    def die(*_):
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(mail, "send", die)
        with pytest.raises(SystemExit):
            shop.mailed()
    assert shop.mailed() == []
    bench.wait(timedelta(minutes=15))
    assert (shop.mailed(), shop.mailed()) == ([ANA], [])
