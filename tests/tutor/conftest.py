import pytest

from skillnet.base.llm import fixtures


@pytest.fixture
def prompts(monkeypatch):
    sent, find = [], fixtures.find_fixture
    monkeypatch.setattr(
        fixtures, "find_fixture", lambda folder, p: sent.append(p) or find(folder, p)
    )
    return sent
