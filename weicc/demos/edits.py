"""Small changes to a program, stored in a form that is made to be read.

It is a diff without line numbers. After a few lines of description, each change is `@@ FILE`,
then lines marked ` ` (kept), `-` (removed) or `+` (added). What it keeps and removes must stand
in the file exactly once, so the rest of the file is free to change.
"""

from weicc.course.steps import Files


class EditError(Exception):
    """A change does not fit the file that it names."""


def apply_edits(files: Files, edits: bytes) -> Files:
    edited = dict(files)
    for change in edits.split(b"\n@@ ")[1:]:
        heading, *lines = change.splitlines()
        name = heading.decode()
        old, new = side(lines, b" -"), side(lines, b" +")
        text = b"\n" + edited.get(name, b"")
        if text.count(old) != 1:
            raise EditError(f"these lines are not in {name} exactly once:{old.decode().rstrip()}")
        edited[name] = text.replace(old, new)[1:]
    return edited


def side(lines: list[bytes], marks: bytes) -> bytes:
    """The lines with one of these marks, between line ends so that they match only whole lines."""
    return b"\n" + b"".join(line[1:] + b"\n" for line in lines if line[:1] in marks)
