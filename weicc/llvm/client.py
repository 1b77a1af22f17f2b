"""Asking LLVM for an object. One server is started for each process that wants any."""

from __future__ import annotations

import atexit
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from tempfile import TemporaryFile

from weicc.toolchain.errors import ToolchainError

SERVER = os.path.join(os.path.dirname(__file__), "server.py")
NOT_INSTALLED = """\
weicc: error: --backend llvm needs llvmlite to make machine code; only -S works without it.
Install it with: pip install llvmlite
or, in weicc's own folder, with: pip install '.[llvm]'"""

servers: dict[int, Server] = {}  # by process, since a forked one must not share its parent's


class Server:
    def __init__(self) -> None:
        self.messages = TemporaryFile()  # noqa: SIM115
        command, pipe = [sys.executable, SERVER], subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=self.messages)

    def ask(self, text: str, level: int) -> bytes | str:
        assert self.process.stdin and self.process.stdout
        pickle.dump((text, level), self.process.stdin)
        self.process.stdin.flush()
        answer: bytes | str = pickle.load(self.process.stdout)
        return answer

    def stop(self) -> str:
        """Returns its last words."""
        with suppress(OSError), self.process:
            self.process.kill()
        with self.messages:
            self.messages.seek(0)
            return self.messages.read().decode(errors="replace")


def require_llvmlite() -> None:
    if not find_spec("llvmlite"):
        raise ToolchainError(NOT_INSTALLED)


def compile_module(text: str, name: str, level: int) -> bytes:
    if os.getpid() not in servers:
        require_llvmlite()
        servers[os.getpid()] = Server()
    try:
        answer = servers[os.getpid()].ask(text, level)
    except (OSError, EOFError, pickle.UnpicklingError):
        answer = stop_server() or "it crashed, or ran out of memory"
    except BaseException:
        stop_server()  # or the next request would get this one's answer
        raise
    if isinstance(answer, str):
        raise ToolchainError(f"{name}: error: LLVM cannot compile this:\n{answer.strip()[-2000:]}")
    return answer


@atexit.register
def stop_server() -> str:
    server = servers.pop(os.getpid(), None)
    return server.stop() if server else ""
