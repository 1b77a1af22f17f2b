"""Fixtures for the course's tests, among them a small made-up course."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from upkeep import series
from weicc.cli.main import main
from weicc.course.steps import Step, write_tree

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"

MAIN = '''"""A made-up compiler."""

import sys

from .words import value_of


def main(arguments):
    program = arguments[-1]
    print(".intel_syntax noprefix")
    print(".globl main")
    print("main:")
    print(f"  mov eax, {value_of(program)}")
    print("  ret")


if __name__ == "__main__":
    main(sys.argv[1:])
'''
WORDS = """import sys

VALUES = {
    "1": 1,
}


# Only known programs have values.
def value_of(program):
    if program not in VALUES:
        sys.exit("error: unknown program")
    return VALUES[program]
"""
READS_FILES = """    program = arguments[-1]
    if program.endswith(".c"):
        with open(program) as file:
            program = file.readline().strip()
    if "-O2" in arguments:
        print("# optimised")
"""
INDEX = """# A course

## The steps

### Small

| Step | Lesson | What it brings |
|---:|---|---|
| 1 | [Old title](01-one/README.md) | the first |

### Large

| 4 | [Files](04-files/README.md) | |
"""


def made_up_states():
    one = {"compiler/__main__.py": MAIN, "compiler/words.py": WORDS}
    two = one | {"compiler/words.py": WORDS.replace('"1": 1,\n', '"1": 1,\n    "2": 2,\n')}
    files = {
        "compiler/__main__.py": MAIN.replace("    program = arguments[-1]\n", READS_FILES),
        "compiler/words.py": two["compiler/words.py"].replace("}", '    "int main(){}": 0,\n}'),
    }
    states = {"01-one": one, "02-two": two, "04-files": files}
    return {name: {p: text.encode() for p, text in fs.items()} for name, fs in states.items()}


@pytest.fixture(scope="session")
def made_up_files(tmp_path_factory):
    root = tmp_path_factory.mktemp("made-up")
    states = made_up_states()
    series.write_states([(Step(str(root), name), files) for name, files in states.items()])
    texts = {
        "steps/README.md": INDEX,
        "steps/01-one/README.md": "# One\n\n<!-- a remark -->\nThe first lesson, café.\n",
        "steps/02-two/README.md": "# Two\n",
        "steps/03-pause/README.md": "# A pause\n",
        "steps/03-pause/side.py": "print('beside')\n",
        "steps/04-files/README.md": "# Files\n",
        "steps/A-extra/README.md": "# Extra\n",
        "test-c/01-one/one-liners.txt": "1 1\nerror ?\n",
        "test-c/02-two/one-liners.txt": "2 2\n#: in this step, assembly has eax, 2$\n",
        "test-c/04-files/empty.c": "int main(){}\n",
    }
    write_tree(root, {path: text.encode() for path, text in texts.items()})
    write_tree(root / "weicc", states["04-files"])
    return {p.relative_to(root).as_posix(): p.read_bytes() for p in root.rglob("*") if p.is_file()}


@pytest.fixture
def made_up(made_up_files, tmp_path, monkeypatch):
    """The root of a fresh copy of the made-up course, which weicc and the script now use."""
    root = tmp_path / "the coursé"
    write_tree(root, made_up_files)
    monkeypatch.setenv("WEICC_COURSE", str(root))
    return root


@pytest.fixture
def weicc(capsys):
    """Runs weicc in this process. Returns its exit code and all that it printed."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def script():
    """Runs scripts/course.py. Returns its exit code and all that it printed."""

    def run(*arguments):
        command = [sys.executable, SCRIPTS / "course.py", *arguments]
        result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONUTF8": "1"})
        return result.returncode, (result.stdout + result.stderr).decode()

    return run


@pytest.fixture
def git():
    def run(folder, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        command = ["git", "-C", folder, *identity, *arguments]
        return subprocess.run(command, check=True, capture_output=True).stdout.decode().strip()

    return run
