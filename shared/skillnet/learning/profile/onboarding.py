"""Five questions that seed a profile. Nothing waits for them to be answered."""

from typing import Literal, get_args

from skillnet.base.platform import Platform
from skillnet.base.text import fold
from skillnet.base.values import Language, Value
from skillnet.learning.profile import profiles_sql
from skillnet.learning.profile.onboarding_words import Words, words_in
from skillnet.learning.profile.profiles import ProfileUpdate
from skillnet.learning.profile.profiles_sql import Preset, Profile, ReadingSettings
from skillnet.people import people
from skillnet.people.actor import Actor

# A title that fewer people share could point at the person who typed it.
FEWEST_SHARING_A_ROLE = 5
MOST_SUGGESTIONS = 6
LONGEST_ROLE = 120

Kind = Literal["text_suggest", "single_choice", "multi_choice"]


class OnboardingOption(Value):
    value: str
    label: str
    hint: str | None


class OnboardingQuestion(Value):
    id: Literal["role_title", "goal", "experience_level", "preset", "accessibility"]
    kind: Kind
    prompt: str
    options: tuple[OnboardingOption, ...] = ()
    suggestions: tuple[str, ...] = ()
    allow_other: bool = False
    optional: bool = False


class OnboardingRead(Value):
    version: int = 1
    completed: bool
    notice: str
    questions: tuple[OnboardingQuestion, ...]


def read(platform: Platform, learner: Actor, language: Language | None) -> OnboardingRead:
    with platform.db.tenant(learner.org_id) as tx:
        me = people.account(tx, learner.id)
        words = words_in(language or me.language)
        completed = profiles_sql.of(tx, learner.id).onboarding_completed_at is not None
        roles = profiles_sql.shared_roles(tx, FEWEST_SHARING_A_ROLE, MOST_SUGGESTIONS)
    own = [me.job_title[:LONGEST_ROLE]] if me.job_title else []
    others = [it for it in roles or words.common_roles if fold(it) not in map(fold, own)]
    questions = _questions(words, (*own, *others)[:MOST_SUGGESTIONS])
    return OnboardingRead(completed=completed, notice=words.notice, questions=questions)


def submit(platform: Platform, learner: Actor, form: ProfileUpdate) -> Profile:
    with platform.db.tenant(learner.org_id) as tx:
        profile = form.applied_to(profiles_sql.of(tx, learner.id))
        profile = profile.but(onboarding_completed_at=platform.now(), onboarding_skipped=False)
        profiles_sql.save_declared(tx, learner.id, profile)
        return profile


def skip(platform: Platform, learner: Actor) -> Profile:
    """Declares nothing: in particular, not that the learner is a beginner."""
    with platform.db.tenant(learner.org_id) as tx:
        profile = profiles_sql.of(tx, learner.id)
        if profile.onboarding_completed_at is None:
            profile = profile.but(onboarding_completed_at=platform.now(), onboarding_skipped=True)
            profiles_sql.save_declared(tx, learner.id, profile)
        return profile


def _questions(words: Words, roles: tuple[str, ...]) -> tuple[OnboardingQuestion, ...]:
    def ask(name: str, kind: Kind, *values: str) -> OnboardingQuestion:
        options = [
            OnboardingOption(value=value, label=words.labels[value], hint=words.hints.get(value))
            for value in values
        ]
        return OnboardingQuestion(id=name, kind=kind, prompt=words.prompts[name], options=options)

    return (
        ask("role_title", "text_suggest").but(suggestions=roles),
        ask("goal", "single_choice", "onboarding", "specific_gap", "assigned").but(
            allow_other=True
        ),
        ask("experience_level", "single_choice", "none", "some", "experienced"),
        ask("preset", "single_choice", *get_args(Preset)),
        ask("accessibility", "multi_choice", *ReadingSettings.model_fields).but(optional=True),
    )
