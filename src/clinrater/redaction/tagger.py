"""The embedded model that says how likely each word is to name a person, place or organisation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from clinrater.models.embedded.encoders import batches
from clinrater.models.embedded.loading import Embedded

MODEL = "dslim/bert-base-NER-uncased"
"""Blind to capitals, which transcribed speech often lacks."""
_LETTERS = r"(?:[^\W\d_][\u0300-\u036f\u0900-\u0dff]*)+"
WORD = re.compile(rf"{_LETTERS}(?:['’](?![sS]\b){_LETTERS})*")
_CLASSES = ("PER", "LOC", "ORG", "MISC")
_WINDOW, _OVERLAP = 128, 32
_TOKENS_A_PASS = 128
"""Few, or a short question would be padded to the length of its answer."""


@dataclass(frozen=True)
class TaggedWord:
    start: int
    end: int
    person: float = 0
    place: float = 0
    organisation: float = 0
    other: float = 0
    """Another proper noun, such as a nationality or a feast."""


class Tagger(Embedded):
    @cached_property
    def _parts(self) -> tuple[Any, Any, Any]:
        tokenizer, network = self._load("AutoModelForTokenClassification")
        labels = [label for _, label in sorted(network.config.id2label.items())]
        return tokenizer, network, np.array([[n.endswith(c) for c in _CLASSES] for n in labels])

    def tag(self, texts: Sequence[str]) -> list[list[TaggedWord]]:
        """Every word of each text. One of any length is read whole, in windows that overlap."""
        with self._running():
            tokenizer, network, classes = self._parts
            windows = tokenizer(
                [text.encode(errors="replace").decode() for text in texts],
                truncation=True,
                max_length=_WINDOW,
                stride=_OVERLAP,
                split_special_tokens=True,
                return_overflowing_tokens=True,
                return_offsets_mapping=True,
            )
            by_letter = [np.zeros((len(text), len(_CLASSES))) for text in texts]
            tokens = windows["input_ids"]
            for batch in batches(list(map(len, tokens)), _TOKENS_A_PASS):
                inputs = tokenizer.pad(
                    {"input_ids": [tokens[i] for i in batch]}, return_tensors="pt"
                )
                odds = network(**inputs.to(network.device)).logits.float().softmax(-1).cpu().numpy()
                for i, own in zip(batch, odds @ classes, strict=True):
                    letters = by_letter[windows["overflow_to_sample_mapping"][i]]
                    for (start, end), row in zip(windows["offset_mapping"][i], own, strict=False):
                        letters[start:end] = np.maximum(letters[start:end], row)
        return [
            [
                TaggedWord(*w.span(), *own[slice(*w.span())].mean(0).tolist())
                for w in WORD.finditer(text)
            ]
            for text, own in zip(texts, by_letter, strict=True)
        ]
