"""A board's file API on loopback, as CircuitPython's docs/workflows.md describes it."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import unquote

BLOCK = 512
# These list a drive that USB could have as writable, and then find it write-protected.
READ_ONLY_VERSIONS = ("10.0.1", "10.1.4", "10.2.1", "10.3.0-alpha.2")


class WebBoard(HTTPServer):
    """`files` is its drive. `drops(method, path)` says whether to lose that connection."""

    def __init__(self, files, password):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.folders, self.password = {}, {""}, password
        self.put(files)
        self.blocks, self.has_usb, self.is_board = 4000, False, True
        self.version = "9.2.9"
        self.has_usb_drive = False  # Even an ejected one, unless boot.py has disabled it.
        self.drops = lambda method, path: False
        self.fails = lambda method, path: False  # With a 500, as for want of memory.
        self.passwords_seen = 0
        self.address = f"127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def put(self, files):
        self.files.update(files)
        for name in files:
            self.folders.update(name[:at] for at, each in enumerate(name) if each == "/")

    def free(self):
        used = sum(-(-len(data) // BLOCK) for data in self.files.values())
        return self.blocks - used - len(self.folders)

    def under(self, path):
        return [
            name for name in (*self.files, *self.folders) if (name + "/").startswith(path + "/")
        ]

    def listing(self, folder):
        names = [n for n in (*self.files, *self.folders) if n and n.rpartition("/")[0] == folder]
        files = [
            {
                "name": name.rpartition("/")[2],
                "directory": name in self.folders,
                "file_size": len(self.files.get(name, b"")),
            }
            for name in names
        ]
        space = {"free": self.free(), "total": self.blocks, "block_size": BLOCK}
        return json.dumps(space | {"writable": not self.has_usb, "files": files}).encode()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def _answer(self):
        board = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = unquote(self.path).removeprefix("/fs/")
        board.passwords_seen += "Authorization" in self.headers
        dropped = board.drops(self.command, path)
        status, reply = self._serve(board, path, body[: len(body) // 2] if dropped else body)
        if not dropped:
            self.send_response(status)
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

    do_GET = do_PUT = do_DELETE = do_MOVE = _answer  # noqa: N815

    def _serve(self, board, path, body):
        if board.fails(self.command, path):
            return 500, b""
        if path == "/cp/version.json":
            about = json.dumps({"web_api_version": 4, "version": board.version}).encode()
            return 200, about if board.is_board else b"<html>"
        if not board.password:
            return 403, b""
        secret = base64.b64encode(f":{board.password}".encode()).decode()
        if self.headers.get("Authorization") != "Basic " + secret:
            return 401, b""
        is_folder, path = path[-1:] in ("", "/"), path.rstrip("/")
        exists = path in (board.folders if is_folder else board.files)
        if self.command == "GET":
            if not exists:
                return 404, b""
            return 200, board.listing(path) if is_folder else board.files[path]
        if board.has_usb:
            return 409, b""
        if board.has_usb_drive and board.version in READ_ONLY_VERSIONS:
            return 500 if self.command == "PUT" and not is_folder else 409, b""
        if self.command == "PUT":
            return self._put(board, path, None if is_folder else body, exists), b""
        return self._move_or_delete(board, path) if exists else 404, b""

    def _put(self, board, path, data, exists):
        if path.rpartition("/")[0] not in board.folders:
            return 404
        if data is None:
            board.folders.add(path)
        else:
            board.files.pop(path, None)
            if len(data) > board.free() * BLOCK:
                return 413
            board.files[path] = data
        return 204 if exists else 201

    def _move_or_delete(self, board, path):
        new = unquote(self.headers.get("X-Destination", "")).removeprefix("/fs/").rstrip("/")
        if self.command == "MOVE" and board.under(new):
            return 412
        for name in board.under(path):
            data = board.files.pop(name, None)
            board.folders.discard(name)
            if new and data is None:
                board.folders.add(new + name[len(path) :])
            elif new:
                board.files[new + name[len(path) :]] = data
        return 201 if new else 204
