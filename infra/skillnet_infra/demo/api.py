"""One sample account's use of the public API."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import httpx

from skillnet.base.errors import Unavailable
from skillnet_infra.demo.company import PASSWORD, SampleAccount

_PATIENCE_SECONDS = 180


@dataclass(frozen=True)
class Site:
    """Where the company is set up."""

    connect: Callable[[], httpx.Client]
    # Lets queued work move on.
    wait: Callable[[], object] = lambda: time.sleep(0.2)


class SeedingFailed(Unavailable):
    def __init__(self, cause: str) -> None:
        super().__init__(
            "demo_not_seeded",
            f"The sample company could not be set up. {cause} "
            "To start afresh, name an empty folder with --data.",
        )


class Api:
    def __init__(self, site: Site, account: SampleAccount) -> None:
        self._site = site
        self._http = site.connect()
        self.post("/auth/login", username=account.email, password=PASSWORD)

    def close(self) -> None:
        self._http.close()

    def get(self, path: str) -> Any:
        return self._call("GET", path, None)

    def post(self, path: str, **body: object) -> Any:
        return self._call("POST", path, body or None)

    def put(self, path: str, **body: object) -> Any:
        return self._call("PUT", path, body)

    def post_file(self, path: str, content: bytes) -> Any:
        return self._call("POST", path, None, content)

    def put_file(self, path: str, content: bytes) -> Any:
        return self._call("PUT", path, None, content)

    def find(self, path: str, **wanted: object) -> Any:
        """The first item of a list that has these values, or None."""
        items = self.get(path)["items"]
        return next((item for item in items if wanted.items() <= item.items()), None)

    def get_when(self, path: str, done: Callable[[Any], bool]) -> Any:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not done(found := self.get(path)):
            if time.monotonic() > deadline:
                raise SeedingFailed(f"The work behind {path} did not finish.")
            self._site.wait()
        return found

    def finished(self, job_id: str) -> Any:
        path = f"/generation-jobs/{job_id}"
        return self.get_when(path, lambda job: job["status"] in ("completed", "failed"))

    def run_job(self, path: str, **body: object) -> None:
        job = self.finished(self.post(path, **body)["job_id"])
        if job["status"] == "failed":
            raise SeedingFailed(job["error_message"])

    def _call(self, method: str, path: str, body: object, content: bytes | None = None) -> Any:
        reply = self._http.request(method, f"/api/v1{path}", json=body, content=content)
        if reply.is_error:
            raise SeedingFailed(f"{method} {path} answered {reply.status_code}: {reply.text}.")
        return reply.json() if reply.content else None
