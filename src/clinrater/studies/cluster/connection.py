"""Joins a running Ray cluster, unless transcripts would then leave this machine unasked."""

import logging
import os
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from clinrater.errors import InputError
from clinrater.studies.cluster.nodes import Node, require_here

_ADDRESS = re.compile(r"(?P<host>[\w.-]+|\[[0-9a-fA-F:.]+\]):(?P<port>[0-9]{1,5})")
_SECONDS_TO_ANSWER = 10
_START = "Start it with `ray start`, run this on one of its nodes, and check --ray-address."


@contextmanager
def connected(address: str | None, *, allow_remote: bool) -> Iterator[list[Node]]:
    """The cluster's living nodes. With no address, RAY_ADDRESS or the one started here."""
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    try:
        import ray
    except ImportError:
        raise InputError("--executor ray needs Ray: pip install ray") from None

    if address in (None, "auto"):
        address = os.getenv("RAY_ADDRESS") or "auto"
    if address != "auto":
        _check(str(address), allow_remote)
    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, RuntimeError, ray.exceptions.RayError) as error:
        cause = " ".join(str(error).split()).partition(". ")[0].rstrip(".")
        raise InputError(f"cannot join the Ray cluster ({cause}). {_START}") from None
    try:
        nodes = [
            Node(
                id=node["NodeID"],
                host=node["NodeManagerAddress"],
                cpus=int(node["Resources"].get("CPU", 0)),
                gpus=int(node["Resources"].get("GPU", 0)),
            )
            for node in ray.nodes()
            if node["Alive"]
        ]
        for node in nodes:
            require_here(node.host, "A node of the Ray cluster", allow_remote=allow_remote)
        yield nodes
    finally:
        ray.shutdown()


def _check(address: str, allow_remote: bool) -> None:
    # Not ray://, whose nodes' addresses say nothing about where they are.
    match = _ADDRESS.fullmatch(address)
    if not match or not 0 < int(match["port"]) < 2**16:
        raise InputError(
            "--ray-address, or RAY_ADDRESS, must be the head's host and port, such as "
            "127.0.0.1:6379. ray:// and http:// are not supported: run this on one of the nodes."
        )
    host = match["host"].strip("[]")
    require_here(host, "The Ray cluster", allow_remote=allow_remote)
    try:
        # Ray itself would keep trying for minutes.
        socket.create_connection((host, int(match["port"])), _SECONDS_TO_ANSWER).close()
    except OSError:
        raise InputError(f"no Ray cluster answers at {address}. {_START}") from None
