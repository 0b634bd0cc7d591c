"""A function that only starts a job loads none of the code that works it."""

import subprocess
import sys

AREAS = ("authoring", "documents", "generation", "manual_versions")
WORKERS_ONLY = {
    "skillnet.authoring.by_model",
    "skillnet.authoring.from_source",
    "skillnet.authoring.updates.carrying.topping_up",
    "skillnet.documents.reading",
    "skillnet.exercises.registry",
    "skillnet.learning.lessons.language",
    "skillnet.base.llm.job_model",
    "skillnet.base.llm.provider",
}


def test_the_authors_api_functions_load_no_writer_parser_or_model_client():
    imports = ", ".join(f"skillnet_functions.http.{area}" for area in AREAS)
    probe = f"import sys, {imports}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", probe], text=True).split())
    assert "skillnet.authoring.preparation" in loaded
    assert loaded & WORKERS_ONLY == set()


def test_a_start_builds_no_route_and_leaves_the_collector_as_it_was():
    probe = (
        "import gc, skillnet_functions; before = gc.get_threshold();"
        "from skillnet_functions.http.documents import router;"
        "print(any('built' in vars(it) for it in router.routes), gc.get_threshold() == before)"
    )
    said = subprocess.check_output([sys.executable, "-c", probe], text=True)
    assert said.split() == ["False", "True"]
