"""The queues, by who is waiting: `render` holds lessons that someone has open."""

from typing import Literal

Queue = Literal[
    "ingest", "recordings", "authoring", "render", "prefetch", "assist", "reports", "webhooks"
]

# It carries no jobs, but SES's bounces and complaints.
MAIL_FEEDBACK = "mail-feedback"
