"""The real stage, whose disk is said to be full for as long as a file named `full` exists."""

import os
import signal
import sys
import time

from tests.support.stage import RunningStage

LAUNCHER = """
import os, shutil
from skillnet_infra.cli import main
usage = shutil.disk_usage
shutil.disk_usage = lambda it: usage(it)._replace(free=0) if os.path.exists("full") else usage(it)
main()
"""


def test_a_full_disk_is_named_and_the_stage_recovers_once_there_is_room(tmp_path):
    stage = RunningStage(tmp_path)
    stage.command[:1] = [sys.executable, "-c", LAUNCHER]
    with stage:
        http = stage.http()
        (tmp_path / "full").touch()
        # Postgres ends as abruptly when it cannot write its log.
        server = (stage.data / "postgres/cluster/postmaster.pid").read_text().split()[0]
        os.kill(int(server), signal.SIGQUIT)
        for reply in (http.get("/api/v1/health"), http.post("/api/v1/auth/login", json={})):
            assert (reply.status_code, reply.json()["detail"]["code"]) == (503, "disk_full")

        (tmp_path / "full").unlink()
        while not (reply := http.get("/api/v1/health")).is_success:
            assert reply.json()["detail"]["code"] == "database_waking"
            time.sleep(0.2)
