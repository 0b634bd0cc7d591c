import io
from datetime import timedelta
from uuid import uuid4

import av
import httpx
import pytest

from skillnet.base import aws
from skillnet.base.errors import Invalid
from skillnet.learning.fixed.submissions.audio import measure
from skillnet_functions import catalog
from tests.support.answering import marks, record, sample, say, send_file, settled, silence
from tests.support.bench import invoke
from tests.support.certified import certificates_of
from tests.support.static_course import static_course

PODCAST = sample("podcast_argumentativo")
WORDS = {"title": "Spills", "description": "Stay with it."}


def files(bench, company):
    prefix = f"recordings/{company.org_id}/"
    return aws.s3().list_objects_v2(Bucket="bench-uploads", Prefix=prefix)["KeyCount"]


def test_the_file_is_measured_and_the_clients_claims_count_for_nothing(company):
    course = static_course(company, PODCAST | {"max_attempts": 5}, {})
    learner, (exercise, other) = course.enroll(), course.exercise_ids
    assert learner.submit(exercise, PODCAST["answer"])["score"] == 0

    short = record(learner, exercise, silence(2), "voice.mp3")
    assert (short["file_format"], short["duration_seconds"]) == ("wav", 2)
    result = learner.submit(exercise, PODCAST["answer"] | {"recording_id": short["id"]})
    assert (result["score"], result["status"]) == (None, "ungraded")
    assert company.admin.get("/marking")["items"][0]["hint"] == 68

    broken = record(learner, exercise, b"<script>not a sound</script>")
    assert (broken["status"], broken["error"]["code"]) == ("error", "recording_unreadable")
    submit, uploads = f"/exercises/{exercise}/submit", f"/exercises/{exercise}/recordings"
    classmate, file = course.enroll().client, {"filename": "a.wav", "size_bytes": 10}

    def naming(recording):
        return {"answer": {"recording_id": recording["id"]}, "attempt_id": str(uuid4())}

    for who, path, body, refusal in [
        (learner.client, submit, naming(broken), (409, "recording_not_ready")),
        (classmate, submit, naming(short), (422, "invalid_answer")),
        (classmate, f"/recordings/{short['id']}/measure", None, (404, "not_found")),
        (classmate, uploads, file | {"size_bytes": 2**27}, (413, "recording_too_large")),
        (classmate, f"/exercises/{other}/recordings", file, (409, "wrong_exercise_type")),
    ]:
        assert who.refused("POST", path, body) == refusal
    for _ in range(10):
        never_sent = classmate.post(uploads, **file)["id"]
    assert classmate.refused("POST", uploads, file) == (429, "too_many_recordings")
    classmate.post(f"/recordings/{never_sent}/measure")
    company.place.settle()
    assert classmate.get(f"/recordings/{never_sent}")["error"]["code"] == "upload_missing"

    whole = record(learner, exercise, silence(12))
    assert learner.submit(exercise, WORDS | {"recording_id": whole["id"]})["state"] == "waiting"
    (queued,) = company.admin.get("/marking")["items"]
    heard = httpx.get(queued["recording"]["listen_url"], trust_env=False)
    assert (heard.content, heard.headers["content-type"]) == (silence(12), "audio/wav")

    exported = learner.client.get("/users/me/export")["data"]["recordings"]
    links = {row["id"]: row["audio_url"] for row in exported}
    assert links.pop(broken["id"]) is None
    sounds = {key: httpx.get(link, trust_env=False).content for key, link in links.items()}
    assert sounds == {short["id"]: silence(2), whole["id"]: silence(12)}


def test_a_new_round_takes_neither_the_recording_nor_the_conversation_of_the_last(company):
    course = static_course(company, PODCAST, sample("dialogue", required=False))
    learner, (podcast, dialogue) = course.enroll(), course.exercise_ids
    answer = WORDS | {"recording_id": record(learner, podcast, silence(12))["id"]}
    learner.submit(podcast, answer)
    (queued,) = company.admin.get("/marking")["items"]
    company.admin.post(f"/submissions/{queued['id']}/mark", score=100)
    assert say(learner, dialogue, "Good morning.")["turns"]
    learner.complete(course.lesson_ids[0])
    (certificate,) = certificates_of(learner)
    company.admin.post(f"/certificates/{certificate['id']}/revoke", reason="Sample reason")

    assert settled(learner, podcast)["recording"] is None
    assert settled(learner, dialogue)["conversation"]["turns"] == []
    again = {"answer": answer, "attempt_id": str(uuid4())}
    refusal = learner.client.refused("POST", f"/exercises/{podcast}/submit", again)
    assert refusal == (422, "invalid_answer")


@pytest.mark.usefixtures("own_database")
def test_a_recording_lapses_after_a_week_or_half_a_year_if_it_was_handed_in(bench, company):
    course = static_course(company, PODCAST)
    learner, (exercise,) = course.enroll(), course.exercise_ids
    record(learner, exercise, silence(1))
    sent = record(learner, exercise, silence(12))
    learner.submit(exercise, WORDS | {"recording_id": sent["id"]})

    def left_after(days):
        bench.sql(
            """
            WITH aged AS (UPDATE submissions SET created_at = created_at - %s WHERE org_id = %s)
            UPDATE recordings SET created_at = created_at - %s WHERE org_id = %s
            """,
            *[timedelta(days=days), company.org_id] * 2,
        )
        invoke(catalog.RETENTION, {})
        return files(bench, company)

    assert (left_after(6), left_after(2), left_after(173)) == (2, 1, 0)
    assert company.admin.get("/marking")["items"][0]["recording"] is None


@pytest.mark.usefixtures("own_database")
def test_erasure_takes_words_and_voice_but_gives_back_no_attempt(bench, company):
    mark, case = f"mark{uuid4().hex}", sample("practical_case")
    course = static_course(company, PODCAST, case, sample("dialogue"))
    learner, (podcast, case_id, dialogue) = course.enroll(), course.exercise_ids
    recording = record(learner, podcast, silence(12), f"{mark}.wav")
    learner.submit(podcast, {"title": mark, "recording_id": recording["id"]})
    bench.model_answers("grade_answer", marks(*["no"] * 4, comment=f"You wrote {mark}"))
    bench.model_answers("play_persona", "Why?")
    learner.submit(case_id, {"response": mark})
    say(learner, dialogue, mark)
    learner.submit(case_id, {"response": mark})
    tables = ("submissions", "exercise_audit", "recordings", "dialogue_turns", "jobs")

    def holding():
        search = "SELECT FROM {} t WHERE strpos(t::text, %s) > 0"
        return [table for table in tables if bench.sql(search.format(table), mark)]

    assert holding() == list(tables[:4])
    learner.client.call("DELETE", "/users/me/learner-profile")
    assert (holding(), files(bench, company)) == ([], 0)
    after = settled(learner, case_id)
    assert (after["state"], after["attempts_left"]) == ("open", 2)
    assert settled(learner, podcast)["state"] == "open"
    assert company.admin.get("/marking")["items"] == []
    assert company.admin.get(f"/exercises/{case_id}/audit")["items"][1]["answer"] is None

    send_file(recording["upload"], silence(1))
    invoke(catalog.RETENTION, {})
    assert files(bench, company) == 0
    record(learner, podcast, silence(1))
    company.admin.call("DELETE", f"/users/{learner.id}")
    assert files(bench, company) == 0


def encoded(container, codec, **options):
    """Twelve seconds."""
    file = io.BytesIO()
    with av.open(file, "w", container, options=options) as output:
        stream = output.add_stream(codec, rate=48_000, layout="mono")
        frame = av.AudioFrame("s16", "mono", 12 * 48_000)
        frame.planes[0].update(bytes(frame.planes[0].buffer_size))
        frame.sample_rate, frame.pts = 48_000, 0
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


@pytest.mark.parametrize(
    ("container", "codec", "options", "served_as"),
    [
        ("ipod", "aac", {}, "audio/mp4"),
        # As browsers record: piece by piece, with no length in the header.
        ("mp4", "aac", {"movflags": "empty_moov", "frag_duration": "1000000"}, "audio/mp4"),
        ("webm", "libopus", {"live": "1"}, "audio/webm"),
        ("ogg", "libopus", {}, "audio/ogg"),
        ("adts", "aac", {}, "audio/aac"),
        ("flac", "flac", {}, "audio/flac"),
    ],
)
def test_what_phones_and_browsers_make_loses_nothing_and_waits_for_a_listener(
    bench, company, container, codec, options, served_as
):
    course = static_course(company, PODCAST)
    learner, (exercise,) = course.enroll(), course.exercise_ids
    recording = record(learner, exercise, encoded(container, codec, **options))
    assert recording["duration_seconds"] == pytest.approx(12, abs=0.1)
    learner.submit(exercise, WORDS | {"recording_id": recording["id"]})
    assert bench.take_messages() == []
    assert not learner.complete(course.lesson_ids[0])["course_completed"]
    (queued,) = company.admin.get("/marking")["items"]
    heard = httpx.get(queued["recording"]["listen_url"], trust_env=False)
    assert (queued["hint"], heard.headers["content-type"]) == (100, served_as)


def test_a_playlist_is_not_followed_to_the_file_that_it_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.wav").write_bytes(silence(3))
    with pytest.raises(Invalid, match="No sound"):
        measure(b"ffconcat version 1.0\nfile other.wav\n")


def test_a_file_is_as_long_as_the_sound_in_it():
    assert measure(silence(60)[: 44 + 8000 * 3]).duration_seconds == pytest.approx(3, abs=0.02)
    # 128 kbit/s at 44.1 kHz: each frame is 417 bytes and 1152 samples.
    mp3 = measure((b"\xff\xfb\x90\x00" + bytes(413)) * 383)
    assert (mp3.file_format, round(mp3.duration_seconds)) == ("mp3", 10)
    for data in (silence(0), b"", b"ID3", b"OggS" + bytes(50), b"\x1a\x45\xdf\xa3" + bytes(99)):
        with pytest.raises(Invalid, match="No sound"):
            measure(data)
