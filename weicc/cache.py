"""The cache folder, and writing a file all at once.

The cache only ever saves time. An entry that is missing, damaged or cannot be stored is
simply made again, so nothing here needs a lock, and the folder can be deleted at any moment.
"""

from __future__ import annotations

import os
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress

KEPT_GENERATIONS = 4  # a few installed copies of weicc can share a cache without evicting others
GENERATION_PREFIX = "generation-"
CHECKSUM_SIZE = 4


def cache_folder() -> str:
    """Where weicc keeps what it can make again. The folder may not exist yet."""
    if chosen := os.environ.get("WEICC_CACHE"):
        return chosen
    import platformdirs  # costs more than starting Python does

    return platformdirs.user_cache_dir("weicc", appauthor=False)


def write_atomically(path: str, data: bytes, executable: bool = False) -> None:
    """Replace `path`, so that a reader sees the old contents or the new and never a part."""
    scratch = os.path.join(os.path.dirname(path), f".weicc-{os.urandom(8).hex()}.tmp")
    mode = 0o777 if executable else 0o666  # less the user's umask
    try:
        with open(scratch, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
        os.replace(scratch, path)
    except BaseException:
        with suppress(OSError):
            os.remove(scratch)
        raise


def fingerprint(*folders: str) -> str:
    """A short key that changes when any file under `folders` does, found without reading one."""
    facts = [sys.version]
    pending = list(folders)
    while pending:
        for entry in os.scandir(pending.pop()):
            if entry.name.startswith((".", "__pycache__")):
                continue
            if entry.is_dir():
                pending.append(entry.path)
            else:
                stat = entry.stat()
                facts.append(f"{entry.path} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}")
    return f"{zlib.crc32(os.fsencode(' '.join(sorted(facts)))):08x}"


class Cache:
    """Named entries of one kind that stay valid while `key` is the same.

    Each key has a folder, its generation. Starting a generation removes all but the newest few.
    """

    def __init__(self, kind: str, key: str) -> None:
        self.key = key
        self.folder = os.path.join(cache_folder(), kind, GENERATION_PREFIX + key)

    def get(self, name: str, make: Callable[[], bytes]) -> bytes:
        """The entry called `name`, which is made and stored if it is not there."""
        data = self.load(name)
        if data is None:
            data = make()
            self.store(name, data)
        return data

    def load(self, name: str) -> bytes | None:
        """What was stored under `name`, if it is there and whole."""
        try:
            with open(os.path.join(self.folder, name), "rb") as file:
                checksum, data = file.read(CHECKSUM_SIZE), file.read()
        except OSError:
            return None
        return data if checksum == self.checksum(name, data) else None

    def store(self, name: str, data: bytes) -> None:
        with suppress(OSError):
            if not os.path.isdir(self.folder):
                os.makedirs(self.folder, exist_ok=True)
                self.remove_old_generations()
            write_atomically(os.path.join(self.folder, name), self.checksum(name, data) + data)

    def checksum(self, name: str, data: bytes) -> bytes:
        """Covers the key and the name too, so that a sound entry in the wrong place fails."""
        return zlib.crc32(data, zlib.crc32(f"{self.key}/{name}".encode())).to_bytes(CHECKSUM_SIZE)

    def remove_old_generations(self) -> None:
        import shutil

        others = [
            entry.path
            for entry in os.scandir(os.path.dirname(self.folder))
            if entry.name.startswith(GENERATION_PREFIX) and entry.path != self.folder
        ]
        others.sort(key=os.path.getmtime, reverse=True)
        for path in others[KEPT_GENERATIONS - 1 :]:
            shutil.rmtree(path, ignore_errors=True)
