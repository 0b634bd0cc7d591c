"""What the server sends in parts is whole in the app."""

import json

from tests.support.certified import certificates_of
from tests.support.desk import Desk
from tests.support.oversized import EVENTS, LESSONS, add_events, finished_long_course


def test_long_evidence_and_a_large_export_are_joined(company, open_page):
    learner = finished_long_course(company)
    add_events(company, learner.id)
    desk = Desk(open_page(learner.client, f"/certificates/{certificates_of(learner)[0]['id']}"))
    desk.page.get_by_role("heading", name=f"Lesson {LESSONS - 1}").wait_for()
    desk.page.goto("/profile")
    with desk.page.expect_download() as download:
        desk.press("Download my data")
    exported = json.loads(download.value.path().read_text())
    assert len(exported["data"]["learning_events"]) == EVENTS
    assert exported["data"]["users"][0]["id"] == learner.id
