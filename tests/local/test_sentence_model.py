"""The converted models against the published ones. The first run fetches them."""

import json
import shutil

import pytest
from huggingface_hub import hf_hub_download

from skillnet_infra.local.sentence_model import SentenceModel

TEXT = "Never sell alcohol to a customer who is drunk."
MPNET, BERT = "sentence-transformers/all-mpnet-base-v2", "sentence-transformers/all-MiniLM-L6-v2"
# How its vector begins, in thousandths, when Transformers runs the model on PyTorch.
PUBLISHED = {
    MPNET: [39, 37, -1, -4, -38, -20, 26, -10, 20, -21, 7, -53, -16, 1, -1, 53],
    BERT: [36, 42, 15, -51, -85, 0, 48, -49, 5, -68, 56, 37, -50, 8, -39, -6],
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_converted_model_gives_the_published_ones_vector(name):
    ours = [1000 * value for value in SentenceModel(name).vector(TEXT)[:16]]
    assert ours == pytest.approx(PUBLISHED[name], abs=18)


def test_a_model_of_another_family_is_refused_by_name(tmp_path):
    shutil.copy(hf_hub_download(BERT, "tokenizer.json"), tmp_path)
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "t5"}))
    (tmp_path / "model.safetensors").touch()
    with pytest.raises(ValueError, match="only BERT and MPNet"):
        SentenceModel(str(tmp_path))
