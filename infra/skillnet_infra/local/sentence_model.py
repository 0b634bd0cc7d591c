"""An open embedding model, fetched once from Hugging Face and run on the processor."""

import hashlib
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

import ctranslate2
import numpy as np
from huggingface_hub import (
    cached_assets_path,
    get_hf_file_metadata,
    hf_hub_download,
    hf_hub_url,
    try_to_load_from_cache,
)
from tokenizers import Tokenizer

from skillnet_infra.local.model_conversion import convert

_MOST_TOKENS = 256


class SentenceModel:
    """A sentence-transformers model whose vector is the mean of its tokens'."""

    def __init__(self, name: str) -> None:
        """`name` is a repository on Hugging Face, or a folder with the same files."""
        self._tokenizer = Tokenizer.from_file(str(_file(name, "tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        folder = _converted(_file(name, "config.json"), _file(name, "model.safetensors"))
        # A core for a manual and one for a question. The others are for whoever is using the app.
        self._encoder = ctranslate2.Encoder(str(folder), inter_threads=2, intra_threads=1)

    def vector(self, text: str) -> list[float]:
        ids = self._tokenizer.encode(text).ids
        # `convert` keeps the positions' vectors where those of the token types would be.
        states = self._encoder.forward_batch([ids], token_type_ids=[list(range(len(ids)))])
        mean = np.array(states.last_hidden_state)[0].mean(axis=0)
        return [float(value) for value in mean / np.linalg.norm(mean)]


def _converted(config: Path, weights: Path) -> Path:
    """Kept in Hugging Face's cache, for as long as the weights and the runtime stay the same."""
    source = f"{weights.resolve()} {weights.stat().st_mtime_ns} {ctranslate2.__version__}"
    kept = cached_assets_path("skillnet", subfolder=hashlib.sha256(source.encode()).hexdigest())
    if not (kept / "model.bin").exists():
        with TemporaryDirectory(dir=kept) as folder:
            convert(config, weights, Path(folder))
            # The model goes last, so a start that is interrupted leaves nothing that looks whole.
            for made in sorted(Path(folder).iterdir(), key=lambda it: it.name == "model.bin"):
                made.replace(kept / made.name)
    return kept


def _file(name: str, filename: str) -> Path:
    """One that was fetched before needs no network."""
    if Path(name).is_absolute():
        return Path(name, filename)
    if isinstance(kept := try_to_load_from_cache(name, filename), str):
        return Path(kept)
    # The download itself would try again for half a minute at every start without a network.
    size = get_hf_file_metadata(hf_hub_url(name, filename), timeout=10).size or 0
    print(
        f"Fetching {filename} of {name} from Hugging Face ({size / 1e6:.1f} MB, once)…",
        file=sys.stderr,
    )
    return Path(hf_hub_download(name, filename))
