"""What the tests of the gateway ask of each provider."""

import pytest

ANSWER = "Count the till twice, then sign."
HAIKU = "claude-haiku-4-5-20251001"


every_protocol = pytest.mark.parametrize(
    "provider",
    ["openai/house-model", f"anthropic/{HAIKU}", f"bedrock/us.anthropic.{HAIKU}-v1:0"],
    ids=["openai", "anthropic", "bedrock"],
    indirect=True,
)
