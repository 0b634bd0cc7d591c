"""Forty people use a course at once on the real stage, while everything that can fail does."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from threading import Barrier

import pytest

from skillnet.base.spreadsheet import as_csv
from tests.faults.storm import PATIENCE_SECONDS, Persistent, Weather
from tests.support.company import MANUAL, PASSWORD, Company
from tests.support.identity_provider import identity_provider, set_up_sso
from tests.support.integrations import Receiver, script
from tests.support.lesson_answers import lesson_text, write_reader
from tests.support.observing import checklist, observe
from tests.support.pictures import data_address, diagram, pictured_course, pictures_of
from tests.support.recorded import licence
from tests.support.refreshers import waived
from tests.support.stage import RunningStage
from tests.support.statement_bank import only_confirm
from tests.support.translating import Translating, choose

LEARNERS, JOB_TITLES = 36, 18
# These take the course in Spanish, and these have a question open when its draft is published.
SPEAKERS, WAITING = range(3, LEARNERS, 6), range(0, LEARNERS, 9)
# These sign in at a provider, which is asked about them again in the storm.
SINGLE_SIGN_ON = range(1, LEARNERS, 6)
# These have finished the course, and answer their refreshers.
VETERANS = 4
# These also take an induction, and payroll records a licence for them.
NEWCOMERS = 4
# Five in the two pre-tests, one in the lesson, and three to five in the check.
ANSWERS_EACH = 10


@pytest.fixture
def stage(tmp_path, seed):
    answers = tmp_path / "answers"
    answers.mkdir()
    write_reader(answers)
    (answers / "lesson.txt").write_text(f"use_case: lesson\n---\n{lesson_text()}")
    (answers / "chat.txt").write_text("use_case: chat\n@stall: 0.3\n---\nAt most 5 degrees [1].")
    with RunningStage(
        tmp_path,
        JOB_LEASE_SECONDS=5,
        LLM_MODEL="fixture/tests",
        LLM_FIXTURE_DIR=answers,
        LLM_FIXTURE_MODE="lenient",
        LLM_FIXTURE_PACE=800,
        LLM_FIXTURE_FAILURE_RATE=0.2,
        LLM_FIXTURE_SEED=seed,
    ) as running:
        yield running


@pytest.fixture
def receiver():
    """It fails every third request, and is slow enough for its sender to be killed at work."""
    with Receiver() as running:
        statuses = cycle([500, 204, 204])
        running.answer = lambda body: time.sleep(0.1) or next(statuses)
        yield running


@pytest.fixture
def provider():
    with identity_provider() as running:
        yield running


def sign_in_at(provider, client):
    subject = provider.account(client.id, client.me["email"])
    url = client.post("/auth/sso/start", organization=client.me["organization"])["url"]
    client.post("/auth/sso/finish", **provider.authorize(url, subject))


def pictured_manual():
    figure = f"![A fridge]({data_address(diagram())})"
    return MANUAL.read_text().replace("## Ovens", f"{figure}\n\n## Ovens").encode()


def in_spanish(course):
    spanish = Translating(course)
    spanish.send(as_csv(spanish.filled())).raise_for_status()
    # In place of the second reader, since this stage's model fails at random.
    course.company.place.sql("UPDATE translations SET reading = 'passed'")
    return spanish.approve()


@pytest.mark.timeout(600)
def test_no_answer_is_lost_or_doubled_every_job_ends_and_everyone_is_certified_once(
    stage, receiver, provider, seed
):
    company = Company.found(stage)
    receiver.subscribe(company.admin)
    set_up_sso(company.admin, provider)
    company.admin.sign_in(company.admin.me["email"], PASSWORD)
    course = pictured_course(company, pictured_manual(), "bakery.md")
    studied, _ = nodes = course.node_ids
    spanish = in_spanish(course)
    keys = [item for node in nodes for item in course.items(node)]
    spanish_keys = [item for node in nodes for item in spanish.items(node)]
    induction, forklift = company.draft_course(), licence(company)
    (notice,) = induction.node_ids
    only_confirm(induction, notice)
    slicer, token = checklist(induction.publish()), script(company, "records:write")
    author = Persistent(stage, company.admin, [], seed)
    author.publication = publication = Barrier(
        1 + len(WAITING) + VETERANS, partial(author.publish, course.path), PATIENCE_SECONDS
    )

    def take(learner):
        if observation := observed.get(learner):
            learner.take_induction(notice, observation["id"])
            Persistent(stage, token, [], seed).record_licence(forklift.id, learner.client.id)
        return learner.take_course(*nodes)

    def join(number):
        # A job title has a lesson of its own, which two people then race for.
        learner = course.enroll(role_title=f"Trade {number % JOB_TITLES}")
        if number in SINGLE_SIGN_ON:
            sign_in_at(provider, learner.client)
        if number in SPEAKERS:
            choose(learner, "es")
        theirs = spanish_keys if number in SPEAKERS else keys
        waits = publication if number in WAITING else None
        return Persistent(stage, learner.client, theirs, f"{seed} {number}", waits)

    def veteran(number):
        return Persistent(stage, waived(course).client, keys, f"{seed} -{number}", publication)

    def progress():
        return sum(len(each.acknowledged) for each in learners) / (LEARNERS * ANSWERS_EACH)

    with ThreadPoolExecutor(1 + LEARNERS + VETERANS) as threads:
        learners = list(threads.map(join, range(LEARNERS)))
        veterans = list(threads.map(veteran, range(VETERANS)))
        observed = {}
        for each in learners[:NEWCOMERS]:
            induction.enroll(each.client)
            observed[each] = observe(company.admin, each.client.id, slicer, True, True)
        weather = Weather(stage, progress, seed)
        stage.set_faults(duplicate=0.3, delay=0.3, delay_seconds=0.5, lose=0.2, seed=seed)
        weather.start()
        try:
            edited = threads.submit(author.edit, course.path, studied, estimated_minutes=77)
            refreshed = threads.map(Persistent.take_refreshers, veterans)
            finished = [*threads.map(take, learners), *refreshed]
            edited.result()
        finally:
            publication.abort()
            weather.calm.set()
            weather.join()

    assert finished == [True] * (LEARNERS + VETERANS)
    stored = stage.sql(
        """
        SELECT user_id::text, item_id, passed FROM attempts
        UNION ALL SELECT user_id::text, id::text, passed FROM refreshers
        """
    )
    everyone = learners + veterans
    assert Counter(tuple(row.values()) for row in stored) == Counter(
        (each.client.id, *answer) for each in everyone for answer in each.acknowledged
    )
    certified = [each["user_id"] for each in company.admin.get("/certificates")["items"]]
    newcomers = [each.client.id for each in observed]
    assert sorted(certified) == sorted([each.client.id for each in everyone] + newcomers)
    recorded = [each["user_id"] for each in company.admin.get("/records")["items"]]
    assert sorted(recorded) == sorted(newcomers)
    assert weather.open_jobs() == []
    told = [each["data"]["person"]["id"] for each in receiver.accepted().values()]
    assert sorted(told) == sorted(certified + recorded)

    assert [each.languages for each in learners] == [
        {"es" if number in SPEAKERS else "en"} for number in range(LEARNERS)
    ]
    (picture,) = pictures_of(company.admin, course.manual_id)
    file = company.admin.send("GET", f"/pictures/{picture['hash']}/file").content
    assert [each.pictures == [file] for each in learners] == [True] * LEARNERS
    # Published once, with questions dealt on either side of that.
    revisions = stage.sql(
        """
        SELECT (estimated_minutes = 77) IS TRUE AS edited,
               id IN (SELECT revision_id FROM deals) AS asked
        FROM revisions WHERE node_id = %s ORDER BY number
        """,
        studied,
    )
    assert [tuple(row.values()) for row in revisions] == [(False, True), (True, True)]

    met = sum((each.met for each in everyone), Counter())
    (happened,) = stage.sql(
        """
        SELECT (SELECT count(*) FROM jobs WHERE attempt > 1) AS taken_over,
               (SELECT count(*) FROM jobs WHERE resends > 0) AS sent_again,
               (SELECT count(*) FROM webhook_deliveries WHERE tries > 1) AS webhook_retried,
               count(*) FILTER (WHERE ok) AS model_answered,
               count(*) FILTER (WHERE NOT ok AND error_code <> 'abandoned') AS model_failed
        FROM model_usage WHERE use_case <> 'embedding'
        """
    )
    harm = met + weather.harm + Counter(stage.set_faults()) + Counter(happened)
    print(f"Seed {seed}: {len(stored)} answers, {dict(harm)}")
    expected = {
        *("duplicate", "delay", "lose", "sent_again"),
        *("render-worker", "assist-worker", "taken_over", "learning", "function killed"),
        *("sockets", "reconnection", "postgres", "database_waking", "repeated answer"),
        *("model_failed", "model_answered", "model lesson"),
        *("webhooks-worker", "webhook_retried"),
        *("sort", "tutor", "manual asked", "session_unconfirmed"),
    }
    assert expected - set(harm) == set(), "a fault that never happened proves nothing"
    recoveries = (stage.data / "postgres" / "postgres.log").read_text().count("automatic recovery")
    assert recoveries == harm["postgres"] == 2
