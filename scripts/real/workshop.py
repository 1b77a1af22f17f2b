"""Where the programs are built: a copy of each source tree for each compiler, each with a log."""

import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmark_measure import Run, measure
from benchmark_programs import debian_source

ROOT = Path(__file__).resolve().parents[2]
WEICC = "weicc --system"
LOG_LINES_SHOWN = 40


@dataclass
class Tree:
    """A source tree. Commands go to the shell, as they would be typed, with $CC set."""

    folder: Path
    environment: dict[str, str]

    def run(self, command: str) -> Run:
        """Stop the script if it fails. What it prints is added to the log."""
        log = self.folder.with_name(f"{self.folder.name}.log")
        with log.open("ab", buffering=0) as file:
            file.write(f"$ {command}\n".encode())
            process = subprocess.Popen(
                self.shell(command), stdin=subprocess.DEVNULL, stdout=file, stderr=file
            )
            _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode:
            end = log.read_text("utf-8", "replace").splitlines()[-LOG_LINES_SHOWN:]
            sys.exit("\n".join([*end, f"this failed in {self.folder}: {command}"]))
        return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, b"")

    def run_unless(self, product: str, command: str) -> None:
        if not (self.folder / product).exists():
            self.run(command)

    def output(self, command: str, stdin: bytes = b"") -> bytes:
        return measure(self.shell(command), stdin).output

    def read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def shell(self, command: str) -> list[str]:
        settings = [f"{name}={value}" for name, value in self.environment.items()]
        # A background job ignores Ctrl-C, and one of CPython's tests needs it.
        start = ["env", "--default-signal=INT", "-C", str(self.folder)]
        return [*start, *settings, "sh", "-ec", command]


@dataclass
class Workshop:
    folder: Path
    level: str
    jobs: int

    def tree(self, package: str, compiler: str = WEICC) -> Tree:
        """A tree that is already there is kept, so that its build goes on where it stopped."""
        label = f"weicc{self.level}" if compiler == WEICC else compiler
        folder = self.folder / f"{package}-{label}"
        if not folder.exists():
            shutil.copytree(debian_source(package), folder, symlinks=True)
        environment = {
            "CC": compiler,
            "PATH": self.path_with_weicc("bin", Path(sys.executable)),
            "MAKEFLAGS": f"-j{self.jobs}",
            "SOURCE_DATE_EPOCH": "1700000000",  # for __DATE__ and __TIME__
        }
        return Tree(folder, environment)

    def path_with_weicc(self, name: str, python: Path) -> str:
        """A PATH on which `weicc` is this checkout, run by `python`."""
        script = self.folder / name / "weicc"
        if not script.exists():
            script.parent.mkdir()
            command = shlex.join(["env", f"PYTHONPATH={ROOT}", str(python), "-P", "-m", "weicc"])
            script.write_text(f'#!/bin/sh\nexec {command} "$@"\n', "utf-8")
            script.chmod(0o755)
        return f"{script.parent}{os.pathsep}{os.environ['PATH']}"


def require(holds: object, failure: str) -> None:
    if not holds:
        sys.exit(failure)


def quoted(path: Path) -> str:
    return shlex.quote(str(path))
