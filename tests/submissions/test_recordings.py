import struct
from datetime import timedelta
from uuid import uuid4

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
    assert (result["score"], result["status"]) == (68, "provisional")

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
    assert learner.submit(exercise, WORDS | {"recording_id": whole["id"]})["score"] == 100
    (queued,) = company.admin.get("/marking")["items"]
    heard = httpx.get(queued["recording"]["listen_url"], trust_env=False)
    assert (heard.content, heard.headers["content-type"]) == (silence(12), "audio/wav")


def test_a_new_round_takes_neither_the_recording_nor_the_conversation_of_the_last(company):
    course = static_course(company, PODCAST, sample("dialogue", required=False))
    learner, (podcast, dialogue) = course.enroll(), course.exercise_ids
    answer = WORDS | {"recording_id": record(learner, podcast, silence(12))["id"]}
    learner.submit(podcast, answer)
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
    assert settled(learner, podcast)["state"] == "passed"
    # Erasing an answer is no way to keep a provisional pass from a marker.
    (queued,) = company.admin.get("/marking")["items"]
    assert (queued["title"], queued["answer"], queued["recording"]) == (
        PODCAST["title"],
        None,
        None,
    )
    assert company.admin.get(f"/exercises/{case_id}/audit")["items"][1]["answer"] is None

    send_file(recording["upload"], silence(1))
    invoke(catalog.RETENTION, {})
    assert files(bench, company) == 0
    record(learner, podcast, silence(1))
    company.admin.call("DELETE", f"/users/{learner.id}")
    assert files(bench, company) == 0


def ogg(*pages):
    """Each page is the count of samples so far, and one packet."""
    first_and_last = {0: 2, len(pages) - 1: 4}
    return b"".join(
        struct.pack(
            "<4sxBqIIIBB", b"OggS", first_and_last.get(at, 0), samples, 1, at, 0, 1, len(packet)
        )
        + packet
        for at, (samples, packet) in enumerate(pages)
    )


@pytest.mark.parametrize(
    ("header", "tags", "samples"),
    [
        (
            b"\x01vorbis" + struct.pack("<IBI3iBB", 0, 1, 16_000, 0, 0, 0, 0, 1),
            b"\x03vorbis",
            16_000,
        ),
        # Opus counts at 48 kHz, whatever the rate that it was recorded at.
        (b"OpusHead" + struct.pack("<BBHIhB", 1, 1, 0, 16_000, 0, 0), b"OpusTags", 48_000),
    ],
    ids=["vorbis", "opus"],
)
def test_an_ogg_file_is_measured_whichever_codec_it_holds(header, tags, samples):
    sound = [(second * samples, bytes(200)) for second in range(1, 14)]
    found = measure(ogg((0, header), (0, tags + bytes(9)), *sound))
    assert (found.file_format, found.media_type, found.duration_seconds) == ("ogg", "audio/ogg", 13)


def test_a_file_is_as_long_as_the_sound_in_it():
    assert measure(silence(60)[: 44 + 8000 * 3]).duration_seconds == pytest.approx(3, abs=0.02)
    # 128 kbit/s at 44.1 kHz: each frame is 417 bytes and 1152 samples.
    mp3 = measure((b"\xff\xfb\x90\x00" + bytes(413)) * 383)
    assert (mp3.file_format, round(mp3.duration_seconds)) == ("mp3", 10)
    for data in (silence(0), b"", b"ID3", b"OggS" + bytes(50), b"\x1a\x45\xdf\xa3" + bytes(99)):
        with pytest.raises(Invalid, match="No sound"):
            measure(data)
