"""Makes sure of the programs that pip cannot install: `provide.py node postgres chromium`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from skillnet.base.errors import Refusal
from skillnet_infra.aws import bundles
from skillnet_infra.local.programs import NODE, POSTGRES, has_node, installed


def node() -> None:
    """The machine's own if it will do; else conda-forge's, linked into the environment."""
    if has_node():
        return
    programs = installed(NODE)
    for name in ("node", "npm", "npx"):
        link = Path(sys.executable).with_name(name)
        link.unlink(missing_ok=True)
        link.symlink_to(programs / name)


def python() -> None:
    """Prints the path of Lambda's version, which is also a third quicker than pyenv's builds."""
    print(bundles.python())


def postgres() -> None:
    """Fetched now, so that the tests need no network."""
    installed(POSTGRES)


def chromium() -> None:
    """Its headless shell, in which tests are far quicker, and the whole, which can install apps."""
    packages = ("chromium-headless-shell", "chromium")
    if all(map(shutil.which, packages)):
        return
    if os.geteuid() == 0 and shutil.which("apt-get"):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.check_call(["apt-get", "update", "-qq"], env=quiet)
        subprocess.check_call(["apt-get", "install", "-y", "-qq", *packages], env=quiet)
    elif not shutil.which("chromium"):
        subprocess.check_call([sys.executable, "-m", "playwright", "install", "chromium"])


if __name__ == "__main__":
    providers = {each.__name__: each for each in (node, python, postgres, chromium)}
    try:
        for wanted in sys.argv[1:]:
            providers[wanted]()
    except (Refusal, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
