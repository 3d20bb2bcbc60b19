"""The options that say where `clinrater run` rates, and what they open."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from clinrater.cli.console import say
from clinrater.errors import InputError

if TYPE_CHECKING:
    from clinrater.models.registry import Models
    from clinrater.studies.recipe import Recipe
    from clinrater.studies.runner import Executor

_PANEL = "Many machines"
_NETWORK_DISKS = ("nfs", "lustre", "gpfs", "beegfs", "ceph", "cifs", "smb", "panfs", "wekafs")


class Kind(StrEnum):
    local = "local"
    ray = "ray"


ExecutorName = Annotated[
    Kind, Option("--executor", help="In this process, or on a Ray cluster.", rich_help_panel=_PANEL)
]
RayAddress = Annotated[
    str | None,
    Option(
        "--ray-address",
        metavar="HOST:PORT",
        help="The cluster's head. By default RAY_ADDRESS, or the cluster that this machine is in.",
        rich_help_panel=_PANEL,
    ),
]
WorkerCpus = Annotated[
    int | None,
    Option(
        "--worker-cpus",
        min=1,
        help="Cores for each Ray worker. By default a node, or a GPU, has one worker.",
        rich_help_panel=_PANEL,
    ),
]


@contextmanager
def opened(
    kind: Kind, recipe: "Recipe", models: "Models", address: str | None, cpus: int | None
) -> Iterator["Executor"]:
    from clinrater.studies.cluster.connection import connected
    from clinrater.studies.cluster.nodes import places_on
    from clinrater.studies.runner import Local

    if kind == Kind.local:
        if address is not None or cpus:
            raise InputError(
                f"{'--worker-cpus' if cpus else '--ray-address'} needs --executor ray."
            )
        yield Local(recipe.rater(models))
        return
    with connected(address, allow_remote=models.runtime.allow_remote) as nodes:
        from clinrater.studies.cluster.pool import Pool

        places = places_on(nodes, models.runtime, cpus)
        say(
            f"Ray nodes in use: {len({place.node for place in places})} of {len(nodes)}. "
            f"Workers: {len(places)}. GPUs: {sum(place.gpus for place in places)}."
        )
        yield Pool(recipe, models, places)


def refuse_shared_store() -> None:
    """Shards on several machines would all open the default store, in a home that they share."""
    import psutil

    from clinrater.environment import Environment
    from clinrater.store.location import locate_store

    if Environment.read().database_url:
        return
    file = Path(str(locate_store(None, allow_remote=False).database)).resolve()
    disks = [d for d in psutil.disk_partitions(all=True) if file.is_relative_to(d.mountpoint)]
    disk = max(reversed(disks), key=lambda each: len(each.mountpoint), default=None)
    if disk and any(kind in disk.fstype for kind in _NETWORK_DISKS):
        raise InputError(
            f"the store at {file} is on a network disk, where shards on different machines would "
            "damage it. Set DATABASE_URL to PostgreSQL or to a file for this shard alone, "
            "or pass --no-cache."
        )
