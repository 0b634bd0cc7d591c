import pytest

from tests.support.company import Company
from tests.support.lesson_answers import lesson_text, write_reader
from tests.support.stage import RunningStage


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    """With short leases, and a model that takes its time over an outline and a lesson."""
    folder = tmp_path_factory.mktemp("stage") / "a folder with spaces"
    (folder / "answers").mkdir(parents=True)
    write_reader(folder / "answers")
    (folder / "answers" / "lesson.txt").write_text(f"use_case: lesson\n---\n{lesson_text()}")
    (folder / "answers" / "outline.txt").write_text(
        "use_case: outline\n@stall: 3\n---\n"
        '{"nodes": [{"title": "The bakery", "summary": "All of it.", "criticality": "critical",'
        ' "sections": ["Cold storage", "Ovens", "Returns"]}]}'
    )
    (folder / "fastapi.py").write_text("raise SystemExit('A stray file was imported.')")
    with RunningStage(
        folder,
        JOB_LEASE_SECONDS=6,
        LLM_MODEL="fixture/tests",
        LLM_FIXTURE_DIR=folder / "answers",
        LLM_FIXTURE_MODE="lenient",
        LLM_FIXTURE_PACE=300,
        ADMIN_EMAIL="first@sample.example",
        ADMIN_PASSWORD="the first password",
    ) as running:
        yield running


@pytest.fixture
def company(stage):
    return Company.found(stage)
