"""Where a local stage listens. Kept in its data folder, for commands and tests to find it by."""

from hashlib import sha256
from pathlib import Path

from skillnet.base.values import Value
from skillnet_functions.catalog import ORIGIN_SECRET_HEADER

DEFAULT_PORT = 8000
OUTBOX_PATH = "/outbox"


class Address(Value):
    port: int = DEFAULT_PORT
    private_path: str = ""

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def private_url(self) -> str:
        return self.url + self.private_path

    @property
    def outbox_path(self) -> str:
        """It has a secret of its own, since it is printed and goes into a browser's history."""
        return f"{OUTBOX_PATH}/{sha256(f'outbox{self.private_path}'.encode()).hexdigest()[:32]}"

    def wiring(self) -> dict[str, str]:
        return {
            "APP_ORIGINS": f"{self.url},http://localhost:{self.port}",
            "WEBSOCKET_ENDPOINT": self.private_url,
            "ORIGIN_SECRET": self.digest(),
        }

    def added_headers(self) -> dict[str, str]:
        """What the gateway adds to each request on its way to a function."""
        return {
            "x-forwarded-proto": "http",
            "x-forwarded-port": str(self.port),
            ORIGIN_SECRET_HEADER: self.digest(),
        }

    def save(self, data: Path) -> None:
        draft = data / "address.new"
        draft.touch(mode=0o600)
        draft.write_text(self.model_dump_json())
        draft.replace(data / "address.json")

    @classmethod
    def last_of(cls, data: Path) -> "Address":
        saved = data / "address.json"
        return cls.model_validate_json(saved.read_bytes()) if saved.exists() else cls()
