"""Next-token logits for many prompts, reading each shared stretch of text only once.

Prompts that open alike are packed into one sequence as a tree: a token sees its own ancestors and
nothing else, so each prompt gets the logits that it would get alone. The instructions and worked
examples before the last message, the stem, are also kept from one call to the next.
"""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from transformers import DynamicCache

from clinrater.models.states import packed_state

Tokens = tuple[int, ...]
Read = tuple[Tokens, Any, str | None]

# Plain full attention in every layer. Sliding windows and recurrent layers ignore a tree mask.
_PACKABLE = {"llama", "qwen2", "qwen3", "mistral", "granite", "olmo2", "smollm3"}
_TOKENS_A_PASS = 256
_TOKENS_KEPT = 5000


class PrefixReader:
    def __init__(self, network: Any) -> None:
        self._network = network
        self._stems: OrderedDict[Tokens, _Stem] = OrderedDict()
        config = network.config
        self._packable = config.model_type in _PACKABLE and not getattr(config, "sliding_window", 0)

    def read(
        self, stem: Tokens, tails: Sequence[Tokens], *, states: bool = False
    ) -> Iterator[Read]:
        """Each distinct tail, the logits of the token that follows `stem + tail`, and its state."""
        if not self._packable:
            for tail in set(tails):
                output = self._forward(
                    stem + tail, use_cache=False, logits_to_keep=1, output_hidden_states=states
                )
                state = packed_state(output.hidden_states, range(-len(tail), 0)) if states else None
                yield tail, output.logits[0, -1], state
            return
        tree = _Tree()
        for tail in sorted(set(tails)):
            if tree.ends and tree.size_with(tail) > max(_TOKENS_A_PASS, len(tree.tokens) + 64):
                yield from self._read_tree(stem, tree, states)
                tree = _Tree()
            tree.add(tail)
        yield from self._read_tree(stem, tree, states)

    def _read_tree(self, stem: Tokens, tree: "_Tree", states: bool) -> Iterator[Read]:
        size, device, dtype = len(tree.tokens), self._network.device, self._network.dtype
        sees = torch.eye(size, dtype=torch.bool)
        for node, parent in enumerate(tree.parents):
            if parent >= 0:
                sees[node] |= sees[parent]
        mask = torch.zeros(size, len(stem) + size, dtype=dtype)
        mask[:, len(stem) :].masked_fill_(~sees, torch.finfo(dtype).min)
        output = self._forward(
            tree.tokens,
            attention_mask=mask[None, None].to(device),
            position_ids=(sees.sum(1) - 1 + len(stem))[None].to(device),
            cache=self._remembered(stem),
            logits_to_keep=torch.tensor(list(tree.ends.values())),
            output_hidden_states=states,
        )
        for (tail, end), logits in zip(tree.ends.items(), output.logits[0], strict=True):
            own = sees[end].nonzero().flatten().tolist()
            yield tail, logits, packed_state(output.hidden_states, own) if states else None

    def _remembered(self, stem: Tokens) -> "_Stem":
        if stem not in self._stems:
            while self._stems and sum(map(len, self._stems)) + len(stem) > _TOKENS_KEPT:
                self._stems.popitem(last=False)
            cache = _Stem()
            if stem:
                self._forward(stem, cache=cache, use_cache=True, logits_to_keep=1)
            cache.complete = True
            self._stems[stem] = cache
        self._stems.move_to_end(stem)
        return self._stems[stem]

    def _forward(self, tokens: Sequence[int], **options: Any) -> Any:
        return self._network(torch.tensor([tokens], device=self._network.device), **options)


class _Stem(DynamicCache):  # type: ignore[misc]
    """Once complete it keeps nothing of the tails, so no pass holds a copy of every layer."""

    complete = False

    def update(self, keys: Any, values: Any, layer: int, *more: Any, **options: Any) -> Any:
        if not self.complete:
            return super().update(keys, values, layer, *more, **options)
        if not self.layers:
            return keys, values
        kept = self.layers[layer]
        return torch.cat([kept.keys, keys], -2), torch.cat([kept.values, values], -2)


class _Tree:
    """Token sequences with their common openings merged. Parents come before their children."""

    def __init__(self) -> None:
        self.tokens: list[int] = []
        self.parents: list[int] = []
        self.ends: dict[Tokens, int] = {}
        self._children: dict[tuple[int, int], int] = {}

    def size_with(self, sequence: Tokens) -> int:
        return len(self.tokens) + len(sequence) - self._follow(sequence)[1]

    def add(self, sequence: Tokens) -> None:
        node, shared = self._follow(sequence)
        for token in sequence[shared:]:
            self._children[node, token] = len(self.tokens)
            self.parents.append(node)
            node = len(self.tokens)
            self.tokens.append(token)
        self.ends[sequence] = node

    def _follow(self, sequence: Tokens) -> tuple[int, int]:
        """The last node on the sequence's path, and how many of its tokens lead there."""
        node = -1
        for depth, token in enumerate(sequence):
            if (node, token) not in self._children:
                return node, depth
            node = self._children[node, token]
        return node, len(sequence)
