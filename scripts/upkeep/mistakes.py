"""Planting a lesson's stated mistake in its step's compiler."""

import re
from dataclasses import dataclass

from upkeep.blocks import ELLIPSIS, Block
from upkeep.excerpts import difference
from weicc.course.steps import CourseError, Files


@dataclass
class Mistake:
    name: str
    files: Files  # the whole compiler, with the mistake in it
    diff: str
    reported: list[str]  # what the checker's report must say


def plant(block: Block, compiler: Files) -> Mistake:
    files = dict(compiler)
    for only_path, old, new_lines in edits(block):
        # Any white space matches any other, so that one line can stand for several.
        pattern = re.compile(r"\s+".join(map(re.escape, old.split())))
        paths = [path for path in files if only_path in (None, path)]
        found = [(path, m) for path in paths for m in pattern.finditer(files[path].decode())]
        if len(found) != 1:
            raise CourseError(f"'{old}' must occur once, and occurs {len(found)} times")
        path, match = found[0]
        after = replace(match, new_lines)
        try:
            compile(after, path, "exec")
        except SyntaxError as error:
            raise CourseError(f"the mistake is not even Python: {error}") from None
        files[path] = after.encode()
    diffs = [
        dedent_diff(difference(compiler[path].decode(), data.decode(), context=1))
        for path, data in files.items()
        if data != compiler[path]
    ]
    if not diffs:
        raise CourseError("a mistake needs `replace:` and `with:`, and must change something")
    return Mistake(block.subject, files, f"\n{ELLIPSIS}\n".join(diffs), block.all("report"))


def edits(block: Block) -> list[tuple[str | None, str, list[str]]]:
    """For each `replace:`, the `in:` above it, its text, and the `with:` lines below it."""
    found: list[tuple[str | None, str, list[str]]] = []
    path = None
    for key, value in block.fields:
        if key == "in":
            path = value.strip()
        elif key == "replace":
            found.append((path, value.strip(), []))
        elif key == "with" and found:
            found[-1][2].append(value)
    return found


def replace(match: re.Match[str], new_lines: list[str]) -> str:
    """The whole text afterwards. New lines are indented like the line where the match starts."""
    text = match.string
    head, tail = text[: match.start()], text[match.end() :]
    line_start = head.rpartition("\n")[2]
    indent = line_start[: len(line_start) - len(line_start.lstrip())]
    new = f"\n{indent}".join(new_lines)
    if not new and line_start == indent and tail.startswith("\n"):  # a whole line goes
        head, tail = head.removesuffix(indent), tail[1:]
    return head + new + tail


def dedent_diff(diff: str) -> str:
    lines = diff.strip("\n").split("\n")
    bodies = [line[1:] for line in lines if line[1:] and line != ELLIPSIS]
    indent = min(len(body) - len(body.lstrip()) for body in bodies)
    return "\n".join(line if line == ELLIPSIS else line[:1] + line[1 + indent :] for line in lines)
