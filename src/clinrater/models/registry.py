"""Turns a model's name into a back end behind the cache."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any, TypeVar

from clinrater.calibration import Layer
from clinrater.errors import InputError, ModelError
from clinrater.models.cache import (
    CachedEmbedder,
    CachedEncoder,
    CachedEntailer,
    CachedModel,
    CallLog,
)
from clinrater.models.embedded.weights import locate
from clinrater.models.protocol import Embedder, Encoder, Entailer, Listing, Model, Runtime

if TYPE_CHECKING:
    from clinrater.models.served.model import ServedModel

Backend = TypeVar("Backend")

PREFIXES = ("hf", "ollama", "openai", "groq", "gemini")


def split_name(name: str) -> tuple[str, str]:
    """The back end, and the model's name there. A name with no known prefix is Ollama's."""
    prefix, colon, rest = (part.strip() for part in name.partition(":"))
    if not colon or prefix.lower() not in PREFIXES:
        prefix, rest = "ollama", name.strip()
    if not rest:
        raise InputError(f'"{name}" names no model. Write it like ollama:llama3.1:8b.')
    return prefix.lower(), rest


def _require_embedded(job: str, prefix: str, name: str) -> None:
    if prefix != "hf":
        raise InputError(f"the {job} {name} must be embedded. Name it as hf:NAME.")


class Models:
    """Opens each back end once. Opening loads no weights and sends nothing.

    `subject`, such as "interview:301", is whom the calls are about.
    """

    def __init__(self, runtime: Runtime, log: CallLog | None = None) -> None:
        # Read when torch loads. Its idle threads would spin, and crawl beside any busy process.
        os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
        self.runtime = runtime
        self.log = log
        self.fitted: dict[str, dict[str, Layer]] = {}
        """Layers that were fitted to instruments' examples, kept as long as the models are."""
        self._lock = RLock()
        self._opened: dict[tuple[object, ...], Any] = {}

    def language(self, name: str, subject: str | None = None) -> CachedModel:
        model = self._once(name, "language", self._open_language)
        workers = 1 if split_name(name)[0] == "hf" else self.runtime.concurrency
        return CachedModel(model, self.log, subject, workers)

    def embedder(self, name: str, subject: str | None = None) -> Embedder:
        embedder = self._once(name, "embedder", self._open_embedder)
        return CachedEmbedder(embedder, self.log, subject)

    def encoder(self, name: str, adapter: Path | None, subject: str | None = None) -> Encoder:
        encoder = self._once(
            name, ("encoder", adapter), partial(self._open_encoder, adapter=adapter)
        )
        return CachedEncoder(encoder, self.log, subject)

    def lower_layers(self, name: str, depth: int, subject: str | None = None) -> Encoder:
        encoder = self._once(name, ("layers", depth), partial(self._open_layers, depth=depth))
        return CachedEncoder(encoder, self.log, subject)

    def entailer(self, name: str, subject: str | None = None) -> Entailer:
        entailer = self._once(name, "entailer", self._open_entailer)
        return CachedEntailer(entailer, self.log, subject)

    def check(self, name: str) -> Listing | Path:
        """What its server says of a model now, or an embedded one's folder. Downloads nothing."""
        prefix, rest = split_name(name)
        if prefix != "hf":
            return self._server(prefix, rest).check()
        if folder := locate(rest):
            return folder
        raise ModelError(
            f"hf:{rest} is not on this machine. `clinrater download`, with the same model "
            "options, fetches it; a folder of your own needs safetensors weights."
        )

    def _server(self, prefix: str, name: str) -> "ServedModel":
        from clinrater.models.served import open_server

        return self._once(f"{prefix}:{name}", "server", partial(open_server, runtime=self.runtime))

    def _once(self, name: str, job: object, open_backend: Callable[[str, str], Backend]) -> Backend:
        parts = split_name(name)
        with self._lock:
            if (job, parts) not in self._opened:
                self._opened[job, parts] = open_backend(*parts)
            backend: Backend = self._opened[job, parts]
        return backend

    def _open_language(self, prefix: str, name: str) -> Model:
        if prefix == "hf":
            from clinrater.models.embedded.chat import HfModel

            return HfModel(name, self.runtime)
        return self._server(prefix, name)

    def _open_embedder(self, prefix: str, name: str) -> Embedder:
        if prefix == "hf":
            from clinrater.models.embedded.encoders import HfEmbedder

            return HfEmbedder(name, self.runtime)
        return self._server(prefix, name)

    def _open_encoder(self, prefix: str, name: str, adapter: Path | None) -> Encoder:
        _require_embedded("reader", prefix, name)
        from clinrater.models.embedded.encoders import HfEncoder

        return HfEncoder(name, self.runtime, adapter)

    def _open_layers(self, prefix: str, name: str, depth: int) -> Encoder:
        _require_embedded("encoder", prefix, name)
        from clinrater.models.embedded.encoders import HfLowerLayers

        return HfLowerLayers(name, self.runtime, depth)

    def _open_entailer(self, prefix: str, name: str) -> Entailer:
        _require_embedded("entailment model", prefix, name)
        from clinrater.models.embedded.encoders import HfEntailer

        return HfEntailer(name, self.runtime)
