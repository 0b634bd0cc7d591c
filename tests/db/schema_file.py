"""Writes `schema.sql` from the migrations: `make schema`."""

import re
import subprocess
import tempfile
from pathlib import Path
from uuid import uuid4

from psycopg.conninfo import make_conninfo

from skillnet.base.db.credentials import Credentials
from skillnet.db import schema
from skillnet_infra.local.databases import provision
from skillnet_infra.local.postgres import running_postgres
from skillnet_infra.local.programs import POSTGRES, installed

SCHEMA_FILE = schema.MIGRATIONS.with_name("schema.sql")
_HEADING = "-- The schema as the migrations leave it. Written by `make schema`: do not edit it.\n\n"


def dumped(postgres_url):
    name = f"dump_{uuid4().hex[:8]}"
    roles = provision(postgres_url, name)
    schema.migrate(Credentials(**roles.owner), Credentials(**roles.app))
    command = [installed(POSTGRES) / "pg_dump", "--schema-only", "--no-owner", "--no-comments"]
    dump = subprocess.check_output([*command, make_conninfo(postgres_url, dbname=name)], text=True)
    # Without what differs from one run or one version of pg_dump to the next.
    dump = re.sub(r"(?m)^(--|\\|SET |SELECT pg_catalog).*\n", "", dump.replace(name, "skillnet"))
    return _HEADING + re.sub(r"\n{3,}", "\n\n", dump.replace("public.", "")).strip() + "\n"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running_postgres(Path(folder)) as url:
        SCHEMA_FILE.write_text(dumped(url))
