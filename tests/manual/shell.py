"""Runs the manual's shell lines. `clinrater` runs in this process, which saves its start-up."""

import json
import re
import shlex
import subprocess
import sys
import time
from contextlib import ExitStack
from io import StringIO
from pathlib import Path
from queue import Queue
from threading import Thread

import pytest
import uvicorn
from manual.pages import ROOT
from typer.main import get_command

from clinrater.cli.app import app, main

# These need a package index, a cluster or the user's own shell. tests/release runs `tar`, `export`.
NOT_RUN = ("pip", "source", "ray", "sbatch", "srun", "tar", "export")
NEEDS_A_CLUSTER = re.compile(r"--executor\W+ray|--ray-address|SLURM_")
PASSWORD = "three unrelated words\n"


def check_usage(words):
    """Fails for a command, option or value that `clinrater` would not take."""
    command = get_command(app)
    while hasattr(command, "commands") and words and not words[0].startswith("-"):
        command, words = command.commands[words[0]], words[1:]
    if words != ["--version"]:
        command.make_context("clinrater", [*words])


class Shell(ExitStack):
    def __init__(self, monkeypatch, capsys):
        super().__init__()
        self._monkeypatch, self._capsys = monkeypatch, capsys
        self._address, self._ids = None, {}

    def run(self, line, shown=""):
        words = shlex.split(line, comments=True)
        variables = {}
        while words and re.match(r"[A-Z_]+=", words[0]):
            variables.update([words.pop(0).split("=", 1)])
        if line.startswith("export CLINRATER_API_TOKEN="):
            self._monkeypatch.setenv("CLINRATER_API_TOKEN", "a-token-for-this-test")
        if not words or words[0] in NOT_RUN or NEEDS_A_CLUSTER.search(line):
            if "clinrater" in words[:-1] and words[0] != "pip":
                check_usage(_filled_in(words[words.index("clinrater") + 1 :]))
            return
        match words:
            case ["make", target, *_]:
                assert f"\n{target}:" in (ROOT / "Makefile").read_text()
            case ["python", "-c", code]:
                exec(code, {})
            case ["python", script, *_]:
                assert (ROOT / script).is_file()
            case ["curl", *_]:
                self._curl(line, shown)
            case ["clinrater", "serve", *options]:
                self._serve(options, variables)
            case ["clinrater", *options, ">", file]:
                Path(file).write_text(self.clinrater(options, variables), encoding="utf-8")
            case ["clinrater", *options]:
                self.clinrater(options, variables)
            case _:
                pytest.fail(f"tests/manual/shell.py cannot run this: {line}")

    def clinrater(self, options, variables=()):
        with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as stop:
            for name in variables:
                patch.setenv(name, variables[name])
            patch.setattr(sys, "argv", ["clinrater", *options])
            patch.setattr(sys, "stdin", StringIO("y\n" if "erase" in options else PASSWORD))
            self._capsys.readouterr()
            main()
        out, said = self._capsys.readouterr()
        assert stop.value.code == 0, f"clinrater {shlex.join(options)}\n{said}"
        return out

    def _serve(self, options=(), variables=()):
        """On a free port, in place of the one that the page shows."""
        started = Queue()

        class Server(uvicorn.Server):
            async def startup(self, sockets=None):
                await super().startup(sockets)
                started.put((self, sockets[0].getsockname()[1]))

        self._monkeypatch.setattr(uvicorn, "Server", Server)
        self._monkeypatch.setattr("clinrater.web.server.start_logging", lambda _: None)
        # So that a decision can be fetched at once, even on a slow disk.
        self._monkeypatch.setattr("clinrater.web.triage.STORE_SECONDS", 60)
        for name in variables:
            self._monkeypatch.setenv(name, variables[name])
        arguments = ["serve", *options, "--host", "127.0.0.1", "--port", "0"]
        thread = Thread(target=app, args=[arguments], kwargs={"standalone_mode": False})
        thread.start()
        while started.empty():
            assert thread.is_alive(), "the server did not start"
            time.sleep(0.05)
        server, port = started.get()
        self.callback(thread.join)
        self.callback(setattr, server, "should_exit", True)
        self._address = f"127.0.0.1:{port}"

    def _curl(self, line, shown):
        """An id that the page shortens, such as 3f6c…, stands for the one that came back."""
        assert line.startswith("curl localhost:8000/")
        if not self._address:
            self._serve()
        line = line.replace("localhost:8000", f"--fail-with-body --noproxy '*' {self._address}")
        line = re.sub(r"\w+…", lambda short: self._ids[short[0]], line)
        expected = dict(re.findall(r'"(\w+)":"([^"]+)"', shown))
        for _ in range(600):
            done = subprocess.run(["bash", "-c", line], capture_output=True, text=True)
            assert done.returncode == 0, done.stdout
            answer = json.loads(done.stdout)
            if expected.get("state") != "done" or answer["state"] not in ("queued", "running"):
                break
            time.sleep(0.1)
        for field, value in expected.items():
            if value.endswith("…"):
                self._ids[value] = answer[field]
            elif value != "queued":  # The worker may have begun already.
                assert answer[field] == value


def _filled_in(words):
    return [re.sub(r"\$\{?\w+\}?", "1", word) for word in words]
