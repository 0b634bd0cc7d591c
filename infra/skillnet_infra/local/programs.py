"""Programs from conda-forge, fetched once for every data folder on this machine.

The wheel's build imports this too, with only what `build-system` in pyproject.toml requires.
"""

import asyncio
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from skillnet.base.errors import Unavailable
from skillnet_infra.local.locks import turn_at


@dataclass(frozen=True)
class Program:
    title: str
    folder: str
    packages: tuple[str, ...]


POSTGRES = Program("Postgres 17", "postgres-17", ("postgresql 17.*", "pgvector 0.8.*"))
NODE = Program("Node 22", "node-22", ("nodejs >=22.13,<23",))

# What Vite asks for: 20.19 or newer in that line, and else 22.12.
_NEW_ENOUGH = """
const [major, minor] = process.versions.node.split(".").map(Number);
process.exit(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19) ? 0 : 1);
"""


def has_node() -> bool:
    """Whether the machine's own will do."""
    found = shutil.which("node")
    return bool(found and shutil.which("npm") and not subprocess.call([found, "-e", _NEW_ENOUGH]))


def cache_folder() -> Path:
    if chosen := os.environ.get("SKILLNET_CACHE_DIR"):
        return Path(chosen).absolute()
    # Root runs Postgres as `nobody`, who cannot enter root's home.
    if os.geteuid() == 0:
        return platformdirs.site_cache_path("skillnet")
    return platformdirs.user_cache_path("skillnet")


def installed(program: Program) -> Path:
    """The folder that holds the program's executables."""
    prefix = cache_folder() / program.folder
    complete = prefix / ".complete"
    if not complete.exists():
        umask = os.umask(0o022)
        try:
            prefix.parent.mkdir(parents=True, exist_ok=True)
            with turn_at(prefix.parent / "lock"):
                if not complete.exists():
                    shutil.rmtree(prefix, ignore_errors=True)
                    asyncio.run(_fetch(program, prefix))
                    complete.touch()
        finally:
            os.umask(umask)
    return prefix / "bin"


async def _fetch(program: Program, prefix: Path) -> None:
    import rattler

    print(f"Fetching {program.title} from conda-forge (once)…", file=sys.stderr)
    downloads = prefix.parent / "downloads"
    try:
        records = await rattler.solve(
            ["conda-forge"],
            program.packages,
            gateway=rattler.Gateway(cache_dir=downloads / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records, prefix, cache_dir=downloads / "packages", show_progress=sys.stderr.isatty()
        )
    except Exception as error:  # rattler's errors share no narrower base
        cause = " ".join(str(error).split())
        raise Unavailable(
            "download_failed", f"{program.title} could not be fetched from conda-forge: {cause}"
        ) from error
