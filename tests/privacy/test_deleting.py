"""Deleting a course or a manual: what goes, what forbids it, and what happens at the same time."""

from functools import partial
from uuid import uuid4

import boto3
import pytest

from skillnet.base import aws
from skillnet.base.jobs.run import Run
from skillnet_functions import catalog
from tests.support.answering import send_file
from tests.support.bench import invoke
from tests.support.certified import certificates_of, evidence, pass_pre_test
from tests.support.company import Company
from tests.support.manual_updates import ALLERGENS, BAKERY, ManualUpdate, bakery_lessons
from tests.support.races import in_line
from tests.support.static_course import static_course
from tests.support.traces import tables_holding


class Secret:
    """A word of its own in the file's name, in a heading, and in the sentences under it."""

    def __init__(self, bench, company):
        self.bench, self.company = bench, company
        self.word = "zq" + uuid4().hex[:12].translate(str.maketrans("0123456789", "ghijklmnop"))
        self.filename = f"{self.word}.md"
        section = ALLERGENS.replace("Allergens", f"Project {self.word}")
        self.text = BAKERY + section.replace(" must ", f" of {self.word} must ")

    def upload(self):
        return self.company.upload(self.filename, self.text.encode())

    def course(self):
        """With its topics proposed."""
        self.document = self.upload()
        course = self.company.new_course(self.document)
        self.company.admin.call("PATCH", f"/courses/{course.id}", {"title": self.word})
        course.propose()
        return course

    def node_in(self, course):
        return next(node["id"] for node in course.nodes if self.word in node["title"])

    @property
    def held_by(self):
        return tables_holding(self.bench, self.word)


@pytest.fixture
def secret(bench, company):
    return Secret(bench, company)


def versions(bench, document):
    listed = aws.s3().list_object_versions(Bucket=bench.platform.settings.upload_bucket)
    return [it for it in listed.get("Versions", []) if document["id"] in it["Key"]]


def delete(admin, path):
    reply = admin.send("DELETE", path)
    assert reply.status_code == 204, reply.text


def uses(admin, document):
    courses = admin.get(f"/documents/{document['id']}")["courses"]
    return [(use["role"], use["on_delete"]) for use in courses]


def preview(course, node_id):
    course.admin.post(f"/nodes/{node_id}/render", preview=True)
    course.company.place.settle()


def test_a_manual_takes_its_draft_and_every_word_of_itself_with_it(bench, company, secret):
    admin, other = company.admin, company.live_course()
    course = secret.course()
    course.review_all()
    preview(course, secret.node_in(course))
    admin.post(f"/courses/{course.id}/generate")
    bench.settle()
    made = {"sections", "chunks", "revisions", "renders", "skills", "courses", "documents"}
    assert secret.held_by >= made | {"jobs", "stream_events", "audit_log"}
    assert uses(admin, secret.document) == [("current", "deleted")]

    delete(admin, f"/documents/{secret.document['id']}")

    assert (secret.held_by, versions(bench, secret.document)) == (set(), [])
    assert [each["id"] for each in admin.get("/courses")["items"]] == [other.id]
    assert admin.refused("DELETE", f"/documents/{secret.document['id']}") == (404, "not_found")
    assert other.enroll().learn(other.node_ids[0])["course_completed"]
    logged = bench.sql(
        "SELECT action, subject FROM audit_log WHERE actor_id = %s AND action ~ 'deleted'", admin.id
    )
    assert {(row["action"], row["subject"]) for row in logged} == {
        ("course_deleted", f"course:{course.id}"),
        ("manual_deleted", f"document:{secret.document['id']}"),
    }


def test_a_course_goes_with_enrollments_that_nobody_began_and_leaves_its_manual(company, secret):
    admin, course = company.admin, secret.course().publish()
    learner = course.enroll()
    learner.overview()
    admin.post(f"/courses/{course.id}/assignment-rules", due_days=30)
    admin.post(f"/courses/{course.id}/archive")

    delete(admin, f"/courses/{course.id}")

    assert secret.held_by == {"documents", "sections", "chunks"}
    assert admin.get("/enrollments")["items"] == []
    assert admin.refused("GET", f"/courses/{course.id}") == (404, "not_found")
    assert company.new_course(secret.document).propose()["nodes"]


def test_chats_that_could_draw_on_a_manual_go_with_it_and_others_stay(bench, company, secret):
    learner = company.live_course().enroll().client
    learner.post("/chat", message="How cold is the display fridge?")
    secret.course().publish().enroll(learner)
    learner.post("/chat", message="When must tongs be washed?")
    bench.settle()
    assert "chat_turns" in secret.held_by

    delete(company.admin, f"/documents/{secret.document['id']}")

    assert secret.held_by == set()
    (turn,) = learner.get("/chat")["items"]
    assert "fridge" in turn["message"]


def test_a_record_forbids_both_and_is_named_until_its_person_is_erased(bench, company, secret):
    admin, course = company.admin, secret.course().publish()
    learner, node = course.enroll(), secret.node_in(course)
    for each in course.node_ids:
        learner.pre_test(each, False, False)
        learner.lesson(each)
        learner.check(each, True, True, True)
    assert certificates_of(learner)
    before = secret.held_by

    refusal = admin.refused("DELETE", f"/courses/{course.id}")
    assert (*refusal, refusal.detail["names"]) == (409, "course_has_records", "Sample employee")
    refusal = admin.refused("DELETE", f"/documents/{secret.document['id']}")
    assert (*refusal, refusal.detail["names"]) == (409, "manual_has_records", secret.word)
    assert (secret.held_by, len(versions(bench, secret.document))) == (before, 1)
    assert learner.lesson(node)["program"]

    admin.call("DELETE", f"/users/{learner.id}")
    delete(admin, f"/documents/{secret.document['id']}")
    assert secret.held_by == set()


def test_one_wrong_answer_in_a_fixed_course_is_a_record_even_once_withdrawn(company):
    course, admin = static_course(company), company.admin
    learner = course.enroll()
    learner.submit(course.exercise_ids[0], {"answer": False})
    admin.post(f"/enrollments/{learner.enrollment()['id']}/withdraw")
    assert admin.refused("DELETE", course.path) == (409, "course_has_records")


def test_a_certified_fixed_course_leaves_no_text_once_its_holder_is_erased(company, secret):
    course = static_course(company)
    modules = course.draft()["modules"]
    modules[0]["title"] = modules[0]["lessons"][0]["markdown"] = secret.word
    learner = course.put(modules).publish().enroll()
    learner.take()
    company.admin.call("DELETE", f"/users/{learner.id}")
    delete(company.admin, course.path)
    assert secret.held_by == set()


def test_a_deletion_spares_a_text_that_another_courses_learner_is_about_to_cite(company):
    admin, course, unused = company.admin, static_course(company), static_course(company)
    erased, learner = course.enroll(), course.enroll()
    erased.take()
    # As an earlier release erased, which left the text behind.
    company.place.sql("DELETE FROM users WHERE id = %s", erased.id)
    learner.submit(course.exercise_ids[0])
    # The learner is held after storing the lesson's text, at the completion of their round.
    in_line(
        company,
        "SELECT FROM rounds FOR SHARE",
        partial(learner.complete, course.lesson_ids[0]),
        partial(delete, admin, unused.path),
    )
    (certificate,) = certificates_of(learner)
    assert evidence(admin, certificate)["lessons"][0]["markdown"] == "Keep cream below 5 °C."


@pytest.mark.parametrize("discarded", [False, True])
def test_a_wrong_new_version_goes_and_the_course_and_its_records_stay(company, secret, discarded):
    admin, course = company.admin, company.live_course({}, {}, {})
    graduate = course.enroll()
    for node in course.node_ids:
        pass_pre_test(graduate, node)
    (certificate,) = certificates_of(graduate)
    before = evidence(admin, certificate), course.nodes
    text = secret.text.replace("within 30 days", f"within 21 days of {secret.word}")
    update = ManualUpdate(course, text, secret.filename)
    update.decide(course.node_ids[2], title=f"Returns of {secret.word}")
    update.approve()
    preview(course, course.node_ids[2])
    assert secret.held_by >= {"manual_updates", "revisions", "renders", "audit_log"}
    if discarded:
        admin.post(f"{update.path}/discard")
    assert uses(admin, update.document) == [("other" if discarded else "incoming", "kept")]

    delete(admin, f"/documents/{update.document['id']}")

    assert secret.held_by == set()
    assert admin.get(update.manual)["update"] is None
    assert (evidence(admin, certificate), course.nodes) == before
    assert course.enroll().learn(course.node_ids[2])["state"] == "mastered"


def test_an_earlier_version_that_taught_nobody_goes_and_the_course_stays(company, secret):
    # In no rule, which a question that is carried over could have taken as a wrong option.
    secret.text = BAKERY + ALLERGENS.replace("Allergens", f"Project {secret.word}")
    admin, course = company.admin, secret.course().publish()
    admin.call("PATCH", f"/courses/{course.id}", {"title": "Bakery"})
    node = secret.node_in(course)
    preview(course, node)
    update = ManualUpdate(course, BAKERY)
    update.decide(node, retired=True)
    update.publish()
    assert uses(admin, secret.document) == [("other", "kept")]

    delete(admin, f"/documents/{secret.document['id']}")

    # What the admin once typed as the course's title is the course's own history.
    assert secret.held_by == {"audit_log"}
    history = admin.get(f"/courses/{course.id}/audit")["items"]
    assert [each["action"] for each in history if secret.word in str(each)] == ["course_renamed"]
    learner, first = course.enroll(), course.node_ids[0]
    learner.pre_test(first, False, False)
    assert learner.lesson(first)["program"]
    assert admin.get(update.manual)["update"] is None


def test_an_earlier_version_stays_while_a_certificate_cites_it(company):
    admin, course = company.admin, bakery_lessons(company)
    first = admin.get(course.path)["source_document_id"]
    course.enroll().take()
    update = ManualUpdate(course.dynamic, BAKERY + ALLERGENS)
    update.publish()
    for document_id in (first, update.document["id"]):
        assert admin.refused("DELETE", f"/documents/{document_id}") == (409, "manual_has_records")


def test_a_course_that_was_proposed_again_from_another_manual_stays(company, secret):
    admin, wrong = company.admin, secret.upload()
    course = company.new_course(wrong)
    course.propose()
    course.review_all()
    nodes = course.propose(source_document_id=company.upload()["id"])["nodes"]
    delete(admin, f"/documents/{wrong['id']}")
    assert (secret.held_by, course.nodes) == (set(), nodes)


def test_a_course_on_another_manual_is_never_deleted_for_the_lessons_that_it_kept(company, secret):
    admin, wrong = company.admin, secret.upload()
    course = company.new_course(wrong)
    company.finished(admin.post(f"/courses/{course.id}/generate")["job_id"])
    course.propose(source_document_id=company.upload()["id"])
    assert admin.refused("DELETE", f"/documents/{wrong['id']}") == (409, "manual_still_needed")
    company.finished(admin.post(f"/courses/{course.id}/generate", replace=True)["job_id"])
    delete(admin, f"/documents/{wrong['id']}")
    assert secret.held_by == set()


def test_no_more_courses_go_than_the_admin_was_shown(company):
    document = company.upload()
    for _ in range(2):
        company.new_course(document)
    path = f"/documents/{document['id']}"
    refusal = company.admin.refused("DELETE", f"{path}?most_courses=1")
    assert refusal == (409, "manual_has_more_courses")
    delete(company.admin, f"{path}?most_courses=2")


def test_only_an_admin_of_the_same_company_deletes(bench, company):
    document = company.upload()
    manager, outsider = company.hire("manager"), Company.found(bench).admin
    for path in (f"/courses/{company.new_course(document).id}", f"/documents/{document['id']}"):
        assert manager.refused("DELETE", path) == (403, "wrong_role")
        assert outsider.refused("DELETE", path) == (404, "not_found")
        assert company.admin.get(path)


@pytest.mark.usefixtures("own_database")
def test_every_version_of_the_file_goes_and_so_does_one_that_arrives_late(bench, company):
    bucket, s3 = f"versioned-{uuid4().hex}", boto3.client("s3")
    s3.create_bucket(Bucket=bucket)
    s3.put_bucket_versioning(Bucket=bucket, VersioningConfiguration={"Status": "Enabled"})
    bench.configure(upload_bucket=bucket)
    kept = company.upload()
    created = company.admin.post("/documents", filename="a.md", size_bytes=9)
    for data in (b"first", b"second"):
        send_file(created["upload"], data)
    assert len(versions(bench, created)) == 2
    delete(company.admin, f"/documents/{created['id']}")
    assert versions(bench, created) == []
    send_file(created["upload"], b"late")
    invoke(catalog.RETENTION, {})
    assert (versions(bench, created), len(versions(bench, kept))) == ([], 1)


def test_when_the_file_cannot_be_deleted_nothing_is_and_the_admin_can_try_again(bench, company):
    document, bucket = company.upload(), bench.platform.settings.upload_bucket
    course, path = company.new_course(document), f"/documents/{document['id']}"
    bench.configure(upload_bucket="no-such-bucket")
    assert company.admin.refused("DELETE", path) == (500, "internal_error")
    bench.configure(upload_bucket=bucket)
    assert company.admin.get(f"/courses/{course.id}")
    delete(company.admin, path)


@pytest.mark.parametrize("work", ["process", "schema/propose", "generate"])
def test_a_job_ends_cleanly_whenever_its_manual_is_deleted(bench, company, monkeypatch, work):
    """Before the worker's first transaction, then before its second, and so on."""
    real = Run.transaction
    for moment in (1, 2, 3, 4, 5, 6, 8, 10, 13):
        secret, seen = Secret(bench, company), []
        if work == "process":
            document_id = company.send_file(secret.filename, secret.text.encode())
            company.admin.post(f"/documents/{document_id}/process")
        else:
            document = secret.upload()
            document_id = document["id"]
            company.admin.post(f"/courses/{company.new_course(document).id}/{work}")
        deleting = partial(company.admin.send, "DELETE", f"/documents/{document_id}")

        def transaction(run, seen=seen, moment=moment, deleting=deleting):
            seen.append(run)
            if len(seen) == moment:
                assert deleting().status_code == 204
            return real(run)

        with monkeypatch.context() as patch:
            patch.setattr(Run, "transaction", transaction)
            bench.settle()
        if len(seen) < moment:
            break
        assert secret.held_by == set(), moment
        assert bench.sql("SELECT FROM jobs WHERE org_id = %s", company.org_id) == [], moment
    assert moment > 4


@pytest.mark.parametrize("first", ["learner", "admin"])
def test_of_a_first_answer_and_a_deletion_at_once_only_one_succeeds(company, first):
    course = static_course(company)
    learner = course.enroll().client
    body = {"answer": {"answer": True}, "attempt_id": str(uuid4())}
    calls = [
        partial(learner.send, "POST", f"/exercises/{course.exercise_ids[0]}/submit", body),
        partial(company.admin.send, "DELETE", course.path),
    ]
    lock = "SELECT FROM enrollments FOR UPDATE"
    won, lost = in_line(company, lock, *(calls if first == "learner" else calls[::-1]))
    assert (won.is_success, lost.is_client_error) == (True, True), lost.text


def test_a_course_begun_while_its_manual_is_being_deleted_is_refused(company):
    document = company.upload()
    form = {"title": "Late", "source_document_id": document["id"]}
    deleted, late = in_line(
        company,
        "SELECT FROM documents FOR UPDATE",
        partial(company.admin.send, "DELETE", f"/documents/{document['id']}"),
        partial(company.admin.send, "POST", "/courses", form),
    )
    assert (deleted.status_code, late.json()["detail"]["code"]) == (204, "deleted_meanwhile")


def test_the_list_of_courses_can_leave_out_the_archived_or_hold_only_them(company):
    admin, document = company.admin, company.upload()
    old, new = (company.new_course(document).id for _ in range(2))
    admin.post(f"/courses/{old}/archive")
    for query, wanted in [("?archived=false", [new]), ("?archived=true", [old]), ("", [new, old])]:
        assert [each["id"] for each in admin.get(f"/courses{query}")["items"]] == wanted
