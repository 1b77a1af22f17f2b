"""Reading the chapter suite, test-c/NN-title/.

    name.c          must exit with 0 and print name.expected (nothing, without that file);
                    if a line is marked `// error`, it must be refused, on that line
    one-liners.txt  a case a line: `21 5+20-4` is an exit code and a program, `error 5+`
                    must be refused, and `#` starts a comment, which a report on any of the cases
                    from there to the next blank line repeats

A note says more about a case. It is a line that starts with `//:` anywhere in a C file, or with
`#:` under a one-liner:

    options -O2 -DN=3       for the compiler
    with parts/other.c      another file, C or assembly, that belongs to the program
    prints hi\\n             what a one-liner must print
    stops REGEX             with --backend ir: the interpreter must stop it, with such a report
    weicc only              other C compilers may rightly disagree
    STAGE has REGEX         also `lacks`; the stages are the keys of STAGE_OPTIONS
    in this step, STAGE has REGEX
"""

import os
import re
import shlex
from dataclasses import dataclass, field
from importlib.util import find_spec

from weicc.course.compilers import as_text
from weicc.course.steps import Course, CourseError, Step, read_bytes, read_text

ONE_LINERS = "one-liners.txt"

STAGE_OPTIONS = {
    "assembly": [],
    "messages": [],  # standard error
    "preprocessed": ["-E"],
    "tokens": ["--emit", "tokens"],
    "tree": ["--emit", "tree"],
    "ir": ["--emit", "ir"],
}

ERROR_MARK = re.compile(r"// error\b")
PATTERN_NOTE = re.compile(rf"(in this step, )?({'|'.join(STAGE_OPTIONS)}) (has|lacks) (.+)")


@dataclass
class Pattern:
    """Something that a stage's text must, or must not, contain."""

    stage: str
    wanted: bool
    regex: re.Pattern[str]
    lasting: bool  # whether it holds at later steps too


@dataclass
class Case:
    step: Step
    text: str
    file: str | None  # the name in the step's folder; None for a one-liner
    status: int | None  # the exit code; None if the program must be refused
    output: str = ""
    error_lines: list[int] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    companions: list[str] = field(default_factory=list)
    patterns: list[Pattern] = field(default_factory=list)
    weicc_only: bool = False
    comment: str = ""  # what stands above a one-liner
    report: str = ""  # a pattern; set if the interpreter must stop the program

    @property
    def name(self) -> str:
        return " ".join([*self.options, self.file or self.text])

    @property
    def backend(self) -> str:
        chosen = re.findall(r"--backend[ =](\w+)", " ".join(self.options))
        return chosen[-1] if chosen else "x86"

    @property
    def expectation(self) -> str:
        if self.report:
            return f"a report that matches  {self.report}"
        return "a refusal" if self.status is None else f"exit code {self.status}"

    @property
    def suits_any_compiler(self) -> bool:
        """A level of optimisation changes no result, so such a case holds without it."""
        return not self.weicc_only and all(option.startswith("-O") for option in self.options)

    def add_note(self, note: str, place: str) -> None:
        word, _, rest = note.partition(" ")
        if word == "options":
            self.options += shlex.split(rest)
        elif word == "with":
            self.companions += rest.split()
        elif word == "prints":
            self.output += rest.replace("\\n", "\n")
        elif word == "stops":
            self.report = rest
        elif note == "weicc only":
            self.weicc_only = True
        elif match := PATTERN_NOTE.fullmatch(note):
            only_here, stage, verb, regex = match.groups()
            try:
                compiled = re.compile(regex, re.MULTILINE)
            except re.error as error:
                raise CourseError(f"{place}: bad pattern '{regex}': {error}") from None
            self.patterns.append(Pattern(stage, verb == "has", compiled, not only_here))
        else:
            raise CourseError(f"{place}: '{note}' is not a note that the checker knows")


def suite(course: Course, step: Step, only: bool = False) -> list[Case]:
    """What a compiler at `step` must pass: the step's own cases, then the earlier steps'."""
    cases = read_cases(step)
    for earlier in [] if only else course.up_to(step)[:-1]:
        for case in read_cases(earlier):
            case.patterns = [pattern for pattern in case.patterns if pattern.lasting]
            if case.backend != "llvm" or find_spec("llvmlite"):  # later steps do not need it
                cases.append(case)
    return cases


def read_cases(step: Step) -> list[Case]:
    """One step's cases, the smallest first, and valid programs before invalid ones."""
    names = sorted(os.listdir(step.tests_folder)) if os.path.isdir(step.tests_folder) else []
    cases = [read_file_case(step, name) for name in names if name.endswith(".c")]
    if ONE_LINERS in names:
        cases += read_one_liners(step)
    return sorted(cases, key=lambda case: (case.status is None, len(case.text)))


def read_file_case(step: Step, name: str) -> Case:
    path = os.path.join(step.tests_folder, name)
    case = Case(step, read_text(path), name, 0)
    for number, line in enumerate(case.text.split("\n"), 1):
        if line.startswith("//:"):
            case.add_note(line[3:].strip(), f"test-c/{step.name}/{name}:{number}")
        elif ERROR_MARK.search(line):
            case.error_lines.append(number)
            case.status = None
    expected = path.removesuffix(".c") + ".expected"
    if os.path.isfile(expected):
        case.output = as_text(read_bytes(expected))
    return case


def read_one_liners(step: Step) -> list[Case]:
    cases: list[Case] = []
    comment = ""
    lines = as_text(read_bytes(os.path.join(step.tests_folder, ONE_LINERS))).split("\n")
    for number, line in enumerate(lines, 1):
        place = f"test-c/{step.name}/{ONE_LINERS}:{number}"
        result, _, program = line.partition(" ")
        if result == "#:" and cases:
            cases[-1].add_note(program.strip(), place)
        elif result == "error":
            cases.append(Case(step, program, None, None, comment=comment))
        elif result.isdecimal() and int(result) < 256:
            cases.append(Case(step, program, None, int(result), comment=comment))
        elif line.startswith("#"):
            continues = number > 1 and lines[number - 2].startswith("# ")
            comment = f"{comment} " * continues + line[1:].strip()
        elif not line.strip():
            comment = ""
        else:
            raise CourseError(f"{place}: a case starts with an exit code (0 to 255) or 'error'")
    return cases
