"""What an organisation can change about the grading of a type."""

from pydantic import ConfigDict, Field, StrictBool, StrictInt

from skillnet.base.values import Language, Value


class SpecialRules(Value):
    model_config = ConfigDict(extra="forbid", serialize_by_alias=True)

    min_connections: StrictInt = Field(alias="minCorrectConnections", default=1, ge=1, le=20)
    validate_keywords: StrictBool = Field(alias="validateKeywords", default=True)
    # For the exercises that do not say themselves.
    partial_matches: StrictBool = Field(alias="allowPartialMatches", default=True)
    strict_order: StrictBool = Field(alias="strictOrder", default=False)


class Settings(Value):
    model_config = ConfigDict(extra="forbid")

    max_points: StrictInt = Field(default=100, ge=1, le=10_000)
    # In percent of the points.
    passing_score: StrictInt = Field(default=70, ge=1, le=100)
    allow_partial_credit: StrictBool = True
    case_sensitive: StrictBool = False
    # Off, accents count.
    normalize_text: StrictBool = True
    # How like the right word a typed one must be, in place of the rule of one slip.
    fuzzy_matching_threshold: float | None = Field(default=None, ge=0.5, le=1, strict=True)
    special_rules: SpecialRules = Field(default_factory=SpecialRules)


class Rules(Value):
    """All that a grader knows beside the solution and the answer."""

    settings: Settings = Field(default_factory=Settings)
    language: Language
    # The text that the gaps are in, which says what unit a figure is in.
    gapped_text: str = ""
