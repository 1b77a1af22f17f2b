"""An Explanation as one HTML file, which needs nothing else and may fetch nothing.

Everything that a user wrote reaches the page as JSON, and the scripts show it as text. A table is
sent as an object of columns, which is far shorter than a list of objects.
"""

from __future__ import annotations

import base64
import codecs
import hashlib
import json
from collections.abc import Hashable, Sequence
from dataclasses import asdict
from functools import cache
from string import Template

from .drawing import stack
from .drawing.graph import draw_graphs
from .drawing.svg import Drawing, clip, escape, web_file
from .drawing.tree import draw_trees
from .explanation import Explanation, Recording
from .frames import Row, View

LONGEST_INSTRUCTION = 15
STYLES = "colours page listings drawing".split()
SCRIPTS = "basics links panels listings passes machine replay pointing notices page".split()


def render_page(explanation: Explanation) -> str:
    script = "\n".join(['"use strict";', *(web_file(f"{name}.js") for name in SCRIPTS)])
    forest, flow = explanation.forest, explanation.flow
    drawings = {
        "tree": drawing_data(draw_trees(forest.nodes, forest.roots)),
        "graph": drawing_data(draw_graphs(flow, flow.graphs)),
    }
    return Template(web_file("page.html")).substitute(
        title=escape(clip(explanation.title, 80)),
        style="\n".join(web_file(f"{name}.css") for name in STYLES),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=as_json(page_data(explanation)).replace("<", "\\u003c"),
        drawings=as_json(drawings),  # Every "<" in these is our own: the rest are "&lt;" already.
        blank_title=stack.title_shapes(""),
        blank_row=stack.row_shapes(("", "", "", "", ""), ""),
        stack_sizes=f"data-row='{stack.ROW}' data-gap='{stack.GAP}'"
        f" data-width='{stack.LEFT + stack.WIDTH + stack.GAP}'",
    )


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def table(items: Sequence[object], fields: str) -> dict[str, list[object]]:
    return {field: [getattr(item, field) for item in items] for field in fields.split()}


def drawing_data(drawing: Drawing) -> dict[str, object]:
    pool, pieces = Pool(), table(drawing.pieces, "left top right bottom item")
    pieces["look"] = [pool.add(piece.svg) for piece in drawing.pieces]
    return {"width": drawing.width, "height": drawing.height, "looks": list(pool.items), **pieces}


def page_data(explanation: Explanation) -> dict[str, object]:
    sources, forest, flow = explanation.sources, explanation.forest, explanation.flow
    assembly = explanation.listing.lines
    return {
        "title": explanation.title,
        "options": explanation.options,
        "warnings": explanation.warnings,
        "error": explanation.error,
        "obstacle": explanation.obstacle,
        "messages": list(map(asdict, sources.messages)),
        "lines": table(sources.lines, "file number pieces"),
        "tokens": table(sources.tokens, "text kind line first_word last_word"),
        "meanings": forest.meanings,
        "owners": forest.owners,
        "header_tokens": sources.header_tokens,
        "macros": list(map(asdict, sources.macros)),
        "nodes": table(forest.nodes, "heading parent end first_token last_token variable"),
        "ir": table(flow.instructions, "text node result"),
        "values": table(flow.values, "name home variable users"),
        "bars": table(flow.bars, "value"),
        "histories": [
            vars(each) | {"changes": list(map(vars, each.changes))}
            for each in explanation.histories
        ],
        "assembly": table(assembly, "text file number instruction node line address")
        | {
            "code": [shown_bytes(line.code) for line in assembly],
            "size": [len(line.code) for line in assembly],
        },
        "run": explanation.recording and run_data(explanation.recording),
    }


def shown_bytes(code: bytes) -> str:
    """What is longer than any instruction is padding, or a table."""
    return code.hex(" ") if len(code) <= LONGEST_INSTRUCTION else f"{len(code)} bytes"


class Pool:
    """Sends each thing only once. Most of a stack is the same from one moment to the next."""

    def __init__(self) -> None:
        self.items: dict[Hashable, int] = {}
        self.view = cache(self.add_view)
        self.rows = cache(self.add_rows)
        self.row = cache(self.add_row)

    def add(self, item: Hashable) -> int:
        return self.items.setdefault(item, len(self.items))

    def add_stack(self, frames: tuple[View, ...]) -> int:
        return self.add(tuple(map(self.view, frames)))

    def add_view(self, view: View) -> int:
        title = self.add(clip(view.title, stack.LONGEST_TITLE))
        return self.add((title, self.rows(view.registers), self.rows(view.memory)))

    def add_rows(self, rows: tuple[Row, ...]) -> int:
        return self.add(tuple(map(self.row, rows)))

    def add_row(self, row: Row) -> int:
        return self.add((self.add(row.address), *map(self.add, stack.cells_of(row))))


def run_data(recording: Recording) -> dict[str, object]:
    pool, moments = Pool(), recording.moments
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    ends = [*recording.printed, len(recording.output)]
    chunks = [decoder.decode(recording.output[a:b]) for a, b in zip([0, *ends], ends, strict=False)]
    chunks[-1] += decoder.decode(b"", final=True)
    return {
        **table(moments, "line depth"),
        "changes": [pool.add(tuple(map(pool.add, each.changes.items()))) for each in moments],
        "results": {at: each.result for at, each in enumerate(moments) if each.result},
        "stored": [pool.add(tuple(map(pool.row, each.stored))) for each in moments],
        "stack": [pool.add_stack(each.frames) for each in moments],
        "pool": list(pool.items),
        "output": {at: chunk for at, chunk in enumerate(chunks) if chunk},
        "outcome": asdict(recording.outcome),
    }
