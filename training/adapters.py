"""Fine-tunes a low-rank adapter over an encoder, together with the layers that read it."""

import hashlib
import logging
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from clinrater.models import Window
from clinrater.models.embedded.encoders import load_encoder, span_vectors, weights_digest
from clinrater.models.embedded.weights import fetch, has_bfloat16

RANK = 16
_ADAPTED_SHARE = 2 / 3
_STEPS_BETWEEN_SAVES = 50

log = logging.getLogger(__name__)


class _LowRank(nn.Module):
    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.layer = layer
        self.down = nn.Parameter(torch.randn(RANK, layer.in_features) / layer.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(layer.out_features, RANK))

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.flatten(end_dim=-2)
        low = rows @ self.down.T.to(rows.dtype)
        outputs = torch.addmm(self.layer(rows), low, self.up.T.to(rows.dtype))
        return outputs.unflatten(0, inputs.shape[:-1])


class Adapted(nn.Module):
    """`base` with the linear layers of its upper blocks open to change."""

    def __init__(self, base: str) -> None:
        super().__init__()
        self._folder = fetch(base)
        self.tokenizer, network = load_encoder(self._folder)
        self.network = network.requires_grad_(False).to(
            torch.bfloat16 if has_bfloat16() else torch.float32
        )
        self.width: int = network.config.hidden_size
        blocks = next(each for each in network.modules() if isinstance(each, nn.ModuleList))
        for block in blocks[len(blocks) - round(_ADAPTED_SHARE * len(blocks)) :]:
            for name, layer in list(block.named_modules()):
                if type(layer) is nn.Linear:
                    block.set_submodule(name, _LowRank(layer))

    def forward(self, windows: Sequence[Window]) -> Tensor:
        return span_vectors(self.tokenizer, self.network, windows)

    def shrink(self, share: float) -> None:
        """Keeps only this share of what the adapter changes."""
        for layer in self.network.modules():
            if isinstance(layer, _LowRank):
                layer.up.data *= share

    def save(self, path: Path) -> str:
        """Write the adapter as `HfEncoder` loads it, and return its revision."""
        tensors = {name: each.detach().half() for name, each in _trained(self.network).items()}
        content = b"".join(tensor.numpy().tobytes() for tensor in tensors.values())
        revision = hashlib.sha256(content).hexdigest()[:40]
        save_file(tensors, path, {"base": weights_digest(self._folder), "revision": revision})
        return revision


def train(
    encoder: Adapted,
    head: nn.Module,
    steps: Sequence[Any],
    loss: Callable[[Any], Tensor],
    checkpoint: Path,
    *,
    rate: float = 1e-3,
    head_rate: float = 1e-3,
) -> None:
    """One update for each of `steps`. Run again, it carries on from `checkpoint`."""
    both = nn.ModuleList([encoder, head])
    optimiser = torch.optim.AdamW(
        [{"params": list(_trained(part).values())} for part in both], betas=(0.9, 0.98)
    )
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        both.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    losses, began = [], time.monotonic()
    for step in range(done, len(steps)):
        share = min((step + 1) / (0.05 * len(steps)), (1 - step / len(steps)) / 0.95)
        for group, peak in zip(optimiser.param_groups, (rate, head_rate), strict=True):
            group["lr"] = peak * share
        misfit = loss(steps[step])
        misfit.backward()
        nn.utils.clip_grad_norm_(_trained(both).values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(misfit.item())
        if (done := step + 1) % _STEPS_BETWEEN_SAVES == 0 or done == len(steps):
            state = {"weights": _trained(both), "optimiser": optimiser.state_dict(), "done": done}
            checkpoint.parent.mkdir(parents=True, exist_ok=True)
            torch.save(state, draft := checkpoint.with_suffix(".draft"))
            draft.replace(checkpoint)
            mean, seconds = sum(losses) / len(losses), time.monotonic() - began
            log.info("Step %d of %d: loss %.3f after %.0f s", done, len(steps), mean, seconds)
            losses.clear()


def _trained(module: nn.Module) -> dict[str, nn.Parameter]:
    return {name: each for name, each in module.named_parameters() if each.requires_grad}
