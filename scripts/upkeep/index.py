"""The tables of steps in steps/README.md.

Each `###` heading there names a part, and is followed by a table. The numbers and titles in it
come from the lessons; the last column is written in place, and is kept.
"""

import re

from weicc.course.steps import LESSON, Course, read_text

HEADER = "| Step | Lesson | What it brings |\n|---:|---|---|\n"
ROW = re.compile(r"^\|.*\]\(\w+-([^/]+)/README\.md\) \|(.*)\|$", re.MULTILINE)
TABLE = re.compile(r"(?:^\|.*\n)+", re.MULTILINE)


def refreshed_index(course: Course) -> str:
    text = read_text(course.index_path)
    notes = {title: note.strip() for title, note in ROW.findall(text)}
    introduction, *sections = text.split("\n### ")
    parts = course.parts()
    for place, section in enumerate(sections):
        if table := TABLE.search(section):
            rows = [
                f"| {step.label} | [{step.title}]({step.name}/{LESSON}) "
                f"| {notes.get(step.name.partition('-')[2], '')} |\n"
                for step in parts.get(section.partition("\n")[0], [])
            ]
            head, tail = section[: table.start()], section[table.end() :]
            sections[place] = head + HEADER + "".join(rows) + tail
    return "\n### ".join([introduction, *sections])
