"""What Lambda unpacks, built without Docker. Run this module to build it ahead of the tests."""

import filecmp
import hashlib
import platform
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal, get_args

from uv import find_uv_bin

from skillnet.base.catalogs import app_languages
from skillnet.base.errors import Invalid
from skillnet.base.languages import (
    RULED,
)
from skillnet_functions.catalog import Layer
from skillnet_infra.aws import locale_data
from skillnet_infra.aws.certificates import BUNDLE_NAME, rds_roots
from skillnet_infra.aws.checkout import PACKAGES
from skillnet_infra.aws.pins import LAMBDA_PLATFORM, PYTHON_VERSION, pins_of
from skillnet_infra.local.locks import turn_at
from skillnet_infra.local.programs import Program, cache_folder, installed

# `host` is the same pins for this machine, so that tests can run them.
Target = Literal["lambda", "host"]

PYTHON = Program(
    f"Python {PYTHON_VERSION}", f"python-{PYTHON_VERSION}", (f"python {PYTHON_VERSION}.* *_cp313",)
)
# botocore describes 400 services; the rest are left out.
AWS_SERVICES = (
    "apigatewaymanagementapi",
    "bedrock-runtime",
    "s3",
    "secretsmanager",
    "ses",
    "sesv2",
    "sqs",
    "sts",
)
# No Python module of litellm may go: it imports without them, and then fails in its first call.
_UNUSED = (
    "bin",
    # Routing is FastAPI's.
    "aws_lambda_powertools/event_handler",
    "litellm/proxy/_experimental/out",
    "litellm/proxy/swagger",
    # These download tokenizers, which is turned off.
    "fsspec",
    "hf_xet",
    "huggingface_hub",
)
# A file for each language, of which only those that we have rules for are kept.
_DICTIONARIES = ("simplemma/strategies/dictionaries/data/*", "spellchecker/resources/*")
# Bytecode for all of it would not fit. A call loads next to nothing of these.
_NOT_COMPILED = (
    r"/python/(filelock|packaging|tqdm|openai/resources/(?!chat|embeddings)"
    r"|litellm/proxy/(?!__init__|_types|common_utils/))"
)
_KEPT_SECONDS = 14 * 24 * 3600


def python() -> Path:
    return installed(PYTHON) / "python"


def layer_bundle(layer: Layer, target: Target = "lambda") -> Path:
    """The folder's name ends in a hash of everything that went into it."""
    roots = rds_roots() if layer == "core" else ""
    shipped = layer_bundle(layer) if target == "host" else None

    def build(folder: Path) -> None:
        _install(layer, target, folder / "python")
        _trim(folder / "python")
        refuse_start_up_hooks(folder)
        if shipped:
            _borrow_bytecode(shipped, folder)
        else:
            _compile(folder)
        if roots:
            (folder / BUNDLE_NAME).write_text(roots)

    machine = LAMBDA_PLATFORM if target == "lambda" else f"{platform.system()}-{platform.machine()}"
    inputs = [pins_of(layer).read_bytes(), roots.encode()]
    if layer == "core":
        inputs += [Path(locale_data.__file__).read_bytes(), " ".join(app_languages()).encode()]
    return _cached(f"{layer}-{machine}", inputs, build)


def code_bundle() -> Path:
    """The product's own two packages, the same for every function."""
    files = {
        path.relative_to(package.parent): path.read_bytes()
        for package in PACKAGES
        for path in sorted(package.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }

    def build(folder: Path) -> None:
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        _compile(folder)

    return _cached("code", [bytes(name) + content for name, content in files.items()], build)


def refuse_start_up_hooks(folder: Path) -> None:
    """Python runs these unasked, which is how releases of litellm have stolen credentials."""
    for pattern in ("*.pth", "sitecustomize*", "usercustomize*"):
        for hook in folder.rglob(pattern):
            message = f"A layer holds {hook.relative_to(folder)}, which would run at every start."
            raise Invalid("start_up_hook", message)


def _install(layer: Layer, target: Target, site: Path) -> None:
    command = [
        *(find_uv_bin(), "pip", "install", "--quiet", "--python", str(python())),
        *("--requirements", str(pins_of(layer)), "--target", str(site), "--link-mode", "copy"),
        *("--require-hashes", "--no-deps", "--only-binary", ":all:"),
        *(("--python-platform", LAMBDA_PLATFORM) if target == "lambda" else ()),
    ]
    subprocess.run(command, check=True)


def _trim(site: Path) -> None:
    services = (path for path in site.glob("boto*/data/*/") if path.name not in AWS_SERVICES)
    for folder in [*services, *(site / name for name in _UNUSED)]:
        if folder.is_dir():
            shutil.rmtree(folder)
    for dictionary in (path for pattern in _DICTIONARIES for path in site.glob(pattern)):
        if dictionary.name.partition(".")[0] not in RULED:
            dictionary.unlink()
    locale_data.slim(site / "babel/locale-data")
    (site / ".lock").unlink(missing_ok=True)


def _compile(folder: Path) -> None:
    """Unchecked, because a zip file loses the times that bytecode is usually checked against."""
    command = [str(python()), "-I", "-W", "ignore", "-m", "compileall", "-q", "-j", "0"]
    options = ["--invalidation-mode", "unchecked-hash", "-x", _NOT_COMPILED, "-s", str(folder)]
    subprocess.run([*command, *options, str(folder)], check=True)


def _borrow_bytecode(shipped: Path, folder: Path) -> None:
    """It is the same on every processor, so tests can run the very bytecode that is deployed."""
    for compiled in shipped.rglob("*.pyc"):
        name = compiled.relative_to(shipped)
        source = name.parents[1] / f"{name.name.rsplit('.', 2)[0]}.py"
        if (folder / source).exists() and filecmp.cmp(shipped / source, folder / source):
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copyfile(compiled, folder / name)


def _cached(name: str, inputs: Iterable[bytes], build: Callable[[Path], None]) -> Path:
    digest = hashlib.sha256()
    for part in (Path(__file__).read_bytes(), *inputs):
        digest.update(hashlib.sha256(part).digest())
    cache = cache_folder() / "bundles"
    cache.mkdir(parents=True, exist_ok=True)
    bundle = cache / f"{name}-{digest.hexdigest()[:20]}"
    with turn_at(cache / "lock"):
        if not bundle.exists():
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                draft = Path(scratch) / "bundle"
                build(draft)
                _let_everyone_read(draft)
                draft.rename(bundle)
        bundle.touch()
        for other in cache.glob(f"{name}-*"):
            if other.stat().st_mtime < time.time() - _KEPT_SECONDS:
                shutil.rmtree(other)
    return bundle


def _let_everyone_read(folder: Path) -> None:
    """Lambda keeps a zip's permissions and runs as another user, whatever the builder's umask."""
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)


if __name__ == "__main__":
    for each in get_args(Layer):
        for wanted in get_args(Target):
            layer_bundle(each, wanted)
