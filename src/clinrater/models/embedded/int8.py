"""Eight-bit linear layers, which a processor runs faster and in less memory.

A few of a transformer's channels are hundreds of times larger than the rest, so rounding them all
to one scale wipes the rest out, and the label probabilities with them. Here the inputs and the
weights are first turned by the same rotation. That leaves their product as it was and spreads the
large channels over all the others. Each token then gets a scale of its own.

A processor without VNNI instructions adds products in pairs, in 16 bits, and clips a sum that does
not fit. There the inputs get seven bits, so that every sum fits.

torch has no public operator for this product. Those of `torch.ops.onednn` can change with any
release, so pyproject.toml allows none later than the one that the tests are run with.
"""

import re
import weakref
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from math import isqrt, tau
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from torch import Tensor, nn

from clinrater.models.embedded.weights import has_bfloat16

_LARGEST = 127
_ROWS_AT_ONCE = 256
_OUTPUT = (1.0, 0, torch.float32, "none", (), "")  # Unscaled, and with no activation.


def to_int8(network: Any, folder: Path) -> Any:
    """Converts the layers of the transformer's blocks in place. The rest becomes float32."""
    blocks = tuple(f"{n}." for n, m in network.named_modules() if isinstance(m, nn.ModuleList))
    inputs: dict[str, RoundedInput] = defaultdict(RoundedInput)
    for name, layer in list(network.named_modules()):
        if type(layer) is nn.Linear and name.startswith(blocks):
            stored = _stored(folder, f"{name}.weight", f"{network.base_model_prefix}.{name}.weight")
            weight = layer.weight.detach() if stored is None else stored
            siblings = re.sub(r"\d+|\w+$", "", name)
            network.set_submodule(name, Int8Linear(weight, layer.bias, inputs[siblings]))
    output: Any = getattr(network, "lm_head", None)
    if type(output) is nn.Linear and output.bias is None:
        network.lm_head = _Logits(output.weight)
    return network.float()


def _stored(folder: Path, *names: str) -> Tensor | None:
    """Read through the network's own mapping of the file, every weight would stay in memory."""
    for path in folder.glob("model*.safetensors"):
        with safe_open(path, "pt", backend="pread") as file:
            for name in set(names).intersection(file.keys()):
                return file.get_tensor(name)
    return None


class _Logits(nn.Module):  # type: ignore[misc]
    """For a few tokens, a processor does this product twice as fast with the weights first."""

    def __init__(self, weight: nn.Parameter) -> None:
        super().__init__()
        self.weight = weight

    def forward(self, states: Tensor) -> Tensor:
        return (self.weight @ states.flatten(end_dim=-2).T).T.unflatten(0, states.shape[:-1])


class RoundedInput:
    """Rounds once for layers that are given the same tensor in turn: query, key and value."""

    def __init__(self) -> None:
        self._last: Callable[[], Tensor | None] = lambda: None
        # Turning in bfloat16 is twice as fast, and its error is small beside that of eight bits.
        self._dtype = torch.bfloat16 if has_bfloat16() else torch.float32
        features = torch.cpu.get_capabilities()
        self.zero = 128 if features.get("avx512_vnni") or features.get("avx_vnni") else 64

    def __call__(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        if self._last() is not inputs:
            scaled, scales = _turned(inputs.flatten(end_dim=-2).to(self._dtype), self.zero - 1)
            self._result = scaled.add_(self.zero + 0.5).to(torch.uint8), scales
            self._last = weakref.ref(inputs)
        return self._result


class Int8Linear(nn.Module):  # type: ignore[misc]
    def __init__(self, weight: Tensor, bias: Tensor | None, round_input: RoundedInput) -> None:
        super().__init__()
        self.bias = bias
        self._round_input = round_input
        rounded = torch.empty(weight.shape, dtype=torch.int8)
        self._scales = torch.empty(len(weight))
        for start in range(0, len(weight), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            scaled, self._scales[rows, None] = _turned(weight[rows].float(), _LARGEST)
            rounded[rows] = scaled.round_()
        self._zeros = torch.zeros(len(weight), dtype=torch.long)
        self._weights = torch.ops.onednn.qlinear_prepack(rounded, [_ROWS_AT_ONCE, weight.shape[1]])

    def forward(self, inputs: Tensor) -> Tensor:
        unsigned, scales = self._round_input(inputs)
        zero = self._round_input.zero
        products: Tensor = torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, zero, self._weights, self._scales, self._zeros, None, *_OUTPUT
        )
        outputs = products.mul_(scales)
        if self.bias is not None:
            outputs.add_(self.bias)
        return outputs.unflatten(0, inputs.shape[:-1])


def _turned(rows: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    """Each row rotated and scaled to reach the limit, and what it was divided by."""
    signs, left, right = _rotation(rows.shape[1], rows.dtype)
    turned = (left @ ((rows * signs).view(-1, len(left), len(right)) @ right)).flatten(1).float()
    largest = torch.maximum(turned.amax(1, keepdim=True), -turned.amin(1, keepdim=True))
    scales = largest.clamp_min(1e-20) / limit
    return turned.div_(scales), scales


@cache
def _rotation(width: int, dtype: torch.dtype) -> tuple[Tensor, Tensor, Tensor]:
    """Random signs, then a Hartley transform in two dimensions, which costs little at any width."""
    height = max(n for n in range(1, isqrt(width) + 1) if width % n == 0)
    signs = torch.randint(2, (width,), generator=torch.Generator().manual_seed(0)) * 2.0 - 1
    return signs.to(dtype), _hartley(height).to(dtype), _hartley(width // height).to(dtype)


def _hartley(size: int) -> Tensor:
    angles = torch.outer(torch.arange(size), torch.arange(size)) % size * (tau / size)
    return (angles.cos() + angles.sin()) / float(size**0.5)
