"""Signing in, and the people of an organisation."""

from uuid import UUID

from fastapi import Response

from skillnet.base.db.pages import Page
from skillnet.courses import grants
from skillnet.people import organizations, passwords, people, sessions
from skillnet.people.changes import PersonUpdate
from skillnet.people.person import Me, Person, StaffMember
from skillnet.people.sso import signing_in
from skillnet.records.assignment import roster
from skillnet_functions.http.access import Admin, Anyone, Boss, Inspector, Paged, Token
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.cookies import Source, signed_in, signed_out
from skillnet_functions.http.people_filter import Filtered
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("accounts")


@router.post("/auth/login")
def sign_in(form: sessions.SignIn, source: Source, response: Response) -> Me:
    """Sets the session's cookie.

    Send `organization` if another may have the same username. 429 after too many wrong passwords.
    """
    return signed_in(response, sessions.sign_in(platform(), form, source), source)


@router.get("/auth/sso")
def read_sso_offer() -> signing_in.SsoOffer:
    """Whether the sign-in screen should offer single sign-on."""
    return signing_in.offer(platform())


@router.post("/auth/setup", status_code=201)
def set_up(form: organizations.FirstAdmin, source: Source, response: Response) -> Me:
    """Become an organisation's first admin, by its one-time link."""
    return signed_in(response, organizations.set_up(platform(), form, source), source)


@router.post("/auth/code")
def use_code(form: passwords.CodeUse, source: Source, response: Response) -> Me:
    """Choose a password with a printed code, and be signed in."""
    return signed_in(response, passwords.use_code(platform(), form, source), source)


@router.post("/auth/password", status_code=204)
def change_password(actor: Anyone, form: passwords.PasswordChange) -> None:
    """Ends the person's other sessions."""
    passwords.change(platform(), actor, form)


@router.post("/auth/logout", status_code=204)
def sign_out(token: Token, response: Response) -> None:
    sessions.sign_out(platform(), token)
    signed_out(response)


@router.get("/auth/me")
def read_me(actor: Anyone) -> grants.MeWithGrants:
    return grants.me(platform(), actor)


@router.patch("/users/me")
def update_me(actor: Anyone, form: people.MeUpdate) -> Me:
    return people.update_me(platform(), actor, form)


@router.post("/users", status_code=201)
def create_user(admin: Admin, form: people.NewPerson) -> Person:
    return roster.hire(platform(), admin, form)


@router.patch("/users/{user_id}")
def update_user(admin: Admin, user_id: UUID, form: PersonUpdate) -> Person:
    """Changes the fields that are sent. `active: false` is for a leaver, whose records stay."""
    return roster.update(platform(), admin, user_id, form)


@router.get("/users")
def list_users(boss: Boss, window: Paged, only: Filtered) -> Page[StaffMember]:
    """Everyone for an admin; their own people for a manager. `in_charge` omits employees."""
    return people.listed(platform(), boss, only, window)


@router.get("/people/facets")
def read_people_facets(boss: Inspector) -> people.Facets:
    """The job titles, sites and departments in use, among the people whom the caller may list."""
    return people.facets(platform(), boss)


@router.post("/people/codes", status_code=201)
def issue_codes(boss: Boss, form: passwords.CodesWanted) -> Page[passwords.Slip]:
    """The codes are in this reply and nowhere else."""
    return passwords.issue_codes(platform(), boss, form)


@router.get("/courses/{course_id}/grants")
def list_grants(admin: Admin, course_id: UUID) -> Page[grants.Grant]:
    return grants.listed(platform(), admin, course_id)


@router.put("/courses/{course_id}/grants/{user_id}", status_code=204)
def grant_course(admin: Admin, course_id: UUID, user_id: UUID, form: grants.NewGrant) -> None:
    """Makes someone the author or the reviewer of this course alone."""
    grants.give(platform(), admin, course_id, user_id, form)


@router.delete("/courses/{course_id}/grants/{user_id}", status_code=204)
def end_grant(admin: Admin, course_id: UUID, user_id: UUID) -> None:
    grants.take_back(platform(), admin, course_id, user_id)


handler = ApiHandler(router)
