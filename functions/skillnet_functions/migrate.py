"""Applies the migrations, as the owner, before any other function serves."""

from skillnet.base.db.credentials import Credentials
from skillnet.base.settings import Settings
from skillnet.db.schema import migrate
from skillnet_functions.logs import invocation


def handler(event: object, context: object) -> None:
    with invocation(context):
        settings = Settings()
        migrate(
            owner=Credentials.from_secret(settings.database_owner_secret_id, patient=True),
            app=Credentials.from_secret(settings.database_secret_id),
        )
