"""`make check-install`: the last commit, installed as users install it, runs the main job.

It takes minutes and needs the registries, so its name keeps it out of `make test`.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pypdfium2
import pytest
from uv import find_uv_bin

from skillnet_infra.aws import bundles
from skillnet_infra.aws.checkout import ROOT
from skillnet_infra.demo.company import ADMIN, PASSWORD
from skillnet_infra.local.programs import Program, installed
from tests.support.company import Client, Company
from tests.support.processes import assert_all_end, descendants
from tests.support.stage import RunningStage

pytestmark = pytest.mark.timeout(1200)

UV = find_uv_bin()
FROM_CONDA_FORGE = {
    "3.11": Program("Python 3.11", "python-3.11", ("python 3.11.* *_cpython",)),
    "3.13": bundles.PYTHON,
}


def run(*command, **options):
    subprocess.run(command, check=True, **options)


def python(version):
    """The machine's own, or else conda-forge's."""
    found = subprocess.run([UV, "python", "find", "--system", version], capture_output=True)
    if found.returncode == 0:
        return os.fsdecode(found.stdout.strip())
    return installed(FROM_CONDA_FORGE[version]) / "python"


def without_node(folder):
    folder.mkdir()
    # uv runs `git submodule`, a shell script.
    for name in ("git", "sh", "basename", "sed", "uname"):
        (folder / name).symlink_to(shutil.which(name))
    return os.environ | {"PATH": str(folder)}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built by way of the source distribution, from a clone that is gone before it is used."""
    clone, built = tmp_path_factory.mktemp("clone"), tmp_path_factory.mktemp("built")
    run("git", "clone", "--quiet", ROOT, clone)
    run(UV, "build", "--out-dir", built, clone)
    shutil.rmtree(clone)
    (path,) = built.glob("*.whl")
    return path


@pytest.mark.parametrize(
    ("source", "version", "installer"),
    [
        ("wheel", "3.11", "pip"),
        ("wheel", "3.13", "uv"),
        ("git", "3.11", "uv"),
        ("git", "3.13", "pip"),
    ],
)
def test_an_installed_demo_runs_the_main_job(source, version, installer, request, tmp_path):
    """What comes from git is built on a PATH without Node."""
    programs = tmp_path / "environment" / "bin"
    run(python(version), "-m", "venv", programs.parent)
    target = request.getfixturevalue("wheel") if source == "wheel" else f"git+{ROOT.as_uri()}"
    install = {
        "pip": [programs / "pip", "install"],
        "uv": [UV, "pip", "install", "--python", programs / "python"],
    }
    run(*install[installer], target, cwd=tmp_path, env=without_node(tmp_path / "programs"))

    stage = RunningStage(tmp_path / "elsewhere", ("demo", "--no-browser"), PYTHONPATH="")
    stage.command[0] = programs / "skillnet"
    with stage:
        assert_web_app_is_served(stage)
        assert_a_new_manual_leads_to_a_certificate(stage)
        started = descendants(stage.process.pid)
    assert stage.process.returncode == 0
    assert "Traceback" not in stage.output + stage.log
    assert_all_end(started)


def assert_web_app_is_served(stage):
    page = stage.http().get("/").raise_for_status()
    files = re.findall(r'(?:src|href)="(/[^"]+)"', page.text)
    assert {".js", ".css"} <= {Path(file).suffix for file in files}
    for file in files:
        assert stage.http().get(file).raise_for_status().content


def assert_a_new_manual_leads_to_a_certificate(stage):
    company = Company(stage, Client(stage.http()).sign_in(ADMIN.email, PASSWORD))
    course = company.new_course()
    course.propose()
    learner = course.publish().enroll()
    assert company.admin.get(course.path)["schema_status"] == "validated"
    for node_id in course.node_ids:
        learner.pre_test(node_id, False, False)
        assert learner.lesson(node_id)["program"].startswith("root = Stack(")
        learner.check(node_id, True, True, True)
    assert learner.enrollment()["status"] == "completed"
    (certificate,) = learner.client.get("/certificates")["items"]
    pdf = learner.client.send("GET", f"/certificates/{certificate['id']}/pdf").content
    assert certificate["code"] in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_bounded()
