"""Applying git-format patches to a set of files, so that the steps need no git.

The patches are made by git from the very files that they are applied to. So there is no
searching and no fuzz: a hunk fits where it says it does, or the series is broken.
"""

from __future__ import annotations


class PatchError(Exception):
    """A patch does not fit the files."""


def apply_patch(files: dict[str, bytes], patch: bytes) -> dict[str, bytes]:
    kept, written = dict(files), {}
    for old_path, new_path, hunks in sections(patch):
        if old_path and kept.pop(old_path, None) is None:
            raise PatchError(f"it changes {old_path}, which the steps before it do not make")
        data = apply_hunks(files[old_path] if old_path else b"", hunks, old_path or new_path)
        if new_path:
            written[new_path] = data
    if clashes := kept.keys() & written.keys():
        raise PatchError(f"it makes {min(clashes)}, which exists already")
    return dict(sorted((kept | written).items()))


def sections(patch: bytes) -> list[tuple[str, str, list[bytes]]]:
    """For each file: its path before and after (empty where it has none), and its hunks."""
    found = []
    for section in (b"\n" + patch.removesuffix(b"\n")).split(b"\ndiff --git a/")[1:]:
        header, *hunks = section.split(b"\n@@ -")
        old_path, _, new_path = header.partition(b"\n")[0].decode().partition(" b/")
        for path in (old_path, new_path):
            if not path.startswith("compiler/") or ".." in path.split("/"):
                raise PatchError(f"{path} is not under compiler/")
        if b"\nnew file mode" in header:
            old_path = ""
        if b"\ndeleted file mode" in header:
            new_path = ""
        found.append((old_path, new_path, [hunk + b"\n" for hunk in hunks]))
    return found


def apply_hunks(data: bytes, hunks: list[bytes], path: str) -> bytes:
    old_lines = data.splitlines(keepends=True)
    result: list[bytes] = []
    position = 0
    for hunk in hunks:
        lines = hunk_lines(hunk)
        expected = [text for sign, text in lines if sign != b"+"]
        first_line = int(hunk.split()[0].split(b",")[0])
        start = first_line - 1 if expected else first_line  # an insertion names the line above
        if old_lines[start : start + len(expected)] != expected:
            raise PatchError(f"it does not fit {path} at line {first_line}")
        result += old_lines[position:start]
        result += [text for sign, text in lines if sign != b"-"]
        position = start + len(expected)
    return b"".join(result + old_lines[position:])


def hunk_lines(hunk: bytes) -> list[tuple[bytes, bytes]]:
    """Each line of a hunk as its sign (a space, + or -) and its text."""
    lines: list[tuple[bytes, bytes]] = []
    for line in hunk.splitlines(keepends=True)[1:]:
        if line.startswith(b"\\"):  # "\ No newline at end of file"
            lines[-1] = (lines[-1][0], lines[-1][1].removesuffix(b"\n"))
        else:
            lines.append((line[:1], line[1:]))
    return lines


def count_changes(patch: bytes) -> tuple[int, int]:
    """How many lines the patch adds, and how many it removes."""
    signs = [sign for *_, hunks in sections(patch) for h in hunks for sign, _ in hunk_lines(h)]
    return signs.count(b"+"), signs.count(b"-")
