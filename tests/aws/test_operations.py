"""`purge`, `redrive` and `org` with --stage, through Lambda's API on loopback."""

import json
import threading
from datetime import timedelta
from uuid import uuid4

import pytest
from typer.testing import CliRunner
from werkzeug import Request, Response
from werkzeug.serving import make_server

from skillnet.base import aws
from skillnet_functions import catalog
from skillnet_infra.aws.checkout import ROOT
from skillnet_infra.cli import app
from tests.support.bench import invoke
from tests.support.company import PASSWORD, Client


@pytest.fixture
def skillnet(bench, monkeypatch):
    """Runs a command against dev. Whatever is put in `run.first` is answered first."""

    @Request.application
    def lambda_api(request):
        if request.path != "/2015-03-31/functions/skillnet-dev-operations/invocations":
            return Response("{}", 404, {"x-amzn-ErrorType": "ResourceNotFoundException"})
        reply = (
            run.first.pop() if run.first else invoke(catalog.OPERATIONS, json.loads(request.data))
        )
        return Response(json.dumps(reply))

    def run(*arguments, stage="dev"):
        result = CliRunner().invoke(app, [*arguments, "--stage", stage])
        return str(result.exception) if result.exception else result.stdout

    run.first = []
    server = make_server("127.0.0.1", 0, lambda_api)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    monkeypatch.setenv("AWS_ENDPOINT_URL_LAMBDA", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.chdir(ROOT)
    yield run
    server.shutdown()


def test_the_first_admin_comes_from_a_link_once_the_database_wakes(skillnet, bench):
    skillnet.first.append({"error": {"code": "database_waking", "message": "Not yet."}})
    token = skillnet("org", "create", "--name", f"Sample {uuid4().hex}").split("#")[1].strip()
    form = {"email": f"{uuid4().hex}@sample.example", "full_name": "Sample", "password": PASSWORD}
    assert Client(bench.http()).post("/auth/setup", token=token, **form)["role"] == "admin"


def test_a_sole_admin_who_is_locked_out_gets_a_code_and_nobody_else_does(skillnet, company, bench):
    email, stranger = company.admin.me["email"], Client(bench.http())
    for _ in range(11):
        refusal = stranger.refused("POST", "/auth/login", {"username": email, "password": "lost"})
    assert refusal == (429, "too_many_sign_ins")
    code = skillnet("org", "rescue", email.upper()).split()[-1]
    me = stranger.post("/auth/code", username=email, code=code, password=PASSWORD)
    assert (me["id"], me["role"]) == (company.admin.id, "admin")
    manager = stranger.post("/users", email=f"m{email}", full_name="Sample", role="manager")[
        "email"
    ]
    for username in (manager, "nobody@sample.example"):
        assert skillnet("org", "rescue", username) == f"No active admin signs in as {username}."


def test_a_stage_that_is_unknown_or_not_deployed_is_named(skillnet):
    assert skillnet("purge", stage="test") == "Choose a stage of cdk.json: dev, prod."
    assert "skillnet-prod-operations in us-east-1 could not be" in skillnet("purge", stage="prod")
    assert skillnet("purge", "--data", "elsewhere") == "Give --stage or --data, not both."


def test_a_dead_letter_is_redriven_and_its_job_finishes(skillnet, company, bench):
    document_id = company.send_file("manual.md", b"# Ovens\n\nClean each oven once a day.")
    company.admin.post(f"/documents/{document_id}/process")
    ((_, message),) = bench.take_messages()
    dead = aws.sqs().create_queue(QueueName="ingest-dead")["QueueUrl"]
    for body in (message["Body"], "not a job"):
        aws.sqs().send_message(QueueUrl=dead, MessageBody=body)

    assert (
        skillnet("redrive", "--queue", "ingest")
        == "ingest: 1 sent again, 1 unreadable left there\n"
    )
    bench.settle()
    assert company.admin.get(f"/documents/{document_id}")["status"] == "ready"
    assert "queues" in skillnet("redrive", "--queue", "ingets")
    aws.sqs().delete_queue(QueueUrl=dead)


def test_after_a_restore_open_jobs_start_again(skillnet, company, bench):
    document_id = company.send_file("manual.md", b"# Ovens\n\nClean each oven once a day.")
    company.admin.post(f"/documents/{document_id}/process")
    bench.lose_messages()
    dead = aws.sqs().create_queue(QueueName="ingest-dead")["QueueUrl"]
    assert "Open jobs: 1 sent again" in skillnet("redrive", "--queue", "ingest", "--open-jobs")
    bench.settle()
    assert company.admin.get(f"/documents/{document_id}")["status"] == "ready"
    aws.sqs().delete_queue(QueueUrl=dead)


def count(company, table):
    return company.place.sql(f"SELECT count(*) FROM {table} WHERE org_id = %s", company.org_id)[0][
        "count"
    ]


def files_of(company):
    bucket = company.place.platform.settings.upload_bucket
    listing = aws.s3().list_objects_v2(Bucket=bucket, Prefix=f"manuals/{company.org_id}/")
    return {each["Key"].rpartition("/")[2] for each in listing["Contents"]}


def test_a_purge_deletes_what_is_old_and_everything_still_opens(skillnet, company, bench):
    document = company.upload()
    course = company.new_course(document)
    course.propose()
    course.propose()
    learner = course.publish().enroll()
    node_id = course.node_ids[0]
    learner.pre_test(node_id, False, False)
    lesson = learner.lesson(node_id)
    abandoned = company.send_file("forgotten.md", b"# Never read")
    schema = company.admin.get(course.path)
    tables = ("jobs", "stream_events", "sessions", "documents")
    before = [count(company, table) for table in tables]

    invoke(catalog.RETENTION, {})
    assert [count(company, table) for table in tables] == before
    assert files_of(company) == {document["id"], abandoned}

    month = timedelta(days=31)
    for statement in (
        "UPDATE jobs SET finished_at = finished_at - %s WHERE org_id = %s",
        "UPDATE documents SET created_at = created_at - %s WHERE org_id = %s",
    ):
        bench.sql(statement, month, company.org_id)
    bench.sql("UPDATE sessions SET expires_at = now() WHERE user_id = %s", company.hire().id)
    assert "Unprocessed uploads: 1 deleted" in skillnet("purge")

    assert files_of(company) == {document["id"]}
    assert count(company, "sessions") == 2
    assert count(company, "stream_events") == count(company, "jobs") < before[0]
    assert company.admin.get(course.path) == schema
    assert company.admin.post(f"/documents/{document['id']}/process")["job_id"]
    assert learner.lesson(node_id)["program"] == lesson["program"]
    request_id = learner.client.post(f"/nodes/{node_id}/render")["request_id"]
    replay = learner.client.get(f"/streams/node:{request_id}")
    assert [each["event"] for each in replay["items"]] == ["ui_done"]
