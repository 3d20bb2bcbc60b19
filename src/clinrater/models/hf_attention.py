"""Attention over keys and values that are kept in bfloat16, in a network that is float32.

On a processor with bfloat16 instructions this takes half the time of torch's own attention in
either type. Keys of the network's own type, as when it writes, go to torch.
"""

from typing import Any

import torch
from torch import Tensor
from transformers import AttentionInterface, AttentionMaskInterface

_NAME = "clinrater_mixed"
_SCORES_AT_ONCE = 1_500_000  # Few enough to stay in the processor's cache.


def allow_bfloat16_keys(network: Any) -> None:
    AttentionInterface.register(_NAME, _attend)
    AttentionMaskInterface.register(_NAME, AttentionMaskInterface()["sdpa"])
    network.set_attn_implementation(_NAME)


def _attend(
    layer: Any, queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, **options: Any
) -> Any:
    """With bfloat16 keys there is one sequence, whose tokens see all that were kept before them."""
    if keys.dtype == queries.dtype:
        return AttentionInterface()["sdpa"](layer, queries, keys, values, mask, **options)
    _, heads, size, width = queries.shape
    hidden = mask[0, 0, :, -size:].clamp_min(torch.finfo(keys.dtype).min).to(keys.dtype)
    # Several heads may share their keys.
    grouped = (queries * options["scaling"]).to(keys.dtype).reshape(keys.shape[1], -1, width)
    found = torch.empty_like(grouped)
    step = 2 ** (_SCORES_AT_ONCE // (grouped.shape[1] * keys.shape[2]) // 2).bit_length()
    for start in range(0, len(grouped), step):
        some = slice(start, start + step)
        scores = grouped[some] @ keys[0, some].mT
        scores.unflatten(1, (-1, size))[..., -size:] += hidden
        torch.bmm(scores.softmax(-1), values[0, some], out=found[some])
    return found.view(1, heads, size, width).transpose(1, 2).to(queries.dtype), None
