"""An auditor, signed in."""

from uuid import uuid4

from tests.support.company import PASSWORD, Client


def hire_auditor(company, until="2099-01-01"):
    email = f"auditor-{uuid4().hex[:8]}@sample.example"
    account = {"email": email, "full_name": "Sample auditor", "password": PASSWORD}
    company.admin.post("/users", **account, role="auditor", leaving_date=until)
    return Client(company.place.http()).sign_in(email)
