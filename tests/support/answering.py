"""The sample exercises, and the ways of answering that take more than one request."""

import io
import json
import wave
from uuid import uuid4

from skillnet_infra.assets import FIXTURES
from tests.support import loopback


def sample(type_name, **changes):
    return json.loads((FIXTURES / "exercises" / f"{type_name}.json").read_text()) | changes


def silence(seconds):
    """A WAV file."""
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 8000 * seconds)
    return file.getvalue()


def send_file(form, data):
    files = {"file": ("voice", data, "text/html")}
    loopback.request("POST", form["url"], data=form["fields"], files=files).raise_for_status()


def record(learner, exercise_id, data, filename="voice.wav"):
    """Uploads it, and waits until it is measured."""
    client = learner.client
    created = client.post(
        f"/exercises/{exercise_id}/recordings", filename=filename, size_bytes=len(data)
    )
    send_file(created["upload"], data)
    client.post(f"/recordings/{created['id']}/measure")

    def measured():
        recording = client.get(f"/recordings/{created['id']}")
        return recording["status"] != "measuring" and recording

    return learner.course.company.eventually(measured) | {"upload": created["upload"]}


def settled(learner, exercise_id):
    """The exercise, once no worker has anything left to do for it."""

    def quiet():
        exercise = learner.client.get(f"/exercises/{exercise_id}")
        grading = exercise["last"] and exercise["last"]["status"] == "grading"
        replying = exercise["conversation"] and exercise["conversation"]["replying"]
        return not (grading or replying) and exercise

    return learner.course.company.eventually(quiet)


def say(learner, exercise_id, text):
    learner.client.post(f"/exercises/{exercise_id}/turns", text=text, turn_id=str(uuid4()))
    return settled(learner, exercise_id)["conversation"]


def marks(*met, comment=""):
    """What a model says when it grades."""
    criteria = [{"number": number, "met": each} for number, each in enumerate(met, 1)]
    return json.dumps({"criteria": criteria, "comment": comment})


def earned(learner):
    purse = learner.client.get("/users/me/rewards")
    return purse["xp"], purse["coins"]


def pass_provisionally(learner, exercise_id):
    """Hands in the sample opinion, and leaves the rows that schema 0018 did on scoring its form."""
    learner.submit(exercise_id, sample("tribunal_opiniones")["answer"])
    settled(learner, exercise_id)
    learner.course.company.place.sql(
        """
        WITH sent AS (
            SELECT * FROM submissions WHERE (user_id, exercise_id, awaits) = (%s, %s, 'person')
        ), scored AS (
            INSERT INTO exercise_audit (org_id, submission_id, number, source, is_correct, score,
                max_points, passed, provisional, changed, solution, settings)
            SELECT org_id, id, 1, 'rules', true, 100, 100, true, true, false,
                   asked -> 'solution', '{}' FROM sent
        ), passed AS (
            UPDATE exercise_standings SET (state, share, used, provisional) = ('passed', 1, 1, true)
            WHERE (round_id, exercise_id) = (SELECT round_id, exercise_id FROM sent)
        )
        UPDATE requirements SET state = 'met', score = 1,
            evidence = '{"state": "passed", "share": 1, "provisional": true, "mark": null}'
        WHERE (round_id, subject_id) = (SELECT round_id, exercise_id FROM sent)
        """,
        learner.id,
        exercise_id,
    )
