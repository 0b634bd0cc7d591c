"""What onboarding says."""

from collections.abc import Mapping
from dataclasses import dataclass

from skillnet.base.catalogs import say
from skillnet.base.values import Language


@dataclass(frozen=True)
class Words:
    notice: str
    common_roles: tuple[str, ...]
    # By question id.
    prompts: Mapping[str, str]
    # By option value.
    labels: Mapping[str, str]
    hints: Mapping[str, str]


def words_in(language: Language | None) -> Words:
    return Words(
        notice=say(
            language,
            "Your job title and line of business go to the AI provider, to make the "
            "examples fit. Your name never does. You can erase your answers in your "
            "profile at any time; a minimal record of your training stays, so that your "
            "completed courses still count.",
        ),
        common_roles=(
            say(language, "Sales assistant"),
            say(language, "Shift supervisor"),
            say(language, "Warehouse worker"),
            say(language, "Office clerk"),
        ),
        prompts={
            "role_title": say(language, "What job do you do?"),
            "goal": say(language, "What brings you here?"),
            "experience_level": say(language, "How much experience do you have in this job?"),
            "preset": say(language, "How do you like to learn?"),
            "accessibility": say(language, "Would any of these make reading easier?"),
        },
        labels={
            "onboarding": say(language, "I’m new and want to find my feet"),
            "specific_gap": say(language, "I need to get good at one thing"),
            "assigned": say(language, "I was asked to take a course"),
            "none": say(language, "None yet"),
            "some": say(language, "Some"),
            "experienced": say(language, "A lot"),
            "standard": say(language, "A page at a time"),
            "focus": say(language, "Step by step"),
            "fast": say(language, "Just the essentials"),
            "short_blocks": say(language, "Shorter lessons"),
            "reduce_motion": say(language, "Less movement"),
            "high_contrast": say(language, "Stronger contrast"),
            "extra_time": say(language, "No hurry"),
        },
        hints={
            "standard": say(language, "The whole lesson, to read at your pace"),
            "focus": say(language, "One small piece on screen at a time"),
            "fast": say(language, "The shortest lesson that covers the rules"),
            "short_blocks": say(language, "Two sentences to a block at most"),
            "reduce_motion": say(language, "Nothing slides or fades"),
            "high_contrast": say(language, "Text and borders stand out more"),
            "extra_time": say(
                language, "Messages stay until you close them, and your reading speed is ignored"
            ),
        },
    )
