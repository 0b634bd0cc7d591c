import pytest

from skillnet.base.errors import Invalid
from skillnet.base.llm.choices import choose_models, model_options
from skillnet.base.llm.gateway import Models
from skillnet.base.llm.interface import NoModel
from skillnet.base.llm.routing import ModelChoices, model_for, purpose_for
from skillnet.base.settings import ModelSettings

OPERATOR = {
    "llm_model": "op/main",
    "llm_runtime_fast_model": "op/fast",
    "llm_allowed_models": "org/main, org/fast,",
}


@pytest.mark.parametrize(
    ("picked", "fast", "heavy", "generation"),
    [
        ({}, "op/fast", "op/main", "op/main"),
        ({"llm_model": "org/main"}, "org/main", "org/main", "org/main"),
        ({"llm_runtime_heavy_model": "org/main"}, "op/fast", "org/main", "op/main"),
        (
            {"llm_model": "org/main", "llm_runtime_fast_model": "org/fast"},
            *("org/fast", "org/main", "org/main"),
        ),
        ({"llm_model": "since/withdrawn"}, "op/fast", "op/main", "op/main"),
    ],
)
def test_the_organisations_choice_comes_before_the_operators(picked, fast, heavy, generation):
    purposes = (purpose_for("exercise"), purpose_for("chart"), "generation")
    settings = ModelSettings(**OPERATOR)
    names = [model_for(purpose, ModelChoices(**picked), settings) for purpose in purposes]
    assert names == [fast, heavy, generation]


def test_with_nothing_configured_there_is_no_model(job):
    with job.db.tenant(job.org_id) as tx:
        assert Models(ModelSettings(), job.db).name_for(tx, "tutor") is None
    with pytest.raises(NoModel):
        job.ask()


def test_a_choice_decides_which_model_is_called(job, provider):
    job.settings["llm_allowed_models"] = "openai/other-model"
    settings = ModelSettings(**job.settings)
    with job.db.tenant(job.org_id) as tx:
        choose_models(tx, settings, ModelChoices(llm_runtime_fast_model="openai/other-model"))
        options = model_options(tx, settings)

    assert options.allowed == ("openai/house-model", "openai/other-model")
    assert job.ask().model == options.in_use["runtime_fast"]
    assert job.ask(purpose="tutor").model == options.in_use["tutor"]
    assert [request["model"] for request in provider.requests] == ["other-model", "house-model"]


def test_a_model_that_is_not_allowed_cannot_be_chosen(db, org_id):
    settings = ModelSettings(**OPERATOR)
    wanted = ModelChoices(llm_model="org/main", llm_runtime_heavy_model="dear/model")
    with db.tenant(org_id) as tx:
        with pytest.raises(Invalid) as refusal:
            choose_models(tx, settings, wanted)
        assert model_options(tx, settings).choices == ModelChoices()
    assert refusal.value.code == "model_not_allowed"
    assert refusal.value.details["field"] == "llm_runtime_heavy_model"
