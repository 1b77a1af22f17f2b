"""What Sphinx is given: the project's own Markdown, and the pages and links that a book adds.

Every page keeps its place in the project, so no link needs rewriting. A link to `let.py`, or to a
folder, works because there is a page called `let.py.md`, or one named after the folder.
"""

import html
import posixpath
import re
import shlex
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from pygments.lexers import find_lexer_class_for_filename

from binding.changes import render_patch
from upkeep.examples import main_example
from weicc.course.steps import LESSON, Course, Files, Step, read_bytes, read_tree
from weicc.explain.page import render_page

EXPLAINED = "explained.html"
PICTURES = (".svg", ".png")
ASIDE = "---\norphan: true\nno-search: true\nhide-toc: true\n---\n"  # not in the contents


class Manuscript:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.root = Path(course.root)
        self.sources: Files = {}  # for Sphinx
        self.explained: Files = {}  # whole pages, which go into the site as they are
        self.compilers = dict(course.states())
        readme = self.read("README.md")
        paths = [*sorted(self.root.glob("docs/*.md")), *self.root.glob("CHANGELOG.md")]
        manual = [path.relative_to(self.root).as_posix() for path in paths]
        manual.sort(key=lambda name: readme.rfind(f"]({name}) |") % len(readme))  # as in its table
        for name in manual:
            self.add(name, self.read(name))
        course_pages = ["Introduction <steps/README>", *self.add_course()]
        self.add(
            "README.md", readme + contents(course_pages, "The course") + contents(manual, "Manual")
        )

    def read(self, name: str) -> str:
        return (self.root / name).read_text("utf-8")

    def add(self, name: str, markdown: str) -> None:
        """With the files that it links to. Sphinx reports a link to one that is not there."""
        self.sources[name] = markdown.encode()
        for address in addresses_in(markdown):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), address))
            if not (target.endswith(".md") or target.startswith("..")):
                self.add_file(target)

    def add_file(self, name: str) -> None:
        path = self.root / name
        if path.is_dir():
            self.add(f"{name}.md", f"{ASIDE}# `{name}/`\n\n{file_list(read_tree(str(path)), path)}")
        elif path.is_file() and name.endswith(PICTURES):
            self.sources[name] = path.read_bytes()
        elif path.is_file():
            lexer = find_lexer_class_for_filename(name)
            code = fenced(self.read(name), lexer.aliases[0] if lexer else "text")
            self.sources[f"{name}.md"] = f"{ASIDE}# `{name}`\n{code}".encode()

    def add_course(self) -> list[str]:
        """Each part opens with its own section of steps/README.md. Returns those pages."""
        index = self.read("steps/README.md")
        self.add("steps/README.md", index)
        openings = []
        for number, (part, steps) in enumerate(self.course.parts().items(), 1):
            section = index.partition(f"\n### {part}\n")[2].partition("\n#")[0]
            lessons = contents([f"{step.name}/{LESSON}" for step in steps])
            openings.append(f"steps/part-{number}.md")
            self.add(openings[-1], f"---\nno-search: true\n---\n# {part}\n{section}{lessons}")
            for step in steps:
                self.add(step.lesson_name, self.chapter(step))
        return openings

    def chapter(self, step: Step) -> str:
        text = step.lesson
        if example := main_example(step):
            block, arguments, explanation = example
            self.explained[f"steps/{step.name}/{EXPLAINED}"] = render_page(explanation).encode()
            end = text.index("\n", block.end)
            text = text[:end] + explained_link(arguments) + text[end:]
        text = text.replace(f"# {step.title}\n", f"# {step.label}. {step.title}\n", 1)
        # MyST would run the lines of a picture's description together.
        text = re.sub(r"(?m)^!\[[^]]*", lambda found: found[0].replace("\n", " "), text)
        programs = [name for name in step.lesson_files() if not name.endswith((".md", *PICTURES))]
        if programs:
            text += (
                "\n## Beside this lesson\n\n" + ", ".join(f"[{p}]({p})" for p in programs) + "\n"
            )
        if step.has_patch:
            before = self.compilers.get(self.course.before(step) or step, {})
            change = render_patch(read_bytes(step.patch_path), before, self.compilers[step])
            text += f"\n## The whole change\n\nThis is `weicc diff {step.label}`, file by file.\n"
            text += fenced(f":class: no-search\n\n{change}\n", "{raw} html")
        return text


def addresses_in(markdown: str) -> list[str]:
    """The paths that its links and pictures have, other than those on the web."""
    tokens = MarkdownIt("commonmark").enable("table").parse(markdown)
    found = [each.attrs for token in tokens for each in token.children or [] if each.attrs]
    urls = [urlsplit(str(each.get("href") or each.get("src"))) for each in found]
    return [unquote(url.path) for url in urls if url.path and not url.scheme]


def file_list(files: Files, folder: Path) -> str:
    return "".join(f"- [`{name}`]({folder.name}/{name})\n" for name in files)


def explained_link(arguments: list[str]) -> str:
    command = html.escape(f"weicc explain {shlex.join(arguments)}")
    return (
        f'\n\n<p class="explained"><a href="{EXPLAINED}">See every stage of this example</a>'
        f" <code>{command}</code></p>\n"
    )


def contents(pages: list[str], caption: str = "") -> str:
    options = ":hidden:\n" + (f":caption: {caption}\n" if caption else "")
    return fenced(options + "\n" + "".join(f"{page}\n" for page in pages), "{toctree}")


def fenced(content: str, kind: str) -> str:
    """Longer than any fence that may be inside."""
    return f"\n````````{kind}\n{content.rstrip()}\n````````\n"
