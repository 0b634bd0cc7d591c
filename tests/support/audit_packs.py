"""Asking for an audit pack, and reading it."""

import csv
import io
from zipfile import ZipFile

from tests.support import loopback


class Unpacked(ZipFile):
    def rows(self, sheet):
        text = self.read(f"{sheet}.csv").decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text, newline="")))

    def columns(self, sheet, *names):
        return [tuple(row[name] for name in names) for row in self.rows(sheet)]


def fetched(client, pack_id):
    url = client.get(f"/audit-packs/{pack_id}/download")["url"]
    return Unpacked(io.BytesIO(loopback.request("GET", url).raise_for_status().content))


def pack(bench, client, **order):
    ordered = client.call("POST", "/audit-packs", order)
    bench.settle()
    return fetched(client, ordered["id"])
