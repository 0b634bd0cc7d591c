"""Hands a published model's weights to CTranslate2, whose own converter would need PyTorch."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from ctranslate2 import specs
from safetensors.numpy import load_file


class _Attention(NamedTuple):
    """What a family of models calls these weights."""

    inputs: tuple[str, str, str]
    output: str
    norm: str


_FAMILIES = {
    "bert": _Attention(
        ("self.query", "self.key", "self.value"), "output.dense", "output.LayerNorm"
    ),
    "mpnet": _Attention(("attn.q", "attn.k", "attn.v"), "attn.o", "LayerNorm"),
}
# MPNet's code fixes both, so its configuration has neither.
_MPNET_FIRST_POSITION = 2
_MPNET_FARTHEST = 128


def convert(config_file: Path, weights_file: Path, folder: Path) -> None:
    """To eight bits a weight, which is a quarter of the memory and about half the time."""
    config = json.loads(config_file.read_bytes())
    if config["model_type"] not in _FAMILIES or config["hidden_act"] != "gelu":
        raise ValueError("The local stage runs only BERT and MPNet models with GELU.")
    encoder = _encoder(config, load_file(weights_file))
    model = specs.TransformerEncoderModelSpec(encoder)
    model.config.layer_norm_epsilon = config["layer_norm_eps"]
    # It is given the tokens' numbers, and never their text.
    model.register_vocabulary([str(number) for number in range(model.get_vocabulary_size())])
    model.config.unk_token = str(0)
    model.validate()
    model.optimize("int8_float32")
    model.save(str(folder))


def _encoder(config: dict[str, Any], weights: dict[str, Any]) -> Any:
    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    names, is_mpnet = _FAMILIES[config["model_type"]], config["model_type"] == "mpnet"
    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=specs.EmbeddingsMerge.ADD,
        relative_attention_bias=is_mpnet,
    )
    encoder.scale_embeddings = False
    words, second = encoder.embeddings
    words.weight = weights["embeddings.word_embeddings.weight"]
    # CTranslate2 takes absolute positions or relative ones, and MPNet has both. So the absolute
    # ones go in as token types, of which a single text needs only the first.
    positions = weights["embeddings.position_embeddings.weight"]
    if is_mpnet:
        second.weight = positions[_MPNET_FIRST_POSITION:]
    else:
        second.weight = positions + weights["embeddings.token_type_embeddings.weight"][0]
        encoder.position_encodings.encodings = np.zeros_like(positions)
    norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        at, attention = f"encoder.layer.{number}", layer.self_attention
        linear(attention.linear[0], *(f"{at}.attention.{name}" for name in names.inputs))
        linear(attention.linear[1], f"{at}.attention.{names.output}")
        norm(attention.layer_norm, f"{at}.attention.{names.norm}")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output.LayerNorm")
        if is_mpnet:
            attention.relative_attention_bias = weights["encoder.relative_attention_bias.weight"]
            attention.relative_attention_max_distance = np.int32(_MPNET_FARTHEST)
    return encoder
