"""An organisation's settings for each type of exercise. They apply to answers from then on."""

from typing import Any

from pydantic import ValidationError

from skillnet.base.db.database import Tx
from skillnet.base.errors import NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.exercises import registry
from skillnet.exercises.validators.settings import Settings
from skillnet.learning.fixed.submissions import rewards_sql
from skillnet.people.actor import Actor


class TypeSettings(Value):
    type: registry.TypeName
    settings: Settings
    defaults: Settings
    # The settings and special rules that mean something for it, beside points and pass mark.
    adjustable: list[str]


class ExerciseSettings(Value):
    types: list[TypeSettings]
    rewards_enabled: bool


def of(tx: Tx, type_name: str) -> Settings:
    chosen = tx.value("SELECT settings FROM exercise_settings WHERE type = %(t)s", t=type_name)
    return Settings.model_validate(chosen) if chosen else registry.kind_of(type_name).defaults()


def every(platform: Platform, admin: Actor) -> ExerciseSettings:
    with platform.db.tenant(admin.org_id) as tx:
        types = [_described(name, of(tx, name)) for name in registry.TYPES]
        return ExerciseSettings(types=types, rewards_enabled=rewards_sql.enabled(tx))


def change(platform: Platform, admin: Actor, type_name: str, form: dict[str, Any]) -> TypeSettings:
    if type_name not in registry.TYPES:
        raise NotFound("type of exercise")
    try:
        settings = registry.TYPES[type_name].settings_from(form)
    except ValidationError as invalid:
        raise registry.refusal("invalid_request", registry.faults_in(invalid)) from invalid
    with platform.db.tenant(admin.org_id) as tx:
        tx.run(
            """
            INSERT INTO exercise_settings (type, settings) VALUES (%(type)s, %(settings)s)
            ON CONFLICT (org_id, type) DO UPDATE SET settings = excluded.settings
            """,
            type=type_name,
            settings=settings,
        )
    return _described(type_name, settings)


def _described(type_name: str, settings: Settings) -> TypeSettings:
    kind = registry.TYPES[type_name]
    return TypeSettings(
        type=type_name,
        settings=settings,
        defaults=kind.defaults(),
        adjustable=sorted(kind.adjustable),
    )
