"""Sphinx's settings for the book."""

from pathlib import Path
from typing import Any

from pygments.lexer import RegexLexer
from pygments.token import Comment, Generic, Name, Text
from sphinx.application import Sphinx

project = html_title = "weicc"
root_doc = "README"
extensions = ["myst_parser"]
myst_heading_anchors = 6  # the same anchors as on a git host
smartquotes = False  # They would make a dash of the "--" in an option.
suppress_warnings = ["misc.highlighting_failure"]  # An excerpt may start in the middle of anything.

html_theme = "furo"
html_static_path = ["book.css"]
html_css_files = ["book.css"]
html_search_scorer = str(Path(__file__).with_name("scorer.js"))
html_copy_source = html_use_index = html_show_copyright = False
pygments_style, pygments_dark_style = "a11y-light", "github-dark"


class SessionLexer(RegexLexer):
    """Pygments' own would take the % that starts a line of IR for a prompt."""

    tokens = {
        "root": [
            (r"^\$ ", Generic.Prompt),
            (r"(?<=^\$ ).+?(?=  # |$)", Generic.Strong),
            (r"(\.\.\.|\[exit code \d+\]|  # .*)\n", Comment),
            (r"[\w.]+:\n", Name.Function),
            (r".*\n", Text),
        ]
    }


def shorten_contents(_: Sphinx, page: str, template: str, context: Any, tree: object) -> None:
    """Hundreds of source files have a page. Listing every lesson beside each one is slow."""
    if "orphan" in (context.get("meta") or {}):
        toctree = context["toctree"]
        context["toctree"] = lambda **options: toctree(**options | {"maxdepth": 1})


def setup(app: Sphinx) -> None:
    app.add_lexer("console", SessionLexer)
    app.connect("html-page-context", shorten_contents, priority=0)
