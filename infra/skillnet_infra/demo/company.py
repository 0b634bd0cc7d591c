"""Who and what the sample company has."""

from pathlib import Path
from typing import Literal

from skillnet.base.values import Language, Value
from skillnet_infra.assets import FIXTURES

NAME = "Sample Grocer"
PASSWORD = "sample-grocer"


class SampleCourse(Value):
    title: str
    manual: Path


class SampleAccount(Value):
    name: str
    email: str
    to_try: str
    role: Literal["admin", "manager", "employee"] = "employee"
    language: Language = "en"
    # The lesson fixtures are matched on the job title.
    job_title: str | None = None
    experience: Literal["none", "some", "experienced"] = "some"
    # For staff: the time to finish the course in their language.
    due_in_days: int = 14


COURSES: dict[Language, SampleCourse] = {
    "en": SampleCourse(title="Working in the shop", manual=FIXTURES / "manuals/shop-handbook.md"),
    "es": SampleCourse(
        title="Trabajar en la tienda", manual=FIXTURES / "manuals/manual-de-tienda.md"
    ),
}

ADMIN = SampleAccount(
    name="Sample Admin",
    email="admin@sample.example",
    role="admin",
    to_try="Follow a question back to the manual, or make a course from your own.",
)
MANAGER = SampleAccount(
    name="Sample Manager",
    email="manager@sample.example",
    role="manager",
    to_try="See how far the team has got, and who is due.",
)
CASHIER = SampleAccount(
    name="Sample Cashier",
    email="cashier@sample.example",
    job_title="Cashier",
    experience="none",
    due_in_days=14,
    to_try="New to the job: small steps and worked examples. Open Age-restricted sales.",
)
SUPERVISOR = SampleAccount(
    name="Sample Supervisor",
    email="supervisor@sample.example",
    job_title="Shift supervisor",
    experience="experienced",
    due_in_days=7,
    to_try="Miss that topic's pre-test for a different lesson. Pass one to skip a topic.",
)
SPANISH_CASHIER = SampleAccount(
    name="Caja de Muestra",
    email="caja@sample.example",
    language="es",
    job_title="Personal de caja",
    experience="none",
    due_in_days=21,
    to_try="All in Spanish: a Spanish manual, and the English course translated.",
)
GRADUATE = SampleAccount(
    name="Sample Graduate",
    email="graduate@sample.example",
    to_try="Has a refresher on Home, and a certificate whose evidence the admin can follow.",
)
STAFF = (CASHIER, SUPERVISOR, SPANISH_CASHIER)
ACCOUNTS = (ADMIN, MANAGER, *STAFF, GRADUATE)
