"""A real Ray cluster of two nodes, which listens and talks on loopback only.

Run as a script, this is the cluster. It ends when its standard input does.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil


@dataclass
class Cluster:
    """The second node claims a GPU. Neither shares the driver's working folder or store."""

    home: Path
    environment: dict
    """What a driver needs."""
    address: str
    nodes: list


@contextmanager
def running_cluster():
    # Not pytest's folder, which is too deep for the path of a Unix socket.
    with tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True) as home:
        # Without this file the head asks the clouds' metadata addresses, even with reporting off.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        environment = {
            "HOME": home,
            "RAY_TMPDIR": home,
            "PYTHONPATH": str(Path(__file__).parent),
            # Whatever its name, this keeps Ray on loopback, with no socket aimed at public DNS.
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "RAY_USAGE_STATS_ENABLED": "0",
            # With reporting off, the head would still report that it is off.
            "RAY_USAGE_STATS_REPORT_URL": "",
            "RAY_AUTH_MODE": "disabled",
            "RAY_ADDRESS": "",
        }
        owner = psutil.Popen(
            [sys.executable, __file__],
            cwd=home,
            env=os.environ | environment | {"DATABASE_URL": f"sqlite:///{home}/workers.db"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        with owner:
            try:
                address, *pids = owner.stdout.readline().split()
                nodes = [psutil.Process(int(pid)) for pid in pids]
                yield Cluster(Path(home), environment, address, nodes)
            finally:
                kill_with_children(owner)


def kill_with_children(parent):
    for process in [parent, *parent.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def wait_for(found):
    deadline = time.monotonic() + 180
    while not (value := found()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


if __name__ == "__main__":
    from ray import cluster_utils

    cluster, raylets = cluster_utils.Cluster(enable_token_auth=False), []
    for number in (0, 1):
        os.environ["NODE"] = str(number)
        node = cluster.add_node(
            node_ip_address="127.0.0.1",
            num_gpus=number,
            include_dashboard=False,
            dashboard_agent_listen_port=0,
            no_monitor=True,
            # So that a dead node is noticed in seconds.
            _system_config={} if number else {"health_check_period_ms": 500},
        )
        raylets.append(node.all_processes["raylet"][0].process.pid)
    print(cluster.address, *raylets, flush=True)
    sys.stdin.read()
