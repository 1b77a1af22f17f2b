"""Where a demo works: the current folder, with each step told as it is taken.

Every step is shown as the command that would do the same by hand, and reads and writes real
files. But no other program is started: weicc builds in this process, and Unicorn runs the result.
"""

import hashlib
import io
import os
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from rich.console import Console

from weicc.cli.driver import executable_from_arguments
from weicc.cli.errors import Failure
from weicc.cli.outputs import write_output
from weicc.course.steps import Course, read_tree, write_tree
from weicc.demos.edits import EditError, apply_edits
from weicc.machine.run import run

COMMANDS_FILE = "commands.txt"
TIME_LIMIT = 300  # seconds for one program, which is ample on a slow laptop
PROSE_WIDTH = 76
EDIT_STYLES = {"@": "magenta", "+": "green", "-": "red"}


class DemoFailure(Failure):
    """Something that the demo set out to show is not so."""

    def __init__(self, message: str) -> None:
        super().__init__(f"weicc: the demo failed: {message}")


class Narration(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit with 1, which here means that a claim is false."""
        raise BrokenPipeError


class Workshop:
    def __init__(self, course: Course) -> None:
        self.course = course
        # The file is named now, or the spinner would draw into the output that run_python takes.
        self.console = Narration(file=sys.stdout, markup=False, highlight=False, emoji=False)
        self.chapters = 0

    # Telling the story

    def chapter(self, title: str, story: str) -> None:
        self.chapters += 1
        if self.chapters > 1:
            self.console.print()
        self.console.print(f"{self.chapters}. {title}", style="bold")
        self.say(story)
        self.record(f"# {title}")

    def say(self, prose: str, style: str = "") -> None:
        for line in textwrap.wrap(prose, PROSE_WIDTH):
            self.line(line, style)

    def conclude(self, prose: str) -> None:
        self.console.print()
        self.say(prose, "bold green")

    def line(self, text: str, style: str = "") -> None:
        self.console.print(f"   {text}".rstrip(), style=style, soft_wrap=True)

    def describe(self, name: str) -> None:
        data = Path(name).read_bytes()
        digest = hashlib.sha256(data).hexdigest()[:16]
        self.line(f"  {name:<16}{len(data):>9,} bytes   sha256 {digest}", "dim")

    def record(self, command: str) -> None:
        with open(COMMANDS_FILE, "a", encoding="utf-8", newline="\n") as file:
            print(command, file=file)

    @contextmanager
    def command(self, text: str) -> Iterator[None]:
        self.line(f"$ {text}", "cyan")
        self.record(text)
        with self.console.status("working", spinner="line"):
            yield

    # Sources

    def fetch(self, lesson: str, *names: str) -> None:
        """Copy files or folders from beside a lesson, which is named without its number."""
        steps = [step for step in self.course.steps if step.name.partition("-")[2] == lesson]
        files = steps[0].lesson_files() if steps else {}
        for name in names:
            wanted = {path: data for path, data in files.items() if path.split("/")[0] == name}
            if not wanted:
                raise DemoFailure(f"the course has no {name} in a lesson called {lesson}")
            write_tree(os.curdir, wanted)

    def edit(self, folder: str, edits: str, result: str) -> None:
        for line in read(edits).splitlines():
            self.line(f"  {line}", EDIT_STYLES.get(line[:1], ""))
        try:
            write_tree(result, apply_edits(read_tree(folder), Path(edits).read_bytes()))
        except EditError as error:
            raise DemoFailure(f"{edits} does not fit {folder}/: {error}") from None
        self.record(f"# {result}/ is {folder}/ with the changes in {edits}")

    # Building and running

    def build(self, source: str, program: str) -> None:
        """weicc compiles a C file, or only assembles and links an assembly file."""
        with self.command(f"weicc {source} -o {program}"):
            write_output(program, executable_from_arguments([source]), executable=True)
        self.describe(program)

    def execute(self, program: str, arguments: list[str], output: str | None) -> tuple[int, str]:
        """Run under Unicorn, and return the exit code and what was said on standard error.

        A program that is given no arguments gets no files either.
        """
        words = ["weicc run", program, *(["--", *arguments] if arguments else [])]
        printed, messages = io.BytesIO(), io.BytesIO()
        with self.command(" ".join(words + ([">", output] if output else []))):
            outcome = run(
                Path(program).read_bytes(),
                [program, *arguments],
                environment={},
                timeout=TIME_LIMIT,
                stdin=io.BytesIO(),
                stdout=printed,
                stderr=messages,
                files=bool(arguments),
            )
        if output:
            Path(output).write_bytes(printed.getvalue())
        return outcome.status, outcome.report or messages.getvalue().decode(errors="replace")

    def run(self, program: str, output: str, *arguments: str) -> None:
        status, messages = self.execute(program, list(arguments), output)
        if status != 0:
            raise DemoFailure(f"{program} exited with {status}\n{messages}".rstrip())
        self.describe(output)

    def run_python(self, script: str, output: str) -> None:
        printed = io.StringIO()
        with self.command(f"python {script} > {output}"), redirect_stdout(printed):
            try:
                exec(compile(read(script), script, "exec"), {"__name__": "__main__"})
            except Exception as error:
                raise DemoFailure(f"{script} raised {error!r}") from None
        Path(output).write_bytes(printed.getvalue().encode())
        self.describe(output)

    def build_with(self, compiler: str, source: str, program: str) -> None:
        """A compiler that is written in C makes the assembly, and weicc links it."""
        self.run(compiler, f"{program}.s", source)
        self.build(f"{program}.s", program)

    def try_out(self, compiler: str, source: str, program: str) -> str:
        """Build and run a small program. Returns the name of the file with what it printed."""
        output = f"{program}.txt"
        self.build_with(compiler, source, program)
        self.run(program, output)
        self.line(f"  {read(output).rstrip()}", "bold yellow")
        return output

    # Claims, each of which ends the demo if it is false

    def require_refusal(self, compiler: str, source: str) -> None:
        status, messages = self.execute(compiler, [source], None)
        if status != 1 or ": error: " not in messages:
            raise DemoFailure(f"{compiler} should refuse {source}, but exited with {status}")
        for line in messages.splitlines():
            self.line(f"  {line}", "yellow")

    def compare(self, first: str, second: str) -> str | None:
        """Where two files first differ, or None if they do not."""
        with self.command(f"cmp {first} {second}"):
            a, b = Path(first).read_bytes(), Path(second).read_bytes()
        if a == b:
            self.line(f"  identical, all {len(a):,} bytes", "green")
            return None
        place = f"byte {len(os.path.commonprefix([a, b])) + 1:,}"
        self.line(f"  different, from {place}", "red")
        return place

    def require_same(self, first: str, second: str) -> None:
        if place := self.compare(first, second):
            raise DemoFailure(f"{first} and {second} differ at {place}")

    def require_different(self, first: str, second: str) -> None:
        if not self.compare(first, second):
            raise DemoFailure(f"{first} and {second} should differ, but are identical")


def read(name: str) -> str:
    return Path(name).read_text(encoding="utf-8", errors="replace")
