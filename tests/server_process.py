"""`clinrater serve` as a process of its own, with slow models."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

TOKEN = "a-token-for-this-test"
AS_OPERATOR = {"authorization": f"Bearer {TOKEN}"}


@contextmanager
def server_process(log, seconds_a_request=0, stuck_at=""):
    """Yields the process and its address, and kills it at the end."""
    command = [sys.executable, Path(__file__).with_name("slow_models.py"), "serve", "--port", "0"]
    variables = os.environ | {
        "SECONDS_A_REQUEST": str(seconds_a_request),
        "STUCK_AT": stuck_at,
        "CLINRATER_API_TOKEN": TOKEN,
    }
    with (
        log.open("w") as output,
        subprocess.Popen(
            [*command, "--instrument", "phq8"], stderr=output, env=variables
        ) as server,
    ):
        try:
            while not (url := re.search(r"http://127\.0\.0\.1:\d+(?= )", log.read_text())):
                assert server.poll() is None, log.read_text()
                time.sleep(0.1)
            yield server, url[0]
        finally:
            server.kill()
