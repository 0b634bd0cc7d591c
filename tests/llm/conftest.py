"""A job as the gateway sees it, on a clock that back-off moves instead of waiting."""

from dataclasses import replace

import pytest

from skillnet.base.llm.gateway import Models
from skillnet.base.llm.interface import Call, ModelFailed, Prompt
from skillnet.base.llm.patience import Patience
from skillnet.base.settings import ModelSettings
from tests.support.provider import Provider


class Job:
    """It is also its own listener."""

    def __init__(self, db, org_id):
        self.db = db
        self.org_id = org_id
        self.user_id = None
        self.settings = {}
        self.seconds = 900
        self.slept = 0
        self.renewals = []
        self.heard = []
        self.patience = Patience(sleep=self._sleep, chance=lambda: 0)

    def be_patient(self, **changes):
        self.patience = replace(self.patience, **changes)

    def model(self):
        return Models(ModelSettings(**self.settings), self.db, self.patience).for_job(
            org_id=self.org_id,
            user_id=self.user_id,
            seconds_left=lambda: self.seconds - self.slept,
            keep_alive=self.keep_alive,
        )

    def ask(self, **changes):
        prompt = Prompt(
            use_case="lesson", purpose="runtime_fast", system="Teach.", user="Tills", max_tokens=500
        )
        return self.model().complete(prompt.but(**changes), self)

    def failure(self, **changes):
        with pytest.raises(ModelFailed) as failure:
            self.ask(**changes)
        assert "LEAKED" not in failure.value.message
        return failure.value

    def calls(self):
        with self.db.tenant(self.org_id) as tx:
            return tx.all(Call, "SELECT * FROM model_usage ORDER BY created_at")

    def outcomes(self):
        return [call.error_code for call in self.calls()]

    def keep_alive(self):
        self.renewals.append(self.slept)

    def text(self, so_far):
        self.heard.append(so_far)

    def restart(self):
        self.heard.append(None)

    def _sleep(self, seconds):
        self.slept += seconds


@pytest.fixture(autouse=True)
def _no_models_of_the_developer(monkeypatch):
    for name in ModelSettings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    # The default is Bedrock's.
    monkeypatch.setenv("EMBEDDING_MODEL", "fixture/words")


@pytest.fixture
def job(db, org_id):
    return Job(db, org_id)


@pytest.fixture
def provider(job, monkeypatch, request):
    """It speaks OpenAI's protocol, unless the test names a model of another provider."""
    monkeypatch.setenv("OPENAI_API_KEY", "sample-key")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sample-key")
    model = getattr(request, "param", "openai/house-model")
    with Provider() as provider:
        address = provider.url if model.startswith("openai/") else provider.origin
        monkeypatch.setenv("AWS_BEDROCK_RUNTIME_ENDPOINT", provider.origin)
        job.settings = {"llm_model": model, "llm_api_base": address}
        yield provider


@pytest.fixture
def answers(job, tmp_path):
    """The folder from which the job's fixture model answers."""
    job.settings = {"llm_model": "fixture/local", "llm_fixture_dir": tmp_path}
    return tmp_path
