import base64
import json
import subprocess
import sys
import time

import pytest

from skillnet.base.errors import Invalid
from skillnet.documents import confined, files, formats
from tests.faults.bombs import packed_page
from tests.support.company import MANUAL, SECTIONS
from tests.support.processes import assert_all_end, descendants


def test_a_manual_is_stored_as_sections_and_as_chunks_with_named_vectors(bench, company):
    document = company.upload()
    assert (document["status"], document["language"]) == ("ready", "en")
    sections = company.admin.get(f"/documents/{document['id']}/sections")["items"]
    assert tuple(section["heading"] for section in sections if section["words"]) == SECTIONS
    nearest = bench.sql(
        """
        SELECT section, embedding_model, lexemes @@ to_tsquery('english', 'ovens') AS mentions
        FROM chunks WHERE document_id = %s
        ORDER BY embedding <=>
            (SELECT embedding FROM chunks WHERE document_id = %s AND position = 4)
        """,
        document["id"],
        document["id"],
    )
    assert nearest[0]["section"].endswith("Ovens")
    assert {row["section"].rpartition(" > ")[2] for row in nearest if row["mentions"]} == {"Ovens"}
    assert {row["embedding_model"] for row in nearest} == {"fixture/words"}


def test_the_form_allows_one_key_and_no_more_than_the_size_announced(company):
    created = company.admin.post("/documents", filename="../<b>.md", size_bytes=123)
    fields = created["upload"]["fields"]
    conditions = json.loads(base64.b64decode(fields["policy"]))["conditions"]
    assert ["content-length-range", 1, 123] in conditions
    assert {"key": f"manuals/{company.org_id}/{created['id']}"} in conditions
    assert fields["x-amz-algorithm"] == "AWS4-HMAC-SHA256"


@pytest.mark.parametrize(
    ("filename", "size", "status"),
    [("manual.exe", 10, 422), ("manual.pdf", 0, 422), ("manual.pdf", formats.MOST_BYTES + 1, 413)],
)
def test_a_file_that_cannot_be_a_manual_is_refused_before_it_is_sent(
    company, filename, size, status
):
    form = {"filename": filename, "size_bytes": size}
    assert company.admin.refused("POST", "/documents", form)[0] == status
    assert company.admin.get("/documents")["items"] == []


def test_the_worker_checks_the_size_that_really_arrived(company, monkeypatch):
    sizes = []
    monkeypatch.setattr(files, "check_upload", lambda name, size: sizes.append(size))
    company.upload()
    assert sizes == [MANUAL.stat().st_size]


def test_a_damaged_file_ends_in_an_error_that_names_the_cause_and_stores_nothing(bench, company):
    document = company.upload("manual.pdf", b"%PDF-1.7 and then nothing")
    assert document["status"] == "error"
    assert "damaged" in document["error_message"]
    assert bench.sql("SELECT FROM sections WHERE document_id = %s", document["id"]) == []
    course = company.new_course(document)
    assert company.admin.refused("POST", f"{course.path}/propose") == (409, "document_not_ready")


def test_a_pdf_that_unpacks_past_the_readers_memory_is_refused_at_the_first_attempt(
    bench, company, monkeypatch
):
    monkeypatch.setattr(confined, "MOST_MEMORY_BYTES", 200 * formats.MEGABYTE)
    document = company.upload("manual.pdf", packed_page(b" ", megabytes=400))
    assert (document["status"], document["error_code"]) == ("error", "unzipped_too_large")
    attempts = bench.sql("SELECT attempt FROM jobs WHERE subject_id = %s", document["id"])
    assert attempts == [{"attempt": 1}]


def test_a_pdf_that_outlasts_its_time_is_refused():
    with pytest.raises(Invalid, match="could not be read to its end"):
        confined.read_confined("manual.pdf", packed_page(b"q Q ", megabytes=200), seconds=1)


def test_the_reader_of_a_pdf_ends_with_its_worker():
    """The worker is killed once it has started the reader, which is still waiting for the file."""
    script = f"""
import subprocess
from {confined.__name__} import read_confined
subprocess.run = lambda command, env, **_: subprocess.call(command, env=env)
read_confined("manual.pdf", b"", seconds=90)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE) as worker:
        while not (readers := descendants(worker.pid)):
            assert worker.poll() is None
            time.sleep(0.05)
        worker.kill()
        assert_all_end(readers)


def test_a_fault_in_the_reader_logs_its_kind_and_place_but_no_text(tmp_path, monkeypatch, capfd):
    broken = "import logging; logging.warning('Ana' + ' Ruiz'); raise KeyError('Ana' + ' Ruiz')"
    (tmp_path / "pypdfium2.py").write_text(broken)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(subprocess.CalledProcessError):
        confined.read_confined("manual.pdf", b"%PDF-1.7", seconds=60)
    logged = capfd.readouterr().err
    assert "Ana Ruiz" not in logged
    (error,) = json.loads(logged)["errors"]
    assert error["type"] == "KeyError"
    assert "pypdfium2.py:1" in error["stack"][-1]


def test_a_file_that_never_arrived_is_said_to_be_missing(company):
    created = company.admin.post("/documents", filename="manual.md", size_bytes=10)
    job = company.finished(company.admin.post(f"/documents/{created['id']}/process")["job_id"])
    assert (job["status"], job["error_code"]) == ("failed", "upload_missing")


def test_processing_twice_reads_once(company):
    document_id = company.send_file(MANUAL.name, MANUAL.read_bytes())
    path = f"/documents/{document_id}/process"
    job_id = company.admin.post(path)["job_id"]
    assert company.admin.post(path)["job_id"] == job_id
    company.finished(job_id)
    assert company.admin.post(path)["job_id"] == job_id
