"""What a release stored opens whole in this one, and a backup loses nothing."""

import json
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest

from skillnet.base.errors import Refusal
from skillnet_infra.demo.company import CASHIER
from skillnet_infra.local import backups
from tests.compatibility.history import signed_in
from tests.compatibility.record import NO_LONGER_WRITTEN, RELEASED
from tests.support.company import MANUAL, Company
from tests.support.pictures import diagram, pictured_manual, saved, upload_logo
from tests.support.stage import SKILLNET, RunningStage

DATA_SETS = sorted(RELEASED.glob("data-*.zip"))
# It has no pictures and no secrets, and is quick to restore.
SMALL = RELEASED / "data-0018.zip"


def skillnet(*arguments):
    done = subprocess.run([SKILLNET, *arguments], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def contents(backup):
    """Each table's rows by column, and each other file's bytes."""
    with ZipFile(backup) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if "/" in name}
    for name in (name for name in files if name.startswith("tables/")):
        columns, *rows = (line.split(b"\t") for line in files[name].split(b"\n")[:-1])
        files[name] = [dict(zip(columns, row, strict=True)) for row in rows]
    return files


def in_any_order(files):
    """Postgres puts a row wherever it fits, so a restored table need not keep its order."""
    return {
        name: sorted(held, key=repr) if isinstance(held, list) else held
        for name, held in files.items()
    }


def replies_in(data_set):
    with ZipFile(data_set) as archive:
        return json.loads(archive.read("replies.json"))


def assert_holds(new, old, place):
    """All that `old` says, and perhaps more fields."""
    if isinstance(old, dict):
        for name, value in old.items():
            assert name in new, f"{place}.{name} is gone"
            assert_holds(new[name], value, f"{place}.{name}")
    elif isinstance(old, list):
        assert len(new) == len(old), place
        for at, (later, earlier) in enumerate(zip(new, old, strict=True)):
            assert_holds(later, earlier, f"{place}[{at}]")
    else:
        assert new == old, place


def with_lessons_covered(reply):
    """An update used to overlook the fixed lessons beside topics. The recorded one is outdated."""
    update = reply.get("update") if isinstance(reply, dict) else None
    if not update or update["lessons"]:
        return reply
    lessons = {"touched": [{"title": "Returns", "outdated": ["Returns"]}], "people": 0}
    return reply | {
        "update": update | {"lessons": lessons, "errors": [{"code": "lesson_outdated"}]}
    }


def assert_nothing_lost(before, after):
    later = contents(after)
    for name, held in contents(before).items():
        if isinstance(held, bytes):
            assert later[name] == held
        elif held:
            kept = {tuple(row[column] for column in held[0]) for row in later[name]}
            assert {tuple(row.values()) for row in held} <= kept, name


@pytest.mark.parametrize("data_set", DATA_SETS, ids=lambda path: path.stem)
def test_a_released_data_set_opens_whole(data_set, bench, spare_database, tmp_path):
    backups.restore(data_set, tmp_path / "data")
    backups.back_up(tmp_path / "data", tmp_path / "migrated.zip")
    assert_nothing_lost(data_set, tmp_path / "migrated.zip")

    bench.use_database(spare_database)
    for email, replies in replies_in(data_set).items():
        client = signed_in(bench, email)
        for path, reply in replies.items():
            assert_holds(client.get(path), with_lessons_covered(reply), path)


def test_the_newest_data_set_fills_every_table_of_its_release():
    def empty_in(data_set):
        tables = {name: rows for name, rows in contents(data_set).items() if "tables/" in name}
        assert len(tables) > 50
        return {Path(name).stem for name, rows in tables.items() if not rows}

    assert empty_in(DATA_SETS[-1]) <= NO_LONGER_WRITTEN
    assert empty_in(SMALL) == set()


def test_a_restored_stage_goes_on_and_its_backup_restores_every_row_and_file(tmp_path):
    stage = RunningStage(tmp_path)
    assert "2 organisations" in skillnet("restore", SMALL, "--data", stage.data)
    with stage:
        cashier = signed_in(stage, CASHIER.email)
        # A new row continues the restored numbering.
        (node,) = stage.sql("SELECT DISTINCT node_id FROM node_feedback")
        event = {"type": "view", "element": "texto"}
        cashier.post(f"/nodes/{node['node_id']}/events", events=[event])
        company = Company.found(stage)
        company.upload("pictured.html", pictured_manual())
        upload_logo(company.admin, saved(diagram())).raise_for_status()
        skillnet("backup", tmp_path / "running.zip", "--data", stage.data)

    backups.restore(tmp_path / "running.zip", tmp_path / "again")
    key = (stage.data / "encryption.key").read_bytes()
    assert (tmp_path / "again/encryption.key").read_bytes() == key
    with ZipFile(tmp_path / "running.zip") as archive:
        assert not any(key in archive.read(name) for name in archive.namelist())
    backups.back_up(tmp_path / "again", tmp_path / "again.zip")
    again = contents(tmp_path / "again.zip")
    assert in_any_order(again) == in_any_order(contents(tmp_path / "running.zip"))
    assert MANUAL.read_bytes() in again.values()
    (picture,) = next(rows for name, rows in again.items() if name.startswith("tables/pictures"))
    assert b"WEBP".hex().encode() in picture[b"webp"]
    logos = next(rows for name, rows in again.items() if name.startswith("tables/logos"))
    assert [b"PNG".hex().encode() in each[b"png"] for each in logos] == [True] * 5


def test_a_bad_backup_restores_nothing_and_a_good_one_overwrites_nothing(spare_database, tmp_path):
    good, data = SMALL, tmp_path / "data"

    def refusal(action, *arguments):
        with pytest.raises(Refusal) as refused:
            action(*arguments)
        return refused.value.code

    def changed(name, change):
        with ZipFile(good) as archive, ZipFile(tmp_path / "changed.zip", "w") as copy:
            for each in archive.namelist():
                copy.writestr(each, (change if each == name else bytes)(archive.read(each)))
        return tmp_path / "changed.zip"

    (tmp_path / "cut.zip").write_bytes(good.read_bytes()[:5000])
    assert refusal(backups.restore, tmp_path / "cut.zip", data) == "bad_backup"
    newer = changed("manifest.json", lambda text: text.replace(b'"revision": "', b'"revision": "9'))
    assert refusal(backups.restore, newer, data) == "backup_too_new"
    short = changed("tables/users.tsv", lambda text: text.partition(b"\n")[0] + b"\n")
    assert refusal(backups.restore, short, data) == "bad_backup"
    assert refusal(backups.back_up, data, tmp_path / "empty.zip") == "no_stage"

    backups.restore(DATA_SETS[0], data)
    assert refusal(backups.restore, good, data) == "stage_not_empty"
    assert refusal(backups.back_up, data, tmp_path / "cut.zip") == "backup_exists"
