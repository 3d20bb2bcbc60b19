"""What the embedded models share: lazy loading, one caller at a time, and clear failures."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from clinrater.errors import ModelError
from clinrater.models.embedded.weights import fetch, identify, placement
from clinrater.models.protocol import Identity, Runtime

log = logging.getLogger(__name__)
# While it loads a model, transformers changes torch's defaults for every thread. Its lazy imports
# fail too, if two threads meet in them.
_ONE_LOAD = threading.Lock()


class Embedded:
    """A model that runs in this process. Weights load when they are first needed."""

    def __init__(self, name: str, runtime: Runtime) -> None:
        self._name = name
        self._runtime = runtime
        self._lock = threading.Lock()

    @cached_property
    def identity(self) -> Identity:
        return identify(self._name, placement(self._runtime, self._name)[1])

    @contextmanager
    def _running(self) -> Iterator[None]:
        import torch

        with self._lock, torch.inference_mode():
            try:
                yield
            except (RuntimeError, MemoryError) as error:
                raise ModelError(
                    f"hf:{self._name} stopped: {_first_line(error)} If memory ran out, choose a "
                    "smaller model, or spread this one with --set runtime.device_map=auto."
                ) from None

    @contextmanager
    def _loading(self) -> Iterator[str]:
        """Yields the model's folder. Import transformers inside it."""
        folder = fetch(self._name)
        log.info("Loading %s", self._name)
        try:
            with _ONE_LOAD:
                from transformers.utils import logging as transformers_logging

                transformers_logging.disable_progress_bar()
                transformers_logging.set_verbosity_error()
                yield str(folder)
        except Exception as error:  # Each file format and device raises errors of its own.
            # A snapshot holds only links, which a new download would point at the same files.
            cached = folder.parent.name == "snapshots"
            mend = f"delete {folder.parents[1]} and try again" if cached else "copy them again"
            raise ModelError(
                f"hf:{self._name} could not be loaded: {_first_line(error)} "
                f"Run `clinrater doctor`; if the files are damaged, {mend}."
            ) from None

    def _load(
        self, auto_class: str, change: Callable[[Any], None] | None = None
    ) -> tuple[Any, Any]:
        """The tokenizer and the network. `change` is first given its configuration."""
        from clinrater.models.embedded.int8 import to_int8

        device, dtype = placement(self._runtime, self._name)
        with self._loading() as folder:
            import transformers

            config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
            if change:
                change(config)
            network, report = getattr(transformers, auto_class).from_pretrained(
                folder,
                config=config,
                dtype="auto" if dtype == "int8" else dtype,
                device_map=self._runtime.device_map or device,
                use_safetensors=True,
                trust_remote_code=False,
                output_loading_info=True,
            )
            tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        # transformers makes up for what is missing with random weights or an empty vocabulary.
        if report["missing_keys"]:
            raise ModelError(
                f"hf:{self._name} has no weights for {min(report['missing_keys'])}, so it was "
                "made for another job. Choose an instruct model for an agent, and one trained on "
                "MNLI for entailment."
            )
        if "sleep" not in tokenizer.decode(tokenizer.encode("sleep")):
            raise ModelError(f"hf:{self._name} has no tokenizer. Copy tokenizer.json to {folder}.")
        return tokenizer, (to_int8(network, Path(folder)) if dtype == "int8" else network).eval()


def _first_line(error: BaseException) -> str:
    return (str(error) or type(error).__name__).splitlines()[0].rstrip(".") + "."
