"""Reading the comments that say what goes in a lesson's fenced blocks and pictures.

    <!-- run: weicc --step 2 '1+2'
         from: main: -->
    ```console
    (what `refresh` writes)
    ```

A comment is one `key: value` to a line, and its first key says what kind of block follows.
"""

import re
import textwrap
from dataclasses import dataclass

from weicc.course.steps import CourseError

CUTS = {"from", "to", "until", "lines"}
KEYS = {
    "excerpt": CUTS | {"step", "explain"},
    "diff": CUTS,
    "run": CUTS | {"run", "mistake", "explain"},
    "mistake": {"in", "replace", "with", "report"},
    "file": {"explain"},
    "picture": {"of", "function", "node", "at", "depth"},
}

COMMENT = re.compile(r"^[ \t]*<!-- *(\w+:.*?)\s*-->[ \t]*\n", re.MULTILINE | re.DOTALL)
FENCE = re.compile(r"\n*```.*\n((?:.*\n)*?)```$", re.MULTILINE)
IMAGE = re.compile(r"\n*!\[[^]]+\]\(([\w-]+\.svg)\)$", re.MULTILINE)
NOT_PROSE = re.compile(r"(?ms)^ *```.*?^ *```|<!--.*?-->|^!\[[^]]*\]\(.*?\)|^</?details>.*?$")
ELLIPSIS = "..."


@dataclass
class Block:
    fields: list[tuple[str, str]]
    line: int
    start: int  # where the text between the fences, or a picture's file name, lies in the lesson
    end: int

    @property
    def kind(self) -> str:
        return self.fields[0][0]

    @property
    def subject(self) -> str:
        return self.fields[0][1].strip()

    def all(self, key: str) -> list[str]:
        return [value.strip() for name, value in self.fields if name == key]

    def get(self, key: str) -> str | None:
        return next(iter(self.all(key)), None)

    def cut(self, text: str) -> tuple[list[str], bool, bool]:
        """The lines asked for, and whether any were left out before them and after them."""
        lines = text.splitlines()
        start, end = 0, len(lines)
        if first := self.get("from"):
            start = find_line(lines, first, 0)
        if last := self.get("to"):
            end = find_line(lines, last, start + 1 if first else 0) + 1
        if following := self.get("until"):
            end = find_line(lines, following, start + 1)
        if count := self.get("lines"):
            end = min(end, start + int(count))
        kept = "\n".join(lines[start:end]).rstrip().splitlines()
        return kept, start > 0, end < len(lines)

    def cut_source(self, text: str) -> str:
        return textwrap.dedent("\n".join(self.cut(text)[0]))

    def cut_output(self, text: str) -> list[str]:
        kept, before, after = self.cut(text)
        return [ELLIPSIS] * before + kept + [ELLIPSIS] * after


def find_line(lines: list[str], text: str, start: int) -> int:
    for index in range(start, len(lines)):
        if text in lines[index]:
            return index
    shown = "\n".join(lines[start : start + 40])
    raise CourseError(f"no line contains '{text}' in:\n{shown}")


def read_blocks(lesson: str, name: str) -> list[Block]:
    blocks = []
    for comment in COMMENT.finditer(lesson):
        line = lesson.count("\n", 0, comment.start()) + 1
        pairs = (text.strip().partition(":") for text in comment[1].splitlines())
        fields = [(key, value.removeprefix(" ")) for key, _, value in pairs]
        kind = fields[0][0]
        if kind not in KEYS:
            raise CourseError(f"{name}:{line}: '{kind}' is not one of {', '.join(KEYS)}")
        if unknown := [key for key, _ in fields[1:] if key not in KEYS[kind]]:
            raise CourseError(f"{name}:{line}: '{unknown[0]}' does not go with '{kind}'")
        body = (IMAGE if kind == "picture" else FENCE).match(lesson, comment.end())
        if not body:
            what = "![description](name.svg)" if kind == "picture" else "an unindented fenced block"
            raise CourseError(f"{name}:{line}: {what} must follow this")
        blocks.append(Block(fields, line, *body.span(1)))
    return blocks


def count_words(lesson: str) -> int:
    """The length of the prose: no fenced blocks, pictures, comments or bare punctuation."""
    prose = NOT_PROSE.sub("", lesson)
    return sum(any(map(str.isalnum, word)) for word in prose.split())
