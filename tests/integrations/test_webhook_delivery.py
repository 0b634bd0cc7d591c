"""How a delivery is signed, retried and sent again."""

import json
from datetime import datetime, timedelta

import boto3
import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from skillnet.records.webhooks import managing
from tests.support.integrations import Receiver
from tests.support.recorded import licence
from tests.support.traces import tables_holding

EVENTS = ["training.completed"]


def log(company, receiver, query=""):
    return company.admin.get(f"{receiver.path}/deliveries{query}")["items"]


def complete(company, count):
    people = [
        company.admin.post("/users", employee_number=f"{company.org_id}-{n}", full_name=f"No. {n}")
        for n in range(count)
    ]
    form = {"course_id": licence(company).id, "completed_on": "2024-01-05"}
    company.admin.post("/records/roster", user_ids=[each["id"] for each in people], **form)


def test_neither_the_secret_nor_the_address_is_stored_logged_or_shown_again(
    bench, company, receiver, news, capfd, caplog
):
    caplog.set_level("INFO")
    company.admin.heard.clear()
    company.admin.post(f"{receiver.path}/test")
    assert [each["type"] for each in news()] == ["test"]
    (webhook,) = company.admin.get("/webhooks")["items"]
    assert webhook["host"] == f"127.0.0.1:{receiver.server_port}"
    log(company, receiver)
    said = "".join([*company.admin.heard, *capfd.readouterr(), caplog.text])
    for secret in (receiver.secret.removeprefix("whsec_"), "sample-key-in-the-address"):
        assert tables_holding(bench, secret) == set()
        assert secret not in said


def test_a_replaced_secret_signs_from_then_on(company, receiver, news):
    old, receiver.secret = receiver.secret, company.admin.post(f"{receiver.path}/secret")["secret"]
    complete(company, 1)
    assert len(news()) == 1
    ((headers, body, _),) = receiver.requests
    with pytest.raises(WebhookVerificationError):
        Webhook(old).verify(body, headers)


def test_a_delivery_is_tried_ten_times_ever_more_slowly_and_can_then_be_sent_again(
    bench, company, receiver, news
):
    receiver.answer, waits = lambda body: 500, []
    complete(company, 1)
    while not news() and (delivery := log(company, receiver)[0])["next_try_at"]:
        assert len(receiver.requests) == delivery["tries"] == len(waits) + 1
        last, due = (datetime.fromisoformat(delivery[it]) for it in ("last_try_at", "next_try_at"))
        waits.append(due - last)
        bench.wait(due - last)
    assert waits == sorted(set(waits))
    assert timedelta(days=3) < sum(waits, timedelta()) < timedelta(days=4)
    assert (delivery["status"], delivery["tries"], delivery["reply_status"]) == ("failed", 10, 500)
    assert company.admin.get("/webhooks")["items"][0]["failed"] == 1

    receiver.answer = lambda body: 200
    company.admin.post(f"{receiver.path}/deliveries/{delivery['id']}/resend")
    assert len(news()) == 1
    assert {(headers["webhook-id"], body) for headers, body, _ in receiver.requests} == {
        (delivery["id"], receiver.requests[0][1])
    }
    assert log(company, receiver, "?status=failed") == []


def test_a_message_that_the_receiver_refuses_holds_up_no_other(company, receiver, news):
    answers = {"No. 0": 204, "No. 1": 410}
    receiver.answer = lambda body: answers.get(json.loads(body)["data"]["person"]["full_name"], 400)
    complete(company, 6)
    assert (len(news()), len(receiver.requests)) == (1, 6)
    (webhook,) = company.admin.get("/webhooks")["items"]
    assert (webhook["pending"], webhook["failed"]) == (4, 1)


def test_a_receiver_that_is_down_is_spared_and_its_backlog_follows_a_new_address(
    company, receiver, news
):
    receiver.answer = lambda body: 503
    complete(company, 8)
    assert (news(), len(receiver.requests)) == ([], 3)
    with Receiver() as moved:
        moved.secret = receiver.secret
        company.admin.call("PUT", receiver.path, {"url": moved.url, "events": EVENTS})
        company.admin.post(f"{receiver.path}/resend")
        news()
    assert len(moved.accepted()) == len(moved.requests) == 8


def test_a_job_that_is_lost_or_gives_up_loses_no_delivery(bench, company, receiver, news):
    complete(company, 2)
    bench.sweep()
    assert bench.lose_messages()
    bench.sql("UPDATE jobs SET attempt = 3, resend_at = now() WHERE org_id = %s", company.org_id)
    assert news() == []
    assert len(news()) == len(receiver.requests) == 2


def test_the_guard_is_asked_when_an_address_is_saved_and_at_each_try(
    bench, company, receiver, news
):
    bench.configure(allow_loopback_addresses=False)
    for method, path in (("POST", "/webhooks"), ("PUT", receiver.path)):
        refusal = company.admin.refused(method, path, {"url": receiver.url, "events": EVENTS})
        assert refusal == (422, "address_not_public")
    complete(company, 1)
    assert (news(), receiver.requests) == ([], [])
    assert log(company, receiver)[0]["error"]["code"] == "address_not_public"


def test_under_another_key_deliveries_wait_until_the_webhook_is_set_anew(
    bench, company, receiver, news
):
    boto3.client("secretsmanager").create_secret(Name=str(company.org_id), SecretString="another")
    bench.configure(encryption_key_secret_id=company.org_id)
    complete(company, 1)
    assert news() == []
    assert log(company, receiver)[0]["error"]["code"] == "secret_unreadable"
    company.admin.call("PUT", receiver.path, {"url": receiver.url, "events": EVENTS})
    receiver.secret = company.admin.post(f"{receiver.path}/secret")["secret"]
    company.admin.post(f"{receiver.path}/resend")
    assert len(news()) == 1


def test_a_removed_webhook_is_sent_nothing_and_frees_its_place(
    company, receiver, news, monkeypatch
):
    monkeypatch.setattr(managing, "MOST_WEBHOOKS", 1)
    form = {"url": receiver.url, "events": EVENTS}
    assert company.admin.refused("POST", "/webhooks", form) == (409, "too_many_webhooks")
    company.admin.post(f"{receiver.path}/test")
    company.admin.call("DELETE", receiver.path)
    company.admin.post("/webhooks", **form)
    assert (news(), receiver.requests) == ([], [])
