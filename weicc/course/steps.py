"""Finding the steps of the course, and the compiler's files at each one.

A course is a folder that holds steps/NN-title/ (README.md, change.patch) and test-c/NN-title/.
An interlude has no patch. An appendix has a letter for a number, and only a lesson.
A set of files is a dict from a path with forward slashes to the file's bytes.

`--step N` comes through here, so this module imports next to nothing.
"""

from __future__ import annotations

import os

from weicc.course.patches import PatchError, apply_patch

Files = dict[str, bytes]

LESSON = "README.md"
PATCH = "change.patch"


class CourseError(Exception):
    """A request that cannot be met. The text is the whole message."""


class Step:
    """One folder of steps/."""

    def __init__(self, root: str, name: str) -> None:
        self.name = name
        prefix = name.partition("-")[0]
        self.number = int(prefix) if prefix.isdecimal() else None
        self.label = str(prefix if self.number is None else self.number)
        self.folder = os.path.join(root, "steps", name)
        self.lesson_path = os.path.join(self.folder, LESSON)
        self.lesson_name = f"steps/{name}/{LESSON}"  # for messages and links
        self.patch_path = os.path.join(self.folder, PATCH)
        self.tests_folder = os.path.join(root, "test-c", name)

    @property
    def has_patch(self) -> bool:
        return os.path.isfile(self.patch_path)

    @property
    def lesson(self) -> str:
        """The lesson's Markdown, which is empty until someone writes it."""
        return read_text(self.lesson_path) if os.path.isfile(self.lesson_path) else ""

    @property
    def title(self) -> str:
        headings = (line[2:].strip() for line in self.lesson.splitlines() if line.startswith("# "))
        return next(headings, self.name.partition("-")[2].replace("-", " ").capitalize())

    def lesson_files(self) -> Files:
        """The lesson and the programs that stand beside it."""
        return {path: data for path, data in read_tree(self.folder).items() if path != PATCH}

    def test_files(self) -> Files:
        return read_tree(self.tests_folder, f"test-c/{self.name}/")


class Course:
    """The steps in order, then the appendices."""

    def __init__(self, root: str | None = None) -> None:
        self.root = os.path.abspath(root or os.environ.get("WEICC_COURSE") or bundled_root())
        self.index_path = os.path.join(self.root, "steps", LESSON)
        try:
            names = os.listdir(os.path.join(self.root, "steps"))
        except OSError:
            raise CourseError(f"there is no steps folder in {self.root}") from None
        steps = [Step(self.root, name) for name in names if is_step_name(name)]
        self.steps = sorted(steps, key=lambda s: (s.number is None, s.number or 0, s.name))
        self.numbered = [step for step in self.steps if step.number is not None]

    def find(self, label: str) -> Step:
        """The step or appendix that `7`, `07`, `07-loops` or `b` stands for."""
        for step in self.steps:
            if label == step.name or label.upper().lstrip("0") == step.label:
                return step
        span = f"{self.numbered[0].label} to {self.numbered[-1].label}" if self.numbered else "none"
        raise CourseError(f"there is no step '{label}' (there are {span}: see `weicc lessons`)")

    def find_numbered(self, label: str) -> Step:
        step = self.find(label)
        if step.number is None:
            raise CourseError(f"appendix {step.label} is only a lesson: `weicc lesson {label}`")
        return step

    def up_to(self, last: Step) -> list[Step]:
        return [step for step in self.steps[: self.steps.index(last) + 1] if step in self.numbered]

    def before(self, step: Step) -> Step | None:
        return next((other for other in reversed(self.up_to(step)) if other is not step), None)

    def states(self, last: Step | None = None) -> list[tuple[Step, Files]]:
        """Each numbered step up to `last`, with the files that it leaves under compiler/."""
        states = []
        files: Files = {}
        for step in self.up_to(last) if last else self.numbered:
            if step.has_patch:
                try:
                    files = apply_patch(files, read_bytes(step.patch_path))
                except PatchError as error:
                    raise CourseError(f"steps/{step.name}/{PATCH}: {error}") from None
            states.append((step, files))
        return states

    def files_at(self, step: Step | None) -> Files:
        """The compiler after `step`. Before the first step there is nothing."""
        return self.states(step)[-1][1] if step else {}

    def parts(self) -> dict[str, list[Step]]:
        """The steps under the `###` heading of steps/README.md that links to their lessons.

        A step that is not listed there yet joins the part of the step before it.
        """
        index = read_text(self.index_path) if os.path.isfile(self.index_path) else ""
        sections = [section.partition("\n") for section in index.split("\n### ")[1:]]
        parts: dict[str, list[Step]] = {}
        part = "Steps"
        for step in self.steps:
            link = f"]({step.name}/{LESSON}) |"
            part = next((heading for heading, _, body in sections if link in body), part)
            parts.setdefault(part, []).append(step)
        return parts


def bundled_root() -> str:
    """A wheel carries the course inside this package; a clone has it at the top."""
    here = os.path.dirname(os.path.abspath(__file__))
    packaged = os.path.join(here, "content")
    return packaged if os.path.isdir(packaged) else os.path.dirname(os.path.dirname(here))


def is_step_name(name: str) -> bool:
    prefix, _, title = name.partition("-")
    return bool(title) and (prefix.isdecimal() or (len(prefix) == 1 and prefix.isupper()))


def read_bytes(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def read_text(path: str) -> str:
    return read_bytes(path).decode("utf-8", "surrogateescape")


def read_tree(folder: str, prefix: str = "") -> Files:
    """The files under `folder`, if it exists, less what Python and editors leave about."""
    files: Files = {}
    for name in sorted(os.listdir(folder)) if os.path.isdir(folder) else []:
        path = os.path.join(folder, name)
        if name.startswith((".", "__pycache__")) or name.endswith("~"):
            continue
        if os.path.isdir(path):
            files |= read_tree(path, f"{prefix}{name}/")
        else:
            files[prefix + name] = read_bytes(path)
    return files


def write_tree(folder: str, files: Files) -> None:
    for name, data in files.items():
        path = os.path.join(folder, *name.split("/"))
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(data)


def require_empty(folder: str) -> None:
    """Refuse a place where writing could cost somebody a file."""
    if os.path.lexists(folder) and (not os.path.isdir(folder) or os.listdir(folder)):
        raise CourseError(f"'{folder}' is not an empty folder, and nothing is ever overwritten")
