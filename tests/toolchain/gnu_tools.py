"""Running GNU as, and comparing object files by what they mean."""

import re
import subprocess
from pathlib import Path

from weicc.toolchain import objects
from weicc.toolchain.elf import read_object

SAMPLES = Path(__file__).parent / "samples"

# GNU as marks the GOT loads that a linker may shorten. It is only a hint, and we give none.
SAME_KIND = dict.fromkeys((objects.R_GOTPCRELX, objects.R_REX_GOTPCRELX), objects.R_GOTPCREL)


def run_gnu_as(text, folder):
    (folder / "gnu.s").write_bytes(objects.encode_text(text))
    command = ["as", "-o", "gnu.o", "gnu.s"]
    return subprocess.run(command, cwd=folder, capture_output=True, errors="replace")


def gnu_object(text, folder):
    result = run_gnu_as(text, folder)
    assert result.returncode == 0, result.stderr
    return read_object((folder / "gnu.o").read_bytes(), "gnu.o")


def complaints_of_gnu_as(text, folder):
    """The numbers of the lines that get an error, and of those that get a warning."""
    messages = run_gnu_as(text, folder).stderr
    patterns = [rf"^gnu\.s:(\d+): {level}" for level in ("Error", "Warning")]
    return [set(map(int, re.findall(pattern, messages, re.M))) for pattern in patterns]


def place(file, symbol):
    return file.sections[symbol.section].name if symbol.section >= 0 else symbol.section


def relocations(file, section):
    def describe(offset, kind, number, addend):
        symbol = file.symbols[number]
        if symbol.binding == objects.LOCAL:
            return offset, SAME_KIND.get(kind, kind), place(file, symbol), symbol.value + addend
        return offset, SAME_KIND.get(kind, kind), symbol.name, addend

    return sorted(describe(*relocation) for relocation in section.relocations)


def meaning(file):
    """Everything that matters to a linker, apart from debugging and unwinding tables."""
    found = {
        (s.name, s.group): (s.kind, s.flags, s.alignment, s.size, s.data, relocations(file, s))
        for s in file.sections
        if s.size and not s.name.startswith((".debug", ".eh_frame", ".note.gnu"))
    }
    for s in file.symbols:
        if s.name and not s.name.startswith(".L") and s.name != "_GLOBAL_OFFSET_TABLE_":
            found[s.name] = (place(file, s), s.value, s.size, s.binding, s.kind, s.visibility)
    return found


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def output_of(*command, folder=None):
    arguments = list(map(str, command))
    result = subprocess.run(arguments, cwd=folder, capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def save_program(executable, folder):
    path = folder / "program"
    path.write_bytes(executable)
    path.chmod(0o755)
    return path


def run_natively(executable, folder):
    return subprocess.run([save_program(executable, folder)], timeout=20).returncode
