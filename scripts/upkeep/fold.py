"""Carrying a change in weicc/compiler back into the steps that wrote those lines.

Replaying patches over a change stops at a conflict whenever a later step touched a line nearby.
So the history of a file is held as a weave instead: every line that it has ever had, in order,
each with the step that wrote it and the step that removed it. A hunk is put into the weave once,
and every step's text is read back out. That cannot conflict.

Steps are counted here by their place in the list of states.
"""

from dataclasses import dataclass, field
from difflib import SequenceMatcher
from sys import maxsize

from upkeep.series import States
from weicc.course.patches import sections
from weicc.course.steps import CourseError, Files, read_bytes

NEVER = maxsize


@dataclass(eq=False)
class Line:
    text: bytes
    written: int
    removed: int = NEVER


@dataclass
class Hunk:
    """The lines `start` to `end` of the latest text give way to `new`."""

    start: int
    end: int
    new: list[bytes]


@dataclass
class Weave:
    lines: list[Line] = field(default_factory=list)
    paths: dict[int, str] = field(default_factory=dict)  # its name at each step that has it

    def latest(self) -> list[Line]:
        return [line for line in self.lines if line.removed == NEVER]

    def text_at(self, step: int) -> bytes:
        return b"".join(line.text for line in self.lines if line.written <= step < line.removed)

    def hunks_to(self, data: bytes) -> list[Hunk]:
        """Last first, so that making one does not move the others."""
        old, new = [line.text for line in self.latest()], data.splitlines(keepends=True)
        if old == new:
            return []
        changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        return [Hunk(i, j, new[k:m]) for kind, i, j, k, m in reversed(changes) if kind != "equal"]

    def author_of(self, hunk: Hunk) -> int:
        """The latest step to write a line that it replaces or, if none, a line next to it."""
        latest = self.latest()
        around = latest[max(hunk.start - 1, 0) : hunk.end + 1]
        lines = latest[hunk.start : hunk.end] or [x for x in around if x.text.strip()] or around
        return max((line.written for line in lines), default=min(self.paths))

    def make(self, hunk: Hunk, step: int) -> None:
        latest = self.latest()
        for line in latest[hunk.start : hunk.end]:
            line.removed = step
        # Go next to a line that was there at `step`: lines removed since may lie in between.
        above = latest[hunk.end - 1] if hunk.end else None
        if above and above.written <= step:
            place = self.lines.index(above) + 1
        elif hunk.end < len(latest):
            place = self.lines.index(latest[hunk.end])
        else:
            place = len(self.lines)
        self.lines[place:place] = [Line(text, step) for text in hunk.new]


def weave_history(states: States) -> list[Weave]:
    weaves: list[Weave] = []
    present: dict[str, Weave] = {}
    for index, (step, files) in enumerate(states):
        patch = read_bytes(step.patch_path) if step.has_patch else b""
        old_paths = {new: old for old, new, _ in sections(patch)}
        present = {path: present.get(old_paths.get(path, path)) or Weave() for path in files}
        for path, weave in present.items():
            if not weave.paths:
                weaves.append(weave)
            weave.paths[index] = path
            for hunk in weave.hunks_to(files[path]):
                weave.make(hunk, index)
    return weaves


def fold(states: States, target: Files, into: int | None) -> tuple[States, list[str]]:
    """The states with the last one made equal to `target`, and a line on where each hunk went."""
    weaves = weave_history(states)
    last = len(states) - 1
    present = {weave.paths[last]: weave for weave in weaves if last in weave.paths}
    for path in sorted(present.keys() ^ target.keys()):
        if into is None:
            raise CourseError(f"{path} is added or removed: say in which step, with --into")
        if path in target:
            present[path] = Weave(paths=dict.fromkeys(range(into, last + 1), path))
            weaves.append(present[path])
        else:
            gone = present.pop(path)
            gone.paths = {index: name for index, name in gone.paths.items() if index < into}

    log = []
    for path, weave in sorted(present.items(), reverse=True):
        for hunk in weave.hunks_to(target[path]):
            earliest = weave.author_of(hunk) if hunk.end > hunk.start else min(weave.paths)
            step = weave.author_of(hunk) if into is None else into
            place = f"{path}:{hunk.start + 1}"
            if step < earliest:
                raise CourseError(
                    f"{place} is not there until {states[earliest][0].name}; "
                    "to move code to an earlier step, use `open` and `save`"
                )
            weave.make(hunk, step)
            log.append(f"{place} -> {states[step][0].name}")
    folded = [
        (step, {w.paths[index]: w.text_at(index) for w in weaves if index in w.paths})
        for index, (step, _) in enumerate(states)
    ]
    return folded, log[::-1]
