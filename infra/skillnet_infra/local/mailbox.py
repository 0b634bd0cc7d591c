"""The outbox page: the mail that moto's SES has taken, none of which leaves this machine."""

from jinja2 import Template
from moto.ses.models import ses_backends
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from skillnet.base.errors import Unavailable
from skillnet_functions.catalog import REMINDERS
from skillnet_infra.local.address import OUTBOX_PATH
from skillnet_infra.local.backend import Backend
from skillnet_infra.local.events import ACCOUNT, REGION

_MOST_SHOWN = 200
_POLICY = "default-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'"
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Outbox · SkillNet</title>
<link rel="icon" href="/favicon.svg">
<style>
  body { max-width: 46rem; margin: auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif }
  article { margin-block: 1rem; padding: 0 1rem; border: 1px solid; border-radius: 0.75rem }
  article * { overflow-wrap: anywhere }
  h2 { font-size: 1.125rem }
  pre { font: inherit; white-space: pre-wrap }
  button { padding: 0.5rem 1rem; font: inherit }
</style>
<main>
  <h1>Outbox</h1>
  <p>What SkillNet has mailed since this stage started, the latest first. Nothing has left this
    machine. Reminders are mailed every {{ minutes }} minutes.</p>
  <form method="post"><button>Mail reminders now</button></form>
  {% if failure %}<p role="alert">{{ failure }}</p>{% endif %}
  {% for letter in letters[:most] %}
  <article>
    <h2>{{ letter.subject }}</h2>
    <p>To {{ letter.destinations.ToAddresses | join(", ") }}, from {{ letter.source }}</p>
    <pre>{{ letter.body }}</pre>
  </article>
  {% else %}
  <p>No mail yet.</p>
  {% endfor %}
  {% if letters[most:] %}<p>And {{ letters[most:] | length }} earlier.</p>{% endif %}
</main>
</html>
"""


def outbox_routes(backend: Backend, secret_path: str) -> list[Route]:
    """The mail names people and their training, and any local program can reach this port."""

    async def serve(request: Request) -> Response:
        if request.method != "POST":
            return _page()
        try:
            await run_in_threadpool(backend.invoke, REMINDERS, {})
        except Unavailable as failure:
            return _page(failure.message)
        return RedirectResponse(secret_path, 303)

    refusal = PlainTextResponse("Open the outbox by the link that was printed at the start.", 403)
    return [
        Route(secret_path, serve, methods=["GET", "POST"]),
        Route(OUTBOX_PATH + "{rest:path}", refusal),
    ]


def _page(failure: str = "") -> Response:
    html = Template(_PAGE, autoescape=True).render(
        letters=ses_backends[ACCOUNT][REGION].sent_messages[::-1],
        most=_MOST_SHOWN,
        minutes=REMINDERS.every_seconds // 60,
        failure=failure,
    )
    return HTMLResponse(html, headers={"content-security-policy": _POLICY})
