"""`weicc explain [OPTION...] PROGRAM... [-- ARG...]`: a page with every stage, and the run."""

from __future__ import annotations

import sys

from weicc.cli import driver
from weicc.cli.errors import CommandError
from weicc.cli.outputs import check_output, write_output
from weicc.cli.programs import program_name
from weicc.cli.request import Input, Request, split_arguments
from weicc.cli.watching import build_watched, length_of_replay
from weicc.explain.explanation import Explanation
from weicc.machine.loader import LoadError


def main(arguments: list[str]) -> int:
    driver.collect_garbage_rarely()
    own, given = split_arguments(arguments)
    request = Request(own)
    if request.output:
        check_output(request.output, "a page", request)
    explanation = explain(request, given)

    from weicc.explain.page import render_page

    page = render_page(explanation).encode()
    sys.stderr.write(explanation.warnings)
    if explanation.error or explanation.obstacle:
        print(explanation.error or explanation.obstacle, file=sys.stderr)
    if request.output:
        write_output(request.output, page)
    else:
        open_in_browser(page)
    return 1 if explanation.error else 0


def explanation_from_arguments(arguments: list[str]) -> Explanation:
    """What `weicc explain ARGUMENTS...` would show, such as `["--step", "16", "fib.c"]`."""
    own, given = split_arguments(arguments)
    return explain(Request(own), given)


def page_from_arguments(arguments: list[str]) -> str:
    """The same as HTML."""
    from weicc.explain.page import render_page

    return render_page(explanation_from_arguments(arguments))


def open_in_browser(page: bytes) -> None:
    import tempfile
    import webbrowser
    from pathlib import Path

    descriptor, path = tempfile.mkstemp(".html", "weicc-")  # Only its owner can read it.
    with open(descriptor, "wb") as file:
        file.write(page)
    print(path, flush=True)
    webbrowser.open(Path(path).as_uri())


def explain(request: Request, given: list[str]) -> Explanation:
    if request.trace:
        raise CommandError("--trace is an option of 'weicc run'")
    length = length_of_replay(request)
    stdin = Input("other", request.replay["--input"]).read() if "--input" in request.replay else b""
    explanation = build_watched(request, "'weicc explain'")
    if not (explanation.error or explanation.obstacle):
        try:
            explanation.record([program_name(request), *given], stdin, length, request.timeout)
        except LoadError as error:
            explanation.obstacle = f"weicc: error: cannot run it: {error}"
    return explanation
