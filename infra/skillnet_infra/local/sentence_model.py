"""A small open embedding model, fetched once from Hugging Face and run on the processor."""

import os
import sys
from pathlib import Path

# ONNX Runtime reports its use to Microsoft unless this is set before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from huggingface_hub import (
    get_hf_file_metadata,
    hf_hub_download,
    hf_hub_url,
    try_to_load_from_cache,
)
from huggingface_hub.errors import RemoteEntryNotFoundError
from tokenizers import Tokenizer

_WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx")
_MOST_TOKENS = 256


class SentenceModel:
    """Any sentence-transformers model in ONNX whose vector is the mean of its tokens'."""

    def __init__(self, name: str) -> None:
        """`name` is a repository on Hugging Face, or a folder with the same files."""
        self._tokenizer = Tokenizer.from_file(_file(name, "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        options = onnxruntime.SessionOptions()
        # The other cores are for whoever is using the app meanwhile.
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            _file(name, *_WEIGHTS), options, providers=["CPUExecutionProvider"]
        )

    def vector(self, text: str) -> list[float]:
        """One text at a time: in a batch, a quantised model's result depends on the others."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        given = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        inputs = {each.name: given[each.name] for each in self._session.get_inputs()}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return [float(value) for value in mean / np.linalg.norm(mean)]


def _file(name: str, *choices: str) -> str:
    """The first of these that the model has. One that was fetched before needs no network."""
    if Path(name).is_absolute():
        present = (path for each in choices if (path := Path(name, each)).exists())
        return str(next(present, Path(name, choices[-1])))
    for each in choices:
        if isinstance(kept := try_to_load_from_cache(name, each), str):
            return kept
    print(f"Fetching {choices[0]} of {name} from Hugging Face (once)…", file=sys.stderr)
    try:
        # The download itself would try again for half a minute at every start without a network.
        get_hf_file_metadata(hf_hub_url(name, choices[0]), timeout=10)
        return hf_hub_download(name, choices[0])
    except RemoteEntryNotFoundError:
        if len(choices) == 1:
            raise
        return _file(name, *choices[1:])
