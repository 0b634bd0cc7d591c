"""SQL on learner profiles."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import computed_field

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.values import Value
from skillnet.learning.adaptive.mastery import Experience
from skillnet.learning.lessons.brief import Emphasis

Preset = Literal["standard", "focus", "fast"]

CALIBRATION_NODES = 3


class ReadingSettings(Value):
    """Needs, never conditions: a diagnosis would be health data, and would add nothing."""

    short_blocks: bool = False
    reduce_motion: bool = False
    high_contrast: bool = False
    extra_time: bool = False


class Profile(Value):
    role_title: str | None = None
    sector: str | None = None
    # One of onboarding's options, or the learner's own words. Only their browser uses it.
    goal: str | None = None
    # "none" is a declared beginner; someone who has said nothing is "unknown".
    experience_level: Experience = "unknown"
    preset: Preset = "standard"
    accessibility: ReadingSettings = ReadingSettings()
    format_choice: Emphasis | None = None
    onboarding_completed_at: datetime | None = None
    onboarding_skipped: bool = False
    # Only those learned and checked: a skipped node shows nothing about how someone learns.
    nodes_completed: int = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def calibrating(self) -> bool:
        return self.nodes_completed < CALIBRATION_NODES


@now_or_later
def of(tx: Tx, user_id: UUID) -> Later[Profile]:
    sql = "SELECT * FROM learner_profiles WHERE user_id = %(id)s"
    return tx.ask_first(Profile, sql, id=user_id).then(lambda found: found or Profile())


def save_declared(tx: Tx, user_id: UUID, profile: Profile) -> None:
    columns = [name for name in Profile.model_fields if name != "nodes_completed"]
    listed, values = ", ".join(columns), ", ".join(f"%({name})s" for name in columns)
    tx.run(
        f"""
        INSERT INTO learner_profiles (user_id, {listed}) VALUES (%(id)s, {values})
        ON CONFLICT (org_id, user_id) DO UPDATE SET ({listed}) = ({values})
        """,
        **dict(profile),
        id=user_id,
    )


def shared_roles(tx: Tx, fewest_people: int, limit: int) -> list[str]:
    """The commonest job titles, each in its commonest spelling. Ids are random, so 500 will do."""
    return tx.values(
        r"""
        SELECT mode() WITHIN GROUP (ORDER BY role_title) AS title
        FROM (
            SELECT role_title FROM learner_profiles WHERE role_title <> ''
            ORDER BY user_id LIMIT 500
        ) AS sample
        GROUP BY lower(regexp_replace(normalize(role_title, NFKC), '\s+', ' ', 'g'))
        HAVING count(*) >= %(fewest)s ORDER BY count(*) DESC, title LIMIT %(limit)s
        """,
        fewest=fewest_people,
        limit=limit,
    )


def count_completed_node(tx: Tx, user_id: UUID) -> None:
    tx.run(
        """
        INSERT INTO learner_profiles (user_id, nodes_completed) VALUES (%(id)s, 1)
        ON CONFLICT (org_id, user_id) DO UPDATE
        SET nodes_completed = learner_profiles.nodes_completed + 1
        """,
        id=user_id,
    )
