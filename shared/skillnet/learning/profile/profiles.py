"""What a learner says about themselves. Nobody else can read it."""

from typing import Annotated

from pydantic import StringConstraints

from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.learning.adaptive.mastery import Experience
from skillnet.learning.lessons.brief import Emphasis
from skillnet.learning.profile import profiles_sql
from skillnet.learning.profile.profiles_sql import Preset, Profile, ReadingSettings
from skillnet.people.actor import Actor

__all__ = ["Profile"]

Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=120)]


class ProfileUpdate(Value):
    """A field that is left out keeps its value."""

    role_title: Label | None = None
    sector: Label | None = None
    goal: Label | None = None
    experience_level: Experience = "unknown"
    preset: Preset = "standard"
    accessibility: ReadingSettings = ReadingSettings()
    # None leaves the format to what the learner is seen to do.
    format_choice: Emphasis | None = None

    def applied_to(self, profile: Profile) -> Profile:
        changes = self.model_dump(exclude_unset=True)
        reading = profile.accessibility.but(**changes.pop("accessibility", {}))
        return profile.but(**changes, accessibility=reading)


def read(platform: Platform, learner: Actor) -> Profile:
    with platform.db.tenant(learner.org_id) as tx:
        return profiles_sql.of(tx, learner.id)


def update(platform: Platform, learner: Actor, form: ProfileUpdate) -> Profile:
    with platform.db.tenant(learner.org_id) as tx:
        profile = form.applied_to(profiles_sql.of(tx, learner.id))
        profiles_sql.save_declared(tx, learner.id, profile)
        return profile
