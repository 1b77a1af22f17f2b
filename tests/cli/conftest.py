"""The tests of the command line start the real command, in an empty folder."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


class Weicc:
    command = [sys.executable, "-m", "weicc"]

    def __init__(self, folder, cache):
        self.folder = folder
        self.environment = {**os.environ, "WEICC_CACHE": str(cache), "PYTHONPATH": str(ROOT)}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start compiles weicc

    def __call__(self, *arguments, stdin=b"", env=None):
        """Standard output comes back as bytes, and standard error as text."""
        process = self.start(*arguments, env=env)
        stdout, stderr = process.communicate(stdin, timeout=120)
        return subprocess.CompletedProcess(
            arguments, process.returncode, stdout, stderr.decode("utf-8", "replace")
        )

    def start(self, *arguments, env=None, **options):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        return subprocess.Popen(
            [*self.command, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment | (env or {}),
            **pipes | options,
        )

    def ok(self, *arguments, **options):
        result = self(*arguments, **options)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    def error(self, *arguments, **options):
        """The message of a command that must fail, and must leave every file as it was."""
        before = self.files()
        result = self(*arguments, **options)
        assert (result.returncode, result.stdout) == (1, b""), result.stderr
        assert self.files() == before
        return result.stderr

    def after(self, setup):
        """Run some Python in the command's process first."""
        code = f"{setup}\nimport sys, weicc.cli.main\nsys.exit(weicc.cli.main.main())"
        self.command = [sys.executable, "-c", code]

    def use_workers(self, method="spawn"):
        """Share out even the smallest build. Windows and macOS start workers by spawn."""
        self.after(
            "import multiprocessing\nfrom weicc.cli import parallel\n"
            f"multiprocessing.set_start_method('{method}')\n"
            "parallel.BYTES_PER_WORKER = 1\nparallel.count_processors = lambda: 2"
        )

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def read(self, name):
        return (self.folder / name).read_bytes()

    def files(self):
        paths = [each for each in self.folder.rglob("*") if each.is_file()]
        return {each.relative_to(self.folder).as_posix(): each.read_bytes() for each in paths}


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def weicc(tmp_path, shared_cache):
    (tmp_path / "work").mkdir()
    return Weicc(tmp_path / "work", shared_cache)


@pytest.fixture
def posix():
    if os.name != "posix":
        pytest.skip("needs POSIX links, devices or signals")
