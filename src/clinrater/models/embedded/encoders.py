"""The embedded encoders: vectors for spans read in context, sentence embeddings, and entailment."""

import hashlib
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from clinrater.errors import ModelError
from clinrater.models.embedded.loading import Embedded
from clinrater.models.embedded.weights import fetch, identify, placement
from clinrater.models.protocol import Entailment, Identity, Runtime, Vectors, Window

# An embedded encoder that gives a vector for each span of a text, read in its context. An adapter
# is a low-rank change to the encoder's linear layers, in a safetensors file. It applies only to the
# very weights that it was trained on, whatever they are called.

MOST_TOKENS = 512


class HfEncoder(Embedded):
    _letters_a_pass, _most_tokens = 5000, MOST_TOKENS

    def __init__(self, name: str, runtime: Runtime, adapter: Path | None = None) -> None:
        super().__init__(name, runtime)
        self._adapter = adapter

    @cached_property
    def identity(self) -> Identity:
        """The revision is the adapter's where that applies, and else names the weights."""
        revision = weights_digest(fetch(self._name))
        if self._adapter and (about := adapter_notes(self._adapter))["base"] == revision:
            revision = about["revision"]
        # These networks are small enough to do without int8 and its rounding.
        dtype = placement(self._runtime)[1].replace("int8", "float32")
        return identify(self._name, dtype).model_copy(update={"revision": revision})

    @cached_property
    def _parts(self) -> tuple[Any, Any]:
        import torch

        with self._loading() as folder:
            tokenizer, network = load_encoder(folder)
            if self._adapter and adapter_notes(self._adapter)["revision"] == self.identity.revision:
                _merge(network, self._adapter)
            dtype = getattr(torch, str(self.identity.dtype))
            return tokenizer, network.to(placement(self._runtime)[0], dtype)

    def encode(self, windows: Sequence[Window]) -> list[Vectors]:
        found: dict[int, Vectors] = {}
        with self._running():
            for batch in batches([len(window.text) for window in windows], self._letters_a_pass):
                some = [windows[n] for n in batch]
                vectors = span_vectors(*self._parts, some, self._most_tokens).cpu().numpy()
                ends = np.cumsum([len(windows[n].spans) for n in batch])
                found.update(zip(batch, np.split(vectors, ends[:-1]), strict=True))
        return [found[n] for n in range(len(windows))]


class HfLowerLayers(HfEncoder):
    """A language model as an encoder. Its upper layers only find words, and are never loaded."""

    # Its spans come last, so nothing may be cut off.
    _letters_a_pass, _most_tokens = 1500, 2**16

    def __init__(self, name: str, runtime: Runtime, depth: int) -> None:
        super().__init__(name, runtime)
        self._depth = depth

    @cached_property
    def identity(self) -> Identity:
        revision = f"{weights_digest(fetch(self._name))}:{self._depth}"
        dtype = placement(self._runtime, self._name)[1]
        return identify(self._name, dtype).model_copy(update={"revision": revision})

    @cached_property
    def _parts(self) -> tuple[Any, Any]:
        tokenizer, network = self._load("AutoModel", self._cut)
        tokenizer.padding_side = "right"
        return tokenizer, network

    def _cut(self, config: Any) -> None:
        config.num_hidden_layers, config.use_cache = self._depth, False
        if kinds := getattr(config, "layer_types", None):
            config.layer_types = kinds[: self._depth]


def load_encoder(folder: str | Path) -> tuple[Any, Any]:
    """The tokenizer, and the network in float32."""
    from transformers import AutoModel, AutoTokenizer

    network = AutoModel.from_pretrained(
        folder, dtype="float32", use_safetensors=True, trust_remote_code=False
    )
    return AutoTokenizer.from_pretrained(folder, trust_remote_code=False), network.eval()


def span_vectors(
    tokenizer: Any, network: Any, windows: Sequence[Window], most_tokens: int = MOST_TOKENS
) -> Any:
    """A tensor with a row for each span of each window: its tokens' mean, at unit variance."""
    import torch

    inputs = tokenizer(
        [window.text for window in windows],
        padding=True,
        # A processor compiles its kernels anew for each shape that it meets.
        pad_to_multiple_of=16,
        truncation=True,
        max_length=most_tokens,
        split_special_tokens=True,
        return_offsets_mapping=True,
        return_tensors="pt",
    ).to(network.device)
    offsets = inputs.pop("offset_mapping")
    states = network(**inputs).last_hidden_state.float()
    rows = []
    for window, places, tokens in zip(windows, offsets, states, strict=True):
        spans = torch.tensor(window.spans, device=network.device)
        inside = ((places[:, 1] > spans[:, :1]) & (places[:, 0] < spans[:, 1:])).float()
        rows.append(inside @ tokens / inside.sum(1, keepdim=True).clamp_min(1))
    return torch.nn.functional.layer_norm(torch.cat(rows), states.shape[-1:])


def batches(lengths: Sequence[int], room: int) -> list[list[int]]:
    """Places in `lengths`, like with like, since a batch is padded to its longest."""
    found: list[list[int]] = []
    for place in sorted(range(len(lengths)), key=lengths.__getitem__):
        if not found or (len(found[-1]) + 1) * lengths[place] > room:
            found.append([])
        found[-1].append(place)
    return found


def weights_digest(folder: Path) -> str:
    """The same for every true copy of a model. The hub's cache names a file by its SHA-256."""
    digests = []
    for path in sorted(folder.glob("model*.safetensors")):
        if re.fullmatch("[0-9a-f]{64}", name := path.resolve().name):
            digests.append(name)
            continue
        with path.open("rb") as file:
            digests.append(hashlib.file_digest(file, "sha256").hexdigest())
    return hashlib.sha256("".join(digests).encode()).hexdigest()[:40]


def adapter_notes(adapter: Path) -> dict[str, str]:
    """`base` is the digest of the weights that it changes, and `revision` names the result."""
    with safe_open(adapter, "np") as file:
        return dict(file.metadata())


def _merge(network: Any, adapter: Path) -> None:
    with safe_open(adapter, "pt") as file:
        for name in file.keys():  # noqa: SIM118
            if (layer := name.removesuffix(".up")) != name:
                change = file.get_tensor(name).float() @ file.get_tensor(f"{layer}.down").float()
                network.get_submodule(layer).weight.data += change


_PAIR_LETTERS_A_PASS = 2000


class HfEmbedder(Embedded):
    """Always float32: embedders are small, and their vectors feed fitted layers."""

    @cached_property
    def identity(self) -> Identity:
        return identify(self._name, "float32")

    @cached_property
    def _network(self) -> Any:
        with self._loading() as folder:
            from sentence_transformers import SentenceTransformer

            device = placement(self._runtime)[0]
            return SentenceTransformer(
                folder,
                device=device,
                local_files_only=True,
                model_kwargs={"dtype": "float32", "use_safetensors": True},
            )

    def embed(self, texts: Sequence[str], *, query: bool = False) -> Vectors:
        with self._running():
            encode = self._network.encode_query if query else self._network.encode_document
            vectors = encode(list(texts), normalize_embeddings=True, show_progress_bar=False)
        return np.asarray(vectors, dtype=np.float32)


class HfEntailer(Embedded):
    @cached_property
    def _parts(self) -> tuple[Any, Any, list[int]]:
        tokenizer, network = self._load("AutoModelForSequenceClassification")
        network.config.use_cache = False  # BART would keep every layer's keys, to write from.
        columns = {label.lower(): i for i, label in network.config.id2label.items()}
        wanted = ["entailment", "neutral", "contradiction"]
        if not columns.keys() >= set(wanted):
            raise ModelError(
                f"hf:{self._name} is not an entailment model: it needs the labels "
                f"{', '.join(wanted)}. Choose one that was trained on MNLI."
            )
        return tokenizer, network, [columns[label] for label in wanted]

    def entail(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        found: dict[int, Entailment] = {}
        with self._running():
            tokenizer, network, columns = self._parts
            for batch in batches([len("".join(pair)) for pair in pairs], _PAIR_LETTERS_A_PASS):
                inputs = tokenizer(
                    [pairs[i][0] for i in batch],
                    [pairs[i][1] for i in batch],
                    padding=True,
                    truncation="only_first",
                    split_special_tokens=True,
                    return_tensors="pt",
                )
                logits = network(**inputs.to(network.device)).logits.float()
                for i, row in zip(batch, logits.softmax(-1)[:, columns].tolist(), strict=True):
                    found[i] = Entailment(entailed=row[0], neutral=row[1], contradicted=row[2])
        return [found[i] for i in range(len(pairs))]
