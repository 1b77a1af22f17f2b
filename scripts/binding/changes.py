"""A step's patch as HTML: a fold for each file, highlighted and with line numbers."""

from collections.abc import Iterator
from functools import cache
from html import escape

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_for_filename

from weicc.course.patches import hunk_lines, sections
from weicc.course.steps import Files


def render_patch(patch: bytes, before: Files, after: Files) -> str:
    return "\n".join(render_file(*section, before, after) for section in sections(patch))


def render_file(old: str, new: str, hunks: list[bytes], before: Files, after: Files) -> str:
    sides = highlighted(old, before.get(old, b"")), highlighted(new, after.get(new, b""))
    signs = [sign for hunk in hunks for sign, _ in hunk_lines(hunk)]
    note = "new" if not old else "removed" if not new else f"was {old}" if old != new else ""
    code = "".join(f"<pre>{''.join(render_hunk(hunk, *sides))}</pre>" for hunk in hunks)
    return (
        '<details class="change"><summary>'
        f"<span><ins>+{signs.count(b'+')}</ins> <del>−{signs.count(b'-')}</del></span>"
        f"<code>{escape(new or old)}</code> <i>{escape(note)}</i></summary>"
        f'<div class="highlight"><div>{code}</div></div></details>'
    )


def render_hunk(hunk: bytes, old_lines: list[str], new_lines: list[str]) -> Iterator[str]:
    """A hunk starts as in `12,3 +14,5 @@`. A removed line has no number."""
    old, new = (int(each.split(b",")[0]) for each in hunk.split()[:2])
    for sign, _ in hunk_lines(hunk):
        if sign == b"-":
            yield f"<del>{old_lines[old - 1]}\n</del>"
        else:
            tag = "ins" if sign == b"+" else "span"
            yield f'<{tag} data-line="{new}">{new_lines[new - 1]}\n</{tag}>'
        old += sign != b"+"
        new += sign != b"-"


@cache
def highlighted(path: str, data: bytes) -> list[str]:
    """Whole files are highlighted, because a hunk may begin inside a docstring."""
    if not data:
        return []
    lexer = get_lexer_for_filename(path, stripnl=False)
    return highlight(data.decode(), lexer, HtmlFormatter(nowrap=True)).split("\n")
