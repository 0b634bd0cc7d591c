"""Every route and every channel, tried by every kind of caller on one company's real objects."""

import json
import re
from importlib import import_module
from typing import get_args
from uuid import uuid4

from skillnet.base import aws
from skillnet.people.api_tokens.token import Scope
from skillnet_functions import catalog
from skillnet_infra.local.events import socket_event
from tests.faults.routes import documented, rules
from tests.faults.world import LEARNERS_NAME, UNPUBLISHED, World, undone
from tests.support.bench import ORIGIN, invoke
from tests.support.integrations import script

EMPLOYEES = ("learner", "classmate")
# The learner's manager, that manager's own, and one who is given the learner's site.
OVER_LEARNER = ("manager", "director", "site_manager")
MANAGERS = (*OVER_LEARNER, "other_manager")
# Employees who are granted every course of the world, and one who has another course alone.
GRANTED = ("author", "reviewer")
GRANTEES = (*GRANTED, "other_author")
SIGNED_OUT = ("stranger", "leaver")
# The outsider is another company's admin. They are let in only where a request names no object.
AUDIENCES = {
    "public": (*SIGNED_OUT, *EMPLOYEES, *MANAGERS, *GRANTEES, "admin", "outsider"),
    "members": (*EMPLOYEES, *MANAGERS, *GRANTEES, "admin", "outsider"),
    "bosses": (*MANAGERS, "admin", "outsider"),
    "inspectors": (*MANAGERS, "admin", "outsider", "auditor"),
    "inspected": (*OVER_LEARNER, "admin", "auditor"),
    "admins": ("admin", "outsider"),
    "concerned": (*EMPLOYEES, *MANAGERS, "admin"),
    "team": (*EMPLOYEES, *OVER_LEARNER, "admin"),
    "boss": (*MANAGERS, "admin"),
    "admin": ("admin",),
    "authors": ("admin", "author"),
    "reviewers": ("admin", *GRANTED),
    "any_author": ("admin", "outsider", "author", "other_author"),
    "any_reviewer": ("admin", "outsider", *GRANTEES),
    "readers": (*EMPLOYEES, *OVER_LEARNER, "admin", *GRANTED),
    "on_course": (*EMPLOYEES, *MANAGERS, "admin", *GRANTED),
    "in_charge": (*OVER_LEARNER, "admin"),
    "holder": ("learner", *OVER_LEARNER, "admin"),
    "enrolled": EMPLOYEES,
    "owner": ("learner",),
}
# An auditor is among these too, but only to read, or to change their own account.
OPEN_TO_AUDITORS = ("members", "concerned", "team", "holder", "readers", "on_course")
READING_POSTS = ("/documents/{document_id}/pages/{page}",)
# All that a token may call. Every other route that is not public must refuse it.
SCOPES = {
    "people:read": "GET /(users|people/export|people/facets)",
    "people:write": "POST /(users|people/import)|PATCH /users/{user_id}",
    "records:read": r"GET /(courses|enrollments|skills|compliance/(?!mail-stops).+"
    r"|records(/.+/attachment)?|certificates(/{\w+}(/pdf)?)?)",
    "records:write": "POST /(enrollments(/.+/withdraw)?|records(/roster|/import)?)",
}
CHANNELS = {
    "generation": "reviewers",
    "node": "owner",
    "node/preview": "reviewers",
    "explain": "owner",
    "chat": "owner",
    "chat/manual": "owner",
}


def test_every_route_and_channel_has_a_rule_and_every_rule_has_its_route():
    assert {rule.route for rule in rules()} == set(documented())
    works = [work for each in catalog.WORKERS for work in import_module(each.module).handler.works]
    assert {name.split("/")[0] for name in CHANNELS} == {work.kind.channel for work in works}


def test_each_route_and_channel_admits_its_audience_and_nobody_else(bench, monkeypatch):
    world = World(bench)
    with undone():
        faults = [fault for rule in rules() for fault in faults_at(world, rule)]
    faults += token_faults(world)
    faults += channel_faults(world, monkeypatch)
    assert not faults, "\n".join(faults)


def audience_of(rule):
    harmless = rule.method == "GET" or rule.path.startswith(("/auth/", "/users/me", *READING_POSTS))
    audited = rule.audience == "public" or (harmless and rule.audience in OPEN_TO_AUDITORS)
    return (*AUDIENCES[rule.audience], *(["auditor"] if audited else []))


def refusals_for(caller):
    return {401} if caller in SIGNED_OUT else {404} if caller == "outsider" else {403, 404}


def faults_at(world, rule):
    audience = audience_of(rule)
    for caller, client in world.callers.items():
        # Signing in or out must not change who a caller is.
        cookies = dict(client.http.cookies)
        reply = rule.send(world, client)
        client.http.cookies = cookies
        if caller not in audience:
            right = reply.status_code in refusals_for(caller)
        elif caller == audience[0] and rule.meets:
            right = reply.json()["detail"]["code"] == rule.meets
        elif caller != audience[0] and reply.is_error:
            right = reply.status_code == 409 or reply.json()["detail"]["code"] == rule.meets
        else:
            right = reply.is_success
        if not right:
            yield f"{rule.route} as {caller}: {reply.status_code} {reply.text[:200]}"
        if rule.audience != "public":
            for each in (reply, *filtered_replies(world, rule, caller)):
                for secret in kept_from(world, caller):
                    if secret in each.text and secret not in rule.body_in(world):
                        yield f"{each.request.url} tells {caller} of {secret}"


def filtered_replies(world, rule, caller):
    """Asking a list for someone else's rows must not get them."""
    if rule.method != "GET" or caller not in audience_of(rule):
        return []
    scene, client = world.scene(rule.scene), world.callers[caller]
    parameters = documented()[rule.route].get("parameters", [])
    names = [each["name"] for each in parameters if each["in"] == "query"]
    return [rule.send(world, client, {name: scene[name]}) for name in names if name in scene]


def kept_from(world, caller):
    """What no reply to this caller may hold."""
    drafted = [] if caller in AUDIENCES["reviewers"] else [UNPUBLISHED]
    return [*world.secrets, *drafted, *others_business(world, caller)]


def others_business(world, caller):
    personal = [world.learner.id, world.learner.me["email"], LEARNERS_NAME]
    if caller in (*SIGNED_OUT, "outsider"):
        return [*personal, *world.ids()]
    if caller == "other_author":
        personal += [world.document["id"], world.scene("draft")["course_id"]]
    own = [world.scene("passed")["certificate_id"], world.scene("live")["session_id"]]
    return [] if caller in AUDIENCES["inspected"] or caller == "learner" else [*personal, *own]


def token_faults(world):
    """With a token of each scope, of this company and of another."""
    assert set(SCOPES) == set(get_args(Scope))
    for scope, routes in SCOPES.items():
        own, foreign = (
            script(world.company, scope, by=world.callers[maker]) for maker in ("admin", "outsider")
        )
        for rule in (each for each in rules() if each.audience != "public"):
            allowed = bool(re.fullmatch(routes, rule.route))
            with undone():
                reply, abroad = rule.send(world, own), rule.send(world, foreign)
            if allowed:
                right = reply.is_success
            else:
                right = (reply.status_code, reply.json()["detail"]["code"]) == (
                    403,
                    "outside_scopes",
                )
            if (
                not right
                or ({"ApiToken": [scope]} in documented()[rule.route]["security"]) != allowed
            ):
                yield f"{rule.route} with {scope}: {reply.status_code} {reply.text[:200]}"
            for secret in kept_from(world, "outsider"):
                if secret in abroad.text and secret not in rule.body_in(world):
                    yield f"{rule.route} tells another company's {scope} token of {secret}"


def channel_faults(world, monkeypatch):
    pushed = []
    monkeypatch.setattr(
        aws.sockets(world.bench.platform.settings.websocket_endpoint),
        "post_to_connection",
        lambda **frame: pushed.append(json.loads(frame["Data"])),
    )
    for caller, client in world.callers.items():
        socket_id = uuid4().hex
        cookie = f"{catalog.SESSION_COOKIE}={client.http.cookies.get(catalog.SESSION_COOKIE)}"
        opening = socket_event(
            "$connect", socket_id, headers=[("Origin", ORIGIN), ("Cookie", cookie)]
        )
        status = invoke(catalog.SOCKETS, opening)["statusCode"]
        if status != (401 if caller in SIGNED_OUT else 200):
            yield f"a socket for {caller}: {status}"
        for name, audience in CHANNELS.items():
            channel = world.channels[name]
            pushed.clear()
            wish = json.dumps({"action": "subscribe", "channel": channel})
            invoke(catalog.SOCKETS, socket_event("$default", socket_id, body=wish))
            replay = client.send("GET", f"/streams/{channel}")
            if caller in AUDIENCES[audience]:
                right = pushed and replay.is_success and pushed == replay.json()["items"]
            else:
                told = [] if caller in SIGNED_OUT else [{"channel": channel, "event": "refused"}]
                right = pushed == told and replay.status_code in refusals_for(caller)
            if not right:
                yield f"the {name} channel as {caller}: {replay.status_code}, pushed {pushed}"
