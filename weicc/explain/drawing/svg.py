"""A drawing is a heap of pieces, each with its bounds, so that the page can show only those in
view. A piece measures from its own top left corner, so the many that look alike have the same
text. Colours and fonts are left to web/drawing.css."""

from __future__ import annotations

import html
from dataclasses import dataclass, field
from importlib.resources import files

CHARACTER = 7.25  # the width of one, in the drawings' 12-pixel type
SMALL_CHARACTER = 6.05
MARGIN = 10

Bounds = tuple[int, int, int, int]  # left, top, width and height


@dataclass
class Piece:
    left: int
    top: int
    right: int
    bottom: int
    svg: str
    item: str  # what it stands for, such as "node 12", or nothing


@dataclass
class Drawing:
    pieces: list[Piece] = field(default_factory=list)
    width: int = 0
    height: int = 0

    def add(self, bounds: Bounds, svg: str, item: str = "") -> None:
        left, top, width, height = bounds
        piece = Piece(left, top, left + width, top + height, svg, item)
        self.pieces.append(piece)
        self.width = max(self.width, piece.right + MARGIN)
        self.height = max(self.height, piece.bottom + MARGIN)

    def standalone(self) -> str:
        """A whole SVG file, which follows the reader's light or dark setting."""
        size = f"width='{self.width}' height='{self.height}'"
        style = web_file("colours.css") + web_file("drawing.css")
        return (
            f"<svg xmlns='http://www.w3.org/2000/svg' class='drawing' {size}"
            f" viewBox='0 0 {self.width} {self.height}'>\n<style>\n{style}</style>\n"
            f"<rect class='paper' {size} rx='6'/>\n"
            + "".join(
                f"<g transform='translate({p.left} {p.top})'>{p.svg}</g>\n" for p in self.pieces
            )
            + "</svg>\n"
        )


def web_file(name: str) -> str:
    return files("weicc.explain").joinpath("web", name).read_text("utf-8")


def escape(content: str) -> str:
    """Users' text stays text, and XML has no way to hold a control character."""
    return html.escape("".join(c if c.isprintable() else "?" for c in content), quote=False)


def clip(content: str, most: int) -> str:
    return content if len(content) <= most else content[: most - 1] + "…"


def text(x: float, y: float, content: str, style: str = "") -> str:
    return f"<text{styled(style)} x='{x:.0f}' y='{y:.0f}'>{escape(content)}</text>"


def box(width: int, height: int, style: str = "", left: int = 0) -> str:
    place = f" x='{left}'" if left else ""
    return f"<rect{styled(style)}{place} width='{width}' height='{height}'/>"


def path(moves: str, style: str = "") -> str:
    return f"<path{styled(style)} d='{moves}'/>"


def group(style: str, *parts: str) -> str:
    return f"<g{styled(style)}>{''.join(parts)}</g>"


def styled(style: str) -> str:
    return f" class='{style}'" if style else ""
