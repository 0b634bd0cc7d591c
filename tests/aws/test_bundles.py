"""What is uploaded to Lambda: its pins, its size, and that it works with nothing beside it."""

import ast
import json
import os
import re
import subprocess
import sys
import threading
from functools import cache
from importlib.metadata import distributions, packages_distributions
from io import BytesIO
from pathlib import Path
from typing import get_args

import pytest
from openpyxl import Workbook
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from werkzeug import Request, Response
from werkzeug.serving import make_server

from skillnet.base.errors import Invalid
from skillnet_functions import catalog
from skillnet_infra.aws import bundles
from skillnet_infra.aws.checkout import LAYERS, LOCK, PACKAGES
from skillnet_infra.aws.pins import pinned, pins_of
from tests.support import bench as bench_module
from tests.support.company import Company
from tests.support.manual_files import Pdf
from tests.support.provider import Provider, Says

ALL_LAYERS = get_args(catalog.Layer)
ARM64 = (183).to_bytes(2, "little")
LOADED_ON_USE = {
    "litellm",
    "sentencex",
    "simplemma",
    "snowballstemmer",
    "spellchecker",
    "text_to_num",
}


@pytest.fixture(autouse=True)
def _offline(monkeypatch):
    """`python -m skillnet_infra.aws.bundles` does the downloading."""
    monkeypatch.setenv("UV_OFFLINE", "1")


@cache
def mebibytes(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 2**20


@pytest.mark.parametrize("layer", ALL_LAYERS)
def test_a_layers_pins_are_the_versions_that_the_tests_run(layer):
    pins = pinned(pins_of(layer))
    assert pins <= pinned(LOCK), "Run make lock."
    hashes = re.compile(r"sha256:\w+")
    assert set(hashes.findall(pins_of(layer).read_text())) <= set(hashes.findall(LOCK.read_text()))
    lines = (LAYERS / f"{layer}.in").read_text().splitlines()
    wanted = {canonicalize_name(Requirement(x).name) for x in lines if x and x[0] != "#"}
    assert wanted <= {name for name, _ in pins | pinned(pins_of("core"))}, "Run make lock."


def test_every_package_that_the_product_imports_is_in_a_layer():
    """Imports inside functions too, which no start-up would notice."""
    shipped = {name for layer in ALL_LAYERS for name, _ in pinned(pins_of(layer))}
    owners = packages_distributions()
    imported = set()
    for path in (path for package in PACKAGES for path in package.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
    for name in imported - sys.stdlib_module_names:
        if not name.startswith(("skillnet", "mypy_boto3", "_typeshed")):
            found = shipped & {canonicalize_name(owner) for owner in owners[name]}
            assert found, f"Add {owners[name][0]} to a file in layers/*.in, then run make lock."


def test_every_aws_client_finds_its_description_in_the_core_layer():
    source = (PACKAGES[0] / "base/aws.py").read_text()
    services = set(re.findall(r'[._]client\(\s*"([\w-]+)"', source))
    kept = {path.name for path in bundles.layer_bundle("core").glob("python/botocore/data/*")}
    assert {"sqs"} < services <= kept, "Add the service to AWS_SERVICES in aws/bundles.py."


def test_every_function_with_its_layers_is_under_240_mib():
    folders = {layer: bundles.layer_bundle(layer) for layer in ALL_LAYERS}
    code = mebibytes(bundles.code_bundle())
    for function in catalog.FUNCTIONS:
        size = code + sum(mebibytes(folders[layer]) for layer in function.layers)
        assert size < 240, f"{function.name} takes {size:.0f} MiB."


def test_api_functions_carry_no_litellm_and_no_parser_of_manuals():
    """But for the one that draws a manual's pages and encodes uploaded pictures."""
    (drawing,) = (each for each in catalog.API_FUNCTIONS if "documents" in each.layers)
    assert (drawing.name, drawing.layers) == ("manual-pages", ("core", "documents"))
    others = [each for each in catalog.API_FUNCTIONS if each is not drawing]
    layers = {layer for function in others for layer in function.layers}
    sites = [str(bundles.layer_bundle(layer) / "python") for layer in layers]
    carried = {canonicalize_name(each.name) for each in distributions(path=sites)}
    assert "fastapi" in carried
    assert not carried & {"litellm", "pypdfium2", "mammoth", "python-pptx", "sqlalchemy"}


@pytest.mark.parametrize("layer", ALL_LAYERS)
def test_a_layer_is_built_for_python_3_13_on_arm64(layer):
    folder = bundles.layer_bundle(layer)
    machines = set()
    for library in folder.rglob("*.so"):
        with library.open("rb") as file:
            machines.add(file.read(20)[18:])
    # Those layers are pure Python.
    assert machines == (set() if layer in ("sheets", "passwords", "mail") else {ARM64})
    assert {path.suffixes[-2] for path in folder.rglob("*.pyc")} == {".cpython-313"}


def test_the_core_layer_keeps_the_dictionaries_that_grading_needs():
    probe = """
import sys
sys.path[:0] = sys.argv[1:]
from skillnet.base.text import is_word
print(*(is_word(word, language) for word in ("lesser", "revisen") for language in ("en", "es")))
"""
    folders = [bundles.code_bundle(), bundles.layer_bundle("core", "host") / "python"]
    command = [bundles.python(), "-I", "-S", "-B", "-c", probe, *folders]
    assert subprocess.check_output(command, text=True).split() == ["True", "False", "False", "True"]


def test_the_bundles_say_what_the_checkout_says_of_every_language():
    probe = """
import sys, datetime
sys.path[:0] = sys.argv[1:]
from babel.localedata import locale_identifiers
from skillnet.base import catalogs, languages
for tag in sorted(each.replace("_", "-") for each in locale_identifiers() if each != "root"):
    print(tag, languages.number_signs(tag), catalogs.say(tag, "Not graded yet."))
    print(*(languages.language_name(tag, each) for each in catalogs.app_languages()))
    print(catalogs.day_in_words(datetime.date(2027, 4, 3), tag))
"""
    folders = [bundles.code_bundle(), bundles.layer_bundle("core", "host") / "python"]
    command = [bundles.python(), "-X", "utf8", "-I", "-S", "-B", "-c", probe, *folders]
    shipped = subprocess.check_output(command, text=True)

    assert "Aún sin calificar." in shipped
    assert shipped == subprocess.check_output([sys.executable, "-c", probe], text=True)


def test_the_bundles_know_the_language_of_a_manual_and_of_a_cell():
    probe = """
import sys
sys.path[:0] = sys.argv[1:]
from skillnet.documents.reading import read_manual
from skillnet.people.staff_lists.languages import language_in
print(read_manual("a.md", b"Ne soulevez jamais plus de 25 kg seul.").language)
print(*map(language_in, ("Romana", "Tieng Viet", "deu", "criollo haitiano")))
"""
    layers = [bundles.layer_bundle(layer, "host") / "python" for layer in ("core", "documents")]
    command = [bundles.python(), "-I", "-S", "-B", "-c", probe, bundles.code_bundle(), *layers]
    assert subprocess.check_output(command, text=True).split() == ["fr", "ro", "vi", "de", "ht"]


@pytest.mark.parametrize("name", ["litellm_init.pth", "sitecustomize.py"])
def test_a_file_that_would_run_at_every_start_fails_the_build(tmp_path, name):
    (tmp_path / "python").mkdir()
    (tmp_path / "python" / name).touch()
    with pytest.raises(Invalid, match=name):
        bundles.refuse_start_up_hooks(tmp_path)


class Bundled:
    """Each function in a process of its own, with the variables that the template names."""

    def __init__(self, deployed, wiring, log):
        self._deployed, self._wiring, self._log = deployed, wiring, log
        self._sites = {each: bundles.layer_bundle(each, "host") / "python" for each in ALL_LAYERS}
        self._runtime = None
        self.changes = {}

    def invoke(self, function, event):
        self._runtime = self._runtime or self._started()
        if "headers" in event:
            event["headers"][catalog.ORIGIN_SECRET_HEADER] = "sample"
        print(json.dumps([self._described(function), event]), file=self._runtime.stdin, flush=True)
        result = self._runtime.stdout.readline()
        assert result, f"{function.name} died:\n{self._log.read_text()[-3000:]}"
        return json.loads(result)

    def stop(self):
        if self._runtime:
            self._runtime.communicate()
        self._runtime = None

    def _started(self):
        runtime = Path(__file__).with_name("lambda_runtime.py")
        folders = [bundles.code_bundle(), self._sites["core"]]
        own = {name: value for name, value in os.environ.items() if name.startswith("AWS_")}
        with self._log.open("a") as log:
            return subprocess.Popen(
                [bundles.python(), "-I", "-S", "-B", runtime, *folders],
                env=own | {"AWS_REGION": "us-east-1"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )

    def _described(self, function):
        # The tests' own Postgres has no certificate.
        local = self._wiring | {"PGSSLMODE": "disable", "ORIGIN_SECRET": "sample"}
        named = self._deployed.environment(function)
        variables = {name: local.get(name, value) for name, value in named.items()}
        core, *others = function.layers
        assert core == "core"
        return {
            "name": function.name,
            "module": function.module,
            "layers": [str(self._sites[layer]) for layer in others],
            "variables": variables | self.changes,
        }

    @property
    def lines(self):
        return [json.loads(line) for line in self._log.read_text().splitlines()]


@pytest.fixture
def bundled(dev, wiring, bench, tmp_path, monkeypatch):
    functions = Bundled(dev, wiring, tmp_path / "log")
    monkeypatch.setattr(bench_module, "invoke", functions.invoke)
    yield functions
    functions.stop()


@pytest.fixture
def titan():
    """Bedrock's embedding model, on loopback."""

    @Request.application
    def embed(request):
        server.signatures.append(request.headers["Authorization"])
        body = json.dumps({"embedding": [1.0, 0.5], "inputTextTokenCount": 1000})
        return Response(body, mimetype="application/json")

    server = make_server("127.0.0.1", 0, embed, threaded=True)
    server.signatures = []
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    yield server
    server.shutdown()


def measured(metric_filter, lines):
    """The sum that CloudWatch would show, for patterns that are a conjunction of equalities."""
    terms = re.findall(r'\$\.(\w+) = "([^"]+)"', metric_filter["FilterPattern"])
    value = metric_filter["MetricTransformations"][0]["MetricValue"]
    return sum(
        line[value[2:]] if value.startswith("$.") else int(value)
        for line in lines
        if all(line.get(key) and text in ("*", line[key]) for key, text in terms)
    )


def test_the_bundles_alone_serve_the_main_job_and_call_models(bundled, bench, dev, titan):
    bundled.changes = {
        "LLM_MODEL": "",
        "AWS_BEDROCK_RUNTIME_ENDPOINT": f"http://127.0.0.1:{titan.server_port}",
    }
    for function in catalog.FUNCTIONS:
        assert not LOADED_ON_USE & bundled.invoke(function, "modules").keys()
    for function in (catalog.MIGRATE, *catalog.SCHEDULED):
        bundled.invoke(function, {})

    company = Company.found(bench)
    manual = Pdf().heading("Ovens").paragraph("Open the oven door slowly, and stand back. " * 9)
    assert company.upload("manual.pdf", manual.data())["status"] == "ready"
    course = company.new_course()
    course.propose()
    learner, other = course.publish().enroll(), course.enroll()
    node_ids = course.node_ids
    other.pre_test(node_ids[0], False, False)
    for node_id in node_ids:
        learner.pre_test(node_id, False, False)
        assert learner.lesson(node_id)["program"].startswith("root = Stack(")
        assert learner.check(node_id, True, True, True)["state"] == "mastered"
    assert learner.enrollment()["status"] == "completed"
    (certificate,) = learner.client.get("/certificates")["items"]
    pdf = learner.client.send("GET", f"/certificates/{certificate['id']}/pdf")
    assert pdf.content.startswith(b"%PDF")
    staff, workbook = BytesIO(), Workbook()
    for row in (["Employee number", "Name"], ["007", "Sample Person"]):
        workbook.active.append(row)
    workbook.save(staff)
    imported = course.admin.send("POST", "/people/import", content=staff.getvalue())
    assert imported.json()["created"] == 1
    assert "/us-east-1/bedrock/aws4_request" in titan.signatures[0]

    bench.settle()
    bundled.stop()
    render = next(worker for worker in catalog.WORKERS if worker.queue == "render")
    with Provider() as provider:
        provider.will(Says("This is no lesson."))
        bundled.changes |= {
            "LLM_MODEL": "openai/gpt-4o-mini",
            "LLM_API_BASE": provider.url,
            "OPENAI_API_KEY": "sample",
            "AWS_LAMBDA_INITIALIZATION_TYPE": "snap-start",
        }
        assert "litellm" in bundled.invoke(render, "modules")
        assert other.lesson(node_ids[0])["status"] == "fallback"
        assert provider.requests[0]["stream"]

    files = [path for path in bundled.invoke(render, "modules").values() if path]
    from_layers = [Path(path) for path in files if "/bundles/" in path]
    assert sum(path.exists() for path in from_layers) > 0.98 * len(from_layers)

    metrics = {
        each["MetricTransformations"][0]["MetricName"]: measured(each, bundled.lines)
        for each in dev.all("Logs::MetricFilter")
    }
    assert metrics["Lessons"] > metrics["FallbackLessons"] > 0
    assert metrics["ModelSpendUsd"] > 0
    assert metrics["FailedModelCalls"] == metrics["UnpricedTokens"] == 0
