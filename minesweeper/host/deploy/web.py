"""A board that is reached over CircuitPython's web workflow."""

from __future__ import annotations

import base64
import getpass
import json
import os
import re
import sys
import time
from http.client import HTTPConnection, HTTPException
from urllib.parse import quote, urlsplit

from minesweeper.host.deploy.drives import APP
from minesweeper.host.deploy.target import FOLDER, WEB_DRAFT
from minesweeper.report import SetupError

PASSWORD_KEY = "CIRCUITPY_WEB_API_PASSWORD"
_TIMEOUT_SECONDS = 15
_PAUSES = (0.3, 1.0, 2.0)  # Seconds before each new try. A board restarts after every write.
_MAX_REPLY = 8 << 20
_USB = "USB has its drive; eject the drive, or deploy to it instead"
_STOP_IT = (
    "a running game takes the memory that Wi-Fi needs,"
    " so on the board choose Diagnostics, then Stop for an update"
)
_REFUSALS = {
    401: f"the password is wrong; check {PASSWORD_KEY}",
    403: f"its settings.toml has no {PASSWORD_KEY}",
    409: _USB,
    413: "its drive is full",
    417: "its drive is full",
    500: f"it answered 500; {_STOP_IT}",
}
# These keep a drive write-protected if USB could have it, even once it is ejected.
_USB_LOCKED = re.compile(
    rb'"version": *"((?:10\.0\.[1-9]|10\.[12]\.\d|10\.3\.0-alpha\.[0-2])\b)[^"]*"'
)
_UNLOCK = (
    "cannot write over Wi-Fi on a board that has a USB drive; deploy to that drive, or begin"
    " boot.py with `import storage; storage.disable_usb_drive()` and reset the board"
)


def _password() -> str:
    if password := os.environ.get(PASSWORD_KEY):
        return password
    if not (sys.stdin and sys.stdin.isatty()):
        raise SetupError(f"set {PASSWORD_KEY} to the one in the board's settings.toml")
    return getpass.getpass("The board's web password: ")


def _split(address: str) -> tuple[str, int]:
    """The address is not repeated, as it might hold a password."""
    try:
        parts = urlsplit(address if "//" in address else "//" + address)
        if parts.hostname and "@" not in address and parts.scheme in ("", "http"):
            return parts.hostname, parts.port or 80
    except ValueError:
        pass  # It is refused below, like the others.
    raise SetupError(f"--host takes ADDRESS or ADDRESS:PORT, and the password is {PASSWORD_KEY}")


class WebDrive:
    """Each file goes up as a draft and is then renamed: a cut upload leaves rubbish in its file."""

    writes_whole = False
    is_overheard = True

    def __init__(self, address: str) -> None:
        self._host, self._port = _split(address)
        self._name = self._host + (f":{self._port}" if self._port != 80 else "")
        self._headers: dict[str, str] = {}
        self._folders: dict[str, dict[str, tuple[str, int]] | None] = {}
        self._usb_lock = ""  # Why this firmware may refuse every write, until one has worked.
        password = _password()
        self._greet()
        self._headers["Authorization"] = (
            "Basic " + base64.b64encode(f":{password}".encode()).decode()
        )
        self._space, self._writable = (0, 512), True
        if self._listing("") is None:
            raise SetupError(f"{self} does not list its files")
        if not self._writable:
            raise SetupError(f"cannot write to {self}: {self._usb_lock or _USB}")

    def __str__(self) -> str:
        return self._name

    def size(self, path: str) -> int | None:
        folder, _, name = path.rpartition("/")
        if folder and self.size(folder) != FOLDER:
            return None
        found = (self._listing(folder) or {}).get(name.lower())
        return found[1] if found else None

    def names(self, folder: str) -> list[str]:
        return sorted(name for name, _ in (self._listing(folder) or {}).values())

    def read(self, path: str) -> bytes:
        return self._call("GET", path)[1]

    def space(self) -> tuple[int, int]:
        return self._space

    def write(self, path: str, data: bytes) -> None:
        folder = path.rpartition("/")[0]
        self._make_folder(folder)
        if path == "settings.toml":  # Without it for a moment, the board would leave the network.
            self._call("PUT", path, data)
        else:
            draft = f"{APP}/{WEB_DRAFT}" if path.startswith(APP + "/") else WEB_DRAFT
            self._call("PUT", draft, data)
            if self.size(path) is not None:
                self._call("DELETE", path, allow=404)
            self._rename(draft, path)
        self._note(path, len(data))

    def move(self, path: str, new_path: str) -> None:
        size = self.size(path)
        slash = "/" * (size == FOLDER)
        self._rename(path + slash, new_path + slash)
        self._note(path, None)
        self._note(new_path, size)

    def remove(self, path: str) -> None:
        if self.size(path) is None:
            return
        self._call("DELETE", path + "/" * (self.size(path) == FOLDER), allow=404)
        self._note(path, None)
        folder = path.rpartition("/")[0]
        if folder and not self.names(folder):
            self.remove(folder)

    def sync(self) -> None:
        """The board answers once a file is closed."""

    def _greet(self) -> None:
        """Only a board gets the password. circuitpython.local leads to its own name."""
        status, body, location = self._request("GET", "/cp/version.json")
        if status in (301, 302, 307, 308) and (urlsplit(location).hostname or "").endswith(
            ".local"
        ):
            self._host, self._port = _split(location)
            status, body, _ = self._request("GET", "/cp/version.json")
        if status == 500:
            raise OSError(f"{self}: {_REFUSALS[status]}")
        if status != 200 or b"web_api_version" not in body:
            raise SetupError(f"{self} is no CircuitPython board with the web workflow")
        if version := _USB_LOCKED.search(body):
            self._usb_lock = f"CircuitPython {version[1].decode()} {_UNLOCK}"

    def _listing(self, folder: str) -> dict[str, tuple[str, int]] | None:
        """Each name and size, by the name in small letters: the drive tells no case apart."""
        if folder not in self._folders:
            status, body = self._call("GET", folder and folder + "/", allow=404)
            self._folders[folder] = None if status == 404 else self._parse(body, is_top=not folder)
        return self._folders[folder]

    def _parse(self, body: bytes, is_top: bool) -> dict[str, tuple[str, int]]:
        try:
            listed = json.loads(body)
            if is_top:
                cluster = max(1, int(listed["block_size"]))
                self._space, self._writable = (
                    (int(listed["free"]) * cluster, cluster),
                    listed["writable"],
                )
            sizes = {
                f["name"]: FOLDER if f["directory"] else int(f["file_size"])
                for f in listed["files"]
            }
            return {name.lower(): (name, sizes[name]) for name in sizes if name.strip(".")}
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise SetupError(
                f"{self} does not list its files as CircuitPython 9 and 10 do"
            ) from None

    def _note(self, path: str, size: int | None) -> None:
        folder, _, name = path.rpartition("/")
        listing = self._listing(folder) or {}
        listing.pop(name.lower(), None)
        self._folders[folder] = listing | ({} if size is None else {name.lower(): (name, size)})
        for gone in [each for each in self._folders if (each + "/").startswith(path + "/")]:
            del self._folders[gone]

    def _make_folder(self, folder: str) -> None:
        if folder and self.size(folder) != FOLDER:
            self._make_folder(folder.rpartition("/")[0])
            self._call("PUT", folder + "/")
            self._note(folder, FOLDER)
            self._folders[folder] = {}

    def _rename(self, path: str, new_path: str) -> None:
        destination = {"X-Destination": "/fs/" + quote(new_path)}
        status, _ = self._call("MOVE", path, headers=destination, allow=404)
        if status == 404:  # An earlier try may have worked, and its answer been lost.
            self._call("GET", new_path)

    def _call(
        self,
        method: str,
        path: str,
        data: bytes | None = None,
        headers: dict[str, str] | None = None,
        allow: int = 0,
    ) -> tuple[int, bytes]:
        status, body, _ = self._request(method, "/fs/" + quote(path), data, headers)
        if method != "GET" and self._usb_lock:
            if status in (409, 500):
                otherwise = f". If it has no such drive, {_STOP_IT}" if status == 500 else ""
                raise SetupError(f"{self} answered {status}: {self._usb_lock}{otherwise}")
            if status // 100 == 2:
                self._usb_lock = ""
        if status // 100 != 2 and status != allow:
            raise OSError(f"{self}: {_REFUSALS.get(status, f'it answered {status} for {path}')}")
        return status, body

    def _request(
        self,
        method: str,
        url: str,
        data: bytes | None = None,
        headers: dict[str, str] | None = None,
    ) -> tuple[int, bytes, str]:
        """The status, the body and any new location. A dropped connection is tried again."""
        sent = {"Accept": "application/json", **self._headers, **(headers or {})}
        for pause in (0, *_PAUSES):
            time.sleep(pause)
            connection = HTTPConnection(self._host, self._port, timeout=_TIMEOUT_SECONDS)
            try:
                connection.request(method, url, data, sent)
                reply = connection.getresponse()
                if (reply.length or 0) > _MAX_REPLY:
                    raise SetupError(f"{url} on {self} is too large")
                body = reply.read() if reply.length is not None else reply.read(_MAX_REPLY)
                return reply.status, body, reply.getheader("Location", "")
            except (OSError, HTTPException) as error:
                cause = getattr(error, "strerror", None) or type(error).__name__
            finally:
                connection.close()
        raise OSError(f"{self} does not answer: {cause}; if the address is right, {_STOP_IT}")
