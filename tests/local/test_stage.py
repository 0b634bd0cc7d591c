"""The stage as `skillnet serve` runs it: real processes, queues and sockets."""

import json
import os
import signal
import subprocess
import time

import boto3
import httpx
import pytest
from botocore.config import Config
from botocore.exceptions import ClientError
from websockets.exceptions import ConnectionClosed, InvalidStatus

from skillnet_infra.local.address import Address
from skillnet_infra.local.cloud import BUCKET
from tests.support.company import MANUAL, PASSWORD, Client, Course
from tests.support.lesson_answers import RAW_MARKS
from tests.support.processes import assert_all_end, descendants, other_thread_of
from tests.support.stage import SKILLNET, free_port


def follow(socket, channel, until, after=0):
    socket.send(json.dumps({"action": "subscribe", "channel": channel, "after": after}))
    events = {}
    while True:
        event = json.loads(socket.recv(60))
        events[event.get("seq", after + 1)] = event
        whole = sorted(events) == list(range(after + 1, after + len(events) + 1))
        if whole and any(each["event"] == until for each in events.values()):
            return [events[seq] for seq in sorted(events)]


def skillnet(stage, *arguments):
    return subprocess.run(
        [SKILLNET, *map(str, arguments)],
        capture_output=True,
        text=True,
        cwd=stage.folder,
        check=False,
    )


def test_the_first_admin_comes_from_the_environment(stage):
    admin = Client(stage.http()).sign_in("first@sample.example", "the first password")
    assert admin.me["role"] == "admin"


def test_one_origin_serves_the_app_under_a_strict_policy_and_only_the_apis_own_routes(stage):
    page = stage.http().get("/learn/some-course")
    assert page.headers["content-type"].startswith("text/html")
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    for method, path in [("GET", "/nowhere"), ("DELETE", "/courses"), ("GET", "/auth/nowhere")]:
        assert Client(stage.http()).refused(method, path) == (404, "not_found")
    assert stage.http().get("/assets/missing.js").status_code == 404
    assert (
        "/api/v1/nodes/{node_id}/check" in stage.http().get("/api/v1/openapi.json").json()["paths"]
    )


def test_the_limits_of_aws_hold(stage, company):
    assert stage.http().post("/api/v1/courses", content=b" " * 7_000_000).status_code == 413
    gone = httpx.post(f"{Address.last_of(stage.data).private_url}/@connections/x", trust_env=False)
    assert (gone.status_code, gone.headers["x-amzn-errortype"]) == (410, "GoneException")
    with stage.socket_of(company.admin) as socket:
        socket.send("x" * 33_000)
        with pytest.raises(ConnectionClosed):
            socket.recv(60)


def test_a_page_or_another_program_can_post_an_upload_to_moto_and_read_nothing(company):
    company.upload()
    url = company.admin.post("/documents", filename="a.md", size_bytes=1)["upload"]["url"]
    endpoint = url.removesuffix("/").rpartition("/")[0]
    assert httpx.post(f"{url}?delete", trust_env=False).status_code == 403
    for path in (url, f"{endpoint}/moto-api/data.json"):
        assert httpx.get(path, trust_env=False).status_code == 403
    guessed = boto3.Session("local", "local", region_name="us-east-1")
    secrets, s3 = (
        guessed.client(it, endpoint_url=endpoint, config=Config(proxies={}, signature_version=way))
        for it, way in (("secretsmanager", "v4"), ("s3", "s3v4"))
    )
    with pytest.raises(ClientError, match="403"):
        secrets.get_secret_value(SecretId="database-owner")
    link = s3.generate_presigned_url("list_objects_v2", {"Bucket": BUCKET})
    assert httpx.get(link, trust_env=False).status_code == 403


def test_a_socket_needs_the_cookie_and_the_apps_own_origin(stage, company):
    for client, origin in [
        (Client(stage.http()), None),
        (company.admin, "https://elsewhere.example"),
    ]:
        with pytest.raises(InvalidStatus), stage.socket_of(client, origin):
            pass


def test_a_lesson_survives_a_dropped_socket_and_carries_no_key_and_no_raw_text(stage, company):
    course = company.live_course()
    learner, outsider, (node,) = course.enroll(), course.enroll(), course.node_ids
    learner.pre_test(node, False, False)
    with stage.socket_of(learner.client) as socket:
        channel = f"node:{learner.client.post(f'/nodes/{node}/render')['request_id']}"
        first = follow(socket, channel, "ui_block")
    with stage.socket_of(learner.client) as socket:
        events = first + follow(socket, channel, "ui_done", after=first[-1]["seq"])
    with stage.socket_of(outsider.client) as socket:
        assert follow(socket, channel, "refused") == [{"channel": channel, "event": "refused"}]
    assert events == learner.client.get(f"/streams/{channel}")["items"]
    assert [e["data"]["index"] for e in events if e["event"] == "ui_block"] == [0, 1, 2]
    assert events[-1]["data"]["origin"] == "model"
    assert [mark for mark in (*RAW_MARKS, "correct") if mark in json.dumps(events)] == []


@pytest.mark.parametrize("returns_after_the_end", [False, True])
def test_the_blocks_arrive_once_each_from_one_call_when_the_socket_drops_after_two(
    stage, company, returns_after_the_end
):
    opening = 'root = Stack([a, b, c, d, e], "md")\na = TextContent("Part a.", "lead")\n'
    second, *later = (f'{name} = Card("Part", [TextContent("Part {name}.")])\n' for name in "bcde")
    opening, rest = opening + second, "".join(later)
    header = f"use_case: lesson\nrole: baker\n@after: {len(opening)}\n@stall: 2\n---\n"
    (stage.folder / "answers" / "five.txt").write_text(header + opening + rest)
    course = company.live_course()
    learner, (node,) = course.enroll(role_title="Baker"), course.node_ids
    learner.pre_test(node, False, False)
    channel, events = f"node:{learner.client.post(f'/nodes/{node}/render')['request_id']}", []
    while [event["event"] for event in events].count("ui_block") < 2:
        with stage.socket_of(learner.client) as socket:
            events += follow(socket, channel, "ui_block", after=len(events))
    if returns_after_the_end:
        learner.lesson(node)
    with stage.socket_of(learner.client) as socket:
        events += follow(socket, channel, "ui_done", after=len(events))
    assert [e["data"]["index"] for e in events if e["event"] == "ui_block"] == [0, 1, 2, 3, 4, 5]
    usage = company.admin.get("/settings/usage")["days"]
    assert [row["calls"] for row in usage if row["use_case"] == "lesson"] == [1]


def test_a_course_is_made_while_messages_are_doubled_delayed_and_lost(stage, company):
    course = company.new_course()
    stage.set_faults(duplicate=1, delay=0.5, delay_seconds=0.3)
    assert {node["preparation"] for node in course.propose(source_only=True)["nodes"]} == {"ready"}
    stage.set_faults(lose=1)
    job_id = company.admin.post(f"{course.path}/propose", source_only=True)["job_id"]
    time.sleep(1)
    assert company.admin.get(f"/generation-jobs/{job_id}")["status"] == "pending"
    stage.set_faults()
    stage.control("invoke/sweeper", all_workers_stopped=True)
    assert company.finished(job_id)["status"] == "completed"


def proposal_under_way(company):
    course = company.new_course()
    job_id = company.admin.post(f"{course.path}/propose")["job_id"]
    progress = f"/generation-jobs/{job_id}"
    company.eventually(
        lambda: company.admin.get(progress)["progress"].get("step") == "design_schema"
    )
    return course, job_id


def attempts_of(company, job_id):
    return {
        event["attempt"] for event in company.admin.get(f"/streams/generation:{job_id}")["items"]
    }


def test_a_proposal_resumes_when_its_worker_is_killed_and_the_admin_comes_back_later(
    stage, company
):
    course, job_id = proposal_under_way(company)
    stage.kill_function("authoring-worker")
    assert company.finished(job_id)["status"] == "completed"
    assert attempts_of(company, job_id) == {1, 2}
    returning = Course(company, course.id)
    assert {node["summary"] for node in returning.prepared()["nodes"]} == {"All of it."}
    assert returning.publish().enroll().overview()["nodes"]


def test_a_second_stage_and_a_busy_port_are_refused_in_one_sentence(stage):
    same_data = skillnet(stage, "serve", "--data", stage.data, "--port", free_port())
    same_port = skillnet(stage, "serve", "--data", stage.folder / "other", "--port", stage.port)
    for refused, cause in [(same_data, "Another SkillNet is using"), (same_port, "--port")]:
        assert refused.returncode == 1
        assert len(refused.stderr.strip().splitlines()) == 1
        assert cause in refused.stderr


def test_a_kill_loses_no_course_progress_upload_or_job_and_leaves_no_process(stage, company):
    course = company.live_course()
    learner, (node,) = course.enroll(), course.node_ids
    learner.pre_test(node, False, False)
    learner.check(node, True, True)
    unread = company.send_file(MANUAL.name, MANUAL.read_bytes())
    _, job_id = proposal_under_way(company)
    started = descendants(stage.process.pid)
    stage.kill()
    assert_all_end(started)
    stage.start()
    assert company.finished(job_id)["status"] == "completed"
    assert attempts_of(company, job_id) == {1, 2}
    reading = company.admin.post(f"/documents/{unread}/process")["job_id"]
    assert company.finished(reading)["status"] == "completed"
    assert learner.check(node, True)["course_completed"]


def test_an_organisation_is_created_whether_the_stage_runs_or_has_been_stopped(stage):
    while_running = skillnet(stage, "org", "create", "--name", "Sample one", "--data", stage.data)
    started = descendants(stage.process.pid)
    # The kernel may hand Ctrl-C to any thread, and prefers the one that is named.
    os.kill(other_thread_of(stage.process.pid), signal.SIGINT)
    assert stage.process.wait(30) == 0
    assert_all_end(started)
    while_stopped = skillnet(stage, "org", "create", "--name", "Sample two", "--data", stage.data)
    stage.start()
    for number, (name, created) in enumerate([("one", while_running), ("two", while_stopped)]):
        me = Client(stage.http()).post(
            "/auth/setup",
            token=created.stdout.split("#")[1].strip(),
            email=f"admin{number}@sample.example",
            full_name="Sample Admin",
            password=PASSWORD,
        )
        assert me["organization"] == f"Sample {name}"
    again = skillnet(stage, "org", "create", "--name", "sample ONE", "--data", stage.data)
    assert (again.returncode, again.stderr) == (1, "An organisation called sample ONE exists.\n")


def test_a_stage_hashes_passwords_at_full_cost_and_writes_commits_to_the_disk(stage, company):
    """The bench does neither."""
    (admin,) = stage.sql("SELECT password_hash FROM users WHERE id = %s", company.admin.id)
    assert admin["password_hash"].startswith("$argon2id$v=19$m=19456,t=2,p=1$")
    assert stage.sql("SHOW fsync") == [{"fsync": "on"}]
