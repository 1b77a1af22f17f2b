"""Filling a lesson's blocks from its step's compiler.

Commands really run, one after another, in a folder like the one that a learner has after doing
the step: compiler/, test-c/, the lesson's own programs, and the files that the lesson has shown.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile

from upkeep.blocks import Block, read_blocks
from upkeep.excerpts import definitions, difference, excerpt
from upkeep.mistakes import Mistake, plant
from upkeep.pictures import draw
from weicc.course.steps import LESSON, Course, CourseError, Files, Step, read_text, write_tree
from weicc.course.workspace import material

PROGRAMS = {"weicc": [sys.executable, "-m", "weicc"], "python": [sys.executable]}
COMMAND_TIMEOUT = 60  # seconds
# In a fault's report, these depend on the C library's code, which is not the lesson's subject.
ADDRESS = re.compile(r"0x[0-9a-f]{5,}|(?<= was )0x[0-9a-f]+")
LAST_SIGNAL = 128 + 31


class Lesson:
    def __init__(self, course: Course, step: Step) -> None:
        self.course = course
        self.step = step
        self.name = step.lesson_name
        self.text = step.lesson
        self.blocks = read_blocks(self.text, self.name)
        self.compiler = course.files_at(step)

    def mistakes(self) -> dict[str, Mistake]:
        found = {}
        for block in self.blocks:
            if block.kind == "mistake":
                try:
                    found[block.subject] = plant(block, self.compiler)
                except CourseError as error:
                    raise CourseError(f"{self.name}:{block.line}: {error}") from None
        return found

    def refreshed(self) -> str:
        """The lesson as it should be."""
        pieces = []
        position = 0
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(self, os.path.realpath(folder))
            for block in (each for each in self.blocks if each.kind != "picture"):
                try:
                    content = bench.fill(block)
                except (CourseError, OSError, ValueError, subprocess.TimeoutExpired) as error:
                    raise CourseError(f"{self.name}:{block.line}: {error}") from None
                pieces += [self.text[position : block.start], content.rstrip("\n") + "\n"]
                position = block.end
        return "".join(pieces) + self.text[position:]

    def pictures(self) -> Files:
        """The pictures as they should be."""
        files: Files = {}
        for block in (each for each in self.blocks if each.kind == "picture"):
            name = self.text[block.start : block.end]
            if name in files:
                raise CourseError(f"{self.name}:{block.line}: there is another picture in {name}")
            files[name] = draw(self.step, block).encode()
        return files

    def stale_pictures(self) -> Files:
        stored = self.step.lesson_files()
        return {name: svg for name, svg in self.pictures().items() if stored.get(name) != svg}


class Bench:
    """The folder in which one lesson's commands run."""

    def __init__(self, lesson: Lesson, folder: str) -> None:
        self.lesson = lesson
        self.course = lesson.course
        self.folder = folder
        self.mistakes = lesson.mistakes()
        self.installed: Files = {}
        write_tree(folder, material(self.course, lesson.step))

    def fill(self, block: Block) -> str:
        match block.kind, block.subject.split():
            case "excerpt", [path, *names]:
                label = block.get("step")
                files = self.course.files_at(self.course.find(label)) if label else None
                return block.cut_source(excerpt(self.read(path, files), names))
            case "diff", [path, *names]:
                before = self.course.files_at(self.course.before(self.lesson.step))
                old, new = before.get(path, b"").decode(), self.read(path)
                if names:
                    old, new = definitions(old, names), excerpt(new, names)
                return "\n".join(block.cut(difference(old, new))[0])
            case "mistake", [_, *_]:
                return self.mistakes[block.subject].diff
            case "file", [path]:
                content = self.lesson.text[block.start : block.end]
                write_tree(self.folder, {path: content.encode()})
                return content
            case "run", [_, *_]:
                return self.session(block)
        raise CourseError(f"'{block.kind}:' is not followed by what it needs")

    def read(self, path: str, compiler: Files | None = None) -> str:
        """A file of the step's compiler, of the bench, or else of the project."""
        if path.startswith("compiler/"):
            files = compiler or self.lesson.compiler
            if path not in files:
                raise CourseError(f"there is no {path} at that step")
            return files[path].decode()
        beside = os.path.join(self.folder, path)
        return read_text(beside if os.path.isfile(beside) else os.path.join(self.course.root, path))

    def session(self, block: Block) -> str:
        """Each command after a prompt, with its output. Only the last one's output is cut."""
        name = block.get("mistake")
        if name and name not in self.mistakes:
            raise CourseError(f"the lesson has no mistake called '{name}'")
        self.install(self.mistakes[name].files if name else self.lesson.compiler)
        commands = block.all("run")
        lines = []
        for count, command in enumerate(commands, 1):
            words = shlex.split(command)
            if name and "--step" in words:
                raise CourseError("--step would not see the mistake: use `python -m compiler`")
            output, status = self.run(words)
            if words[:2] == ["weicc", "check"] or 128 < status <= LAST_SIGNAL:
                output = ADDRESS.sub("0x...", output)
            lines.append(f"$ {command}")
            lines += block.cut_output(output) if count == len(commands) else output.splitlines()
            refused = status == 1 and "error: " in output
            if words[:2] == ["weicc", "run"] and not refused:
                lines.append(f"[exit code {status}]")
        text = "\n".join(line.rstrip() for line in lines)
        for giveaway in (self.folder, self.course.root + os.sep, sys.base_prefix + os.sep + "lib"):
            if giveaway in text:
                raise CourseError(f"the output has a path of this computer in it:\n{text}")
        return text

    def install(self, compiler: Files) -> None:
        if compiler is not self.installed:
            shutil.rmtree(os.path.join(self.folder, "compiler"), ignore_errors=True)
            write_tree(self.folder, compiler)
            self.installed = compiler

    def run(self, words: list[str]) -> tuple[str, int]:
        """What a terminal would show, and the exit code. The command may end in `> FILE`."""
        if words[0] not in PROGRAMS:
            raise CourseError(f"a command starts with {' or '.join(PROGRAMS)}, which everyone has")
        target = words[-1] if words[-2:-1] == [">"] else None
        settings = {"WEICC_COURSE": self.course.root, "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"}
        result = subprocess.run(
            PROGRAMS[words[0]] + (words[1:-2] if target else words[1:]),
            cwd=self.folder,
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if target else subprocess.STDOUT,
            timeout=COMMAND_TIMEOUT,
        )
        if target:
            write_tree(self.folder, {target: result.stdout})
        shown = (result.stderr if target else result.stdout).decode(errors="replace")
        return shown.replace(self.folder + os.sep, ""), result.returncode


def refresh(course: Course, step: Step) -> list[str]:
    """Rewrite the lesson and its pictures. Returns the names of the files that changed."""
    lesson = Lesson(course, step)
    files = lesson.stale_pictures()
    if (text := lesson.refreshed()) != lesson.text:
        files[LESSON] = text.encode()
    write_tree(step.folder, files)
    return list(files)
