"""The queues, by who is waiting: `render` holds lessons that someone has open."""

from typing import Literal

Queue = Literal["ingest", "authoring", "render", "prefetch", "assist"]
