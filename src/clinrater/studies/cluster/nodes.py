"""A cluster's machines: whether text may go to them, and how many workers each takes."""

from collections.abc import Sequence
from dataclasses import dataclass

import psutil

from clinrater.errors import InputError
from clinrater.models.address import is_loopback
from clinrater.models.protocol import Runtime


@dataclass(frozen=True)
class Node:
    id: str
    host: str
    cpus: int
    gpus: int = 0


@dataclass(frozen=True)
class Place:
    """What one worker asks of its node."""

    node: Node
    cpus: int
    gpus: int = 0


def require_here(host: str, what: str, *, allow_remote: bool) -> None:
    """Ray knows even a lone machine by its network address, so those count as well as loopback."""
    own = {each.address for card in psutil.net_if_addrs().values() for each in card}
    if not (allow_remote or is_loopback(host) or host in own):
        raise InputError(
            f"{what} is at {host}, so transcripts would leave this machine. "
            "Pass --allow-remote if they may go to every node of the cluster."
        )


def places_on(nodes: Sequence[Node], runtime: Runtime, cpus: int | None = None) -> list[Place]:
    """A worker a GPU; without GPUs a worker a node, or one for every `cpus` of its cores."""
    # Nodes without a GPU then stay idle: they would rate in another number type.
    if runtime.device != "cpu" and any(node.gpus for node in nodes):
        places = [place for node in nodes for place in _on_gpus(node, runtime, cpus)]
    else:
        places = [
            Place(node, cpus or node.cpus)
            for node in nodes
            if node.cpus
            for _ in range(node.cpus // (cpus or node.cpus))
        ]
    if not places:
        raise InputError(
            f"no node of the Ray cluster has room for a worker with {cpus or 1} or more cores. "
            + ("Lower --worker-cpus." if cpus else "Add a node with `ray start --address`.")
        )
    return places


def _on_gpus(node: Node, runtime: Runtime, cpus: int | None) -> list[Place]:
    # A device map spreads one model over all of a node's GPUs.
    count = min(node.gpus, 1) if runtime.device_map else node.gpus
    return [
        Place(node, cpus or node.cpus // count, node.gpus // count)
        for _ in range(min(count, node.cpus // cpus) if cpus else count)
    ]
