"""A model hub on a loopback port of its own, which serves folders of this machine."""

import hashlib
import json
import re
import shutil
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

_ROUTE = re.compile(r"(?:/api/models)?/([^/]+/[^/]+)/(revision|tree|resolve)/([^/?]+)/?([^?]*).*")


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        route = _ROUTE.fullmatch(self.path)
        if not route or route[1] not in self.server.models:
            return self.send_error(404)
        name, kind, revision, path = route.groups()
        folder = self.server.models[name]
        commit = revision if len(revision) == 40 else "c0" * 20
        files = {str(f.relative_to(folder)): f for f in folder.rglob("*") if f.is_file()}
        if kind == "resolve":
            self._begin(files[path].stat().st_size, {"X-Repo-Commit": commit, "ETag": _id(path)})
            with files[path].open("rb") as file:
                return shutil.copyfileobj(file, self.wfile) if self.command == "GET" else None
        tree = [
            {"type": "file", "path": path, "size": file.stat().st_size, "oid": _id(path)}
            for path, file in files.items()
        ]
        about = {"id": name, "sha": commit, "siblings": [{"rfilename": path} for path in files]}
        body = json.dumps(tree if kind == "tree" else about).encode()
        self._begin(len(body), {"Content-Type": "application/json"})
        return self.wfile.write(body)

    do_HEAD = do_GET

    def _begin(self, size, headers):
        self.send_response(200)
        for name, value in (headers | {"Content-Length": size}).items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_):
        """`asked` is the log."""


def _id(path):
    return hashlib.sha1(path.encode()).hexdigest()


@contextmanager
def hub_of(models):
    """`models` gives each name its folder. The server's `asked` lists the requests."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.models, server.asked = models, []
        server.address = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            server.shutdown()
