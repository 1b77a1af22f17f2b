"""A compiler in any language, given as a command: `weicc check N --cc 'COMMAND'`.

There is no shell. The command is split into words first and the placeholders are filled in
afterwards, so a program is always exactly one argument, whatever is in it.
"""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from typing import IO

from weicc.course.compilers import Compilation, Flood
from weicc.course.steps import CourseError, read_text, write_tree
from weicc.course.wrapping import as_c_file
from weicc.libc import INCLUDE_FOLDER

PLACEHOLDER = re.compile(r"\{(file|text|include)\}")
POLL_SECONDS = 0.02


class ForeignCompiler:
    def __init__(self, command: str) -> None:
        lexer = shlex.shlex(command, posix=True)
        lexer.whitespace_split = True
        lexer.commenters = ""
        lexer.escape = "" if os.sep == "\\" else "\\"
        try:
            self.words = list(lexer)
        except ValueError as error:
            raise CourseError(f"cannot read the command: {str(error).lower()}") from None
        if "{file}" not in command and "{text}" not in command:
            raise CourseError("the command needs {file} or {text}, to stand for the program")
        if not shutil.which(self.words[0]):
            raise CourseError(f"cannot find the program '{self.words[0]}'")

    def compile_one_liner(self, text: str, timeout: float, limit: int) -> Compilation:
        with tempfile.TemporaryDirectory() as folder:
            write_tree(folder, {"one-liner.c": as_c_file(text).encode("utf-8", "surrogateescape")})
            return self.run(os.path.join(folder, "one-liner.c"), text, timeout, limit)

    def compile_file(self, path: str, timeout: float, limit: int) -> Compilation:
        return self.run(path, read_text(path), timeout, limit)

    def run(self, path: str, text: str, timeout: float, limit: int) -> Compilation:
        """Raises Flood or TimeoutError if the command has to be stopped."""
        text = os.fsdecode(text.encode("utf-8", "surrogateescape"))  # UTF-8 in any locale
        values = {"file": path, "text": text, "include": INCLUDE_FOLDER}
        words = [PLACEHOLDER.sub(lambda match: values[match[1]], word) for word in self.words]
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as messages:
            process = subprocess.Popen(
                words,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=messages,
                start_new_session=True,  # so that what it starts can be stopped with it
            )
            try:
                status = wait(process, [output, messages], timeout, limit)
            finally:
                stop(process)
            output.seek(0)
            messages.seek(0)
            return Compilation(status, output.read(), messages.read())


def wait(
    process: subprocess.Popen[bytes], files: list[IO[bytes]], timeout: float, limit: int
) -> int:
    deadline = time.monotonic() + timeout
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(POLL_SECONDS)
        if any(os.fstat(file.fileno()).st_size > limit for file in files):
            raise Flood
        if process.returncode is not None:
            return process.returncode
        if time.monotonic() > deadline:
            raise TimeoutError


def stop(process: subprocess.Popen[bytes]) -> None:
    if process.returncode is None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()
