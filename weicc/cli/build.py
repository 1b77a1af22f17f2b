"""`weicc [OPTION...] FILE...`: compile and link, as `cc` does.

No output is written until every input has been built.
"""

from __future__ import annotations

import re
import sys

from weicc.cli import driver
from weicc.cli.errors import CommandError
from weicc.cli.outputs import STANDARD_OUTPUT, check_output, write_output
from weicc.cli.parallel import map_inputs
from weicc.cli.request import Input, Request

TEXT_SUFFIXES = {"ir": ".ir.py", "llvm": ".ll"}  # for -S; a plain .py may be someone's own


def main(arguments: list[str]) -> int:
    driver.collect_garbage_rarely()
    request = Request(arguments)
    if request.timeout is not None:
        raise CommandError("--timeout is an option of 'weicc run'")
    if request.trace:
        raise CommandError("--trace is an option of 'weicc run'")
    if request.replay:
        raise CommandError(f"{min(request.replay)} is an option of 'weicc explain'")
    driver.refuse_unknown_kinds(request)
    if request.is_verbose or request.queries:
        from weicc.cli.cc.queries import answer, describe

        if request.is_verbose:
            describe(request)
        for query in request.queries:
            print(answer(query, request))
        if request.queries or not request.link_line:
            return 0
    for path in rules_for_make(request):
        check_output(path, "rules for make", request)
    write_products(request)
    for path, rules in rules_for_make(request).items():
        write_output(path, rules)
    return 0


def rules_for_make(request: Request) -> dict[str, bytes]:
    return request.dependencies.files(request) if request.dependencies else {}


def write_products(request: Request) -> None:
    only_a_one_liner = [each.kind for each in request.inputs] == ["one-liner"]
    only_rules = request.dependencies and request.dependencies.replace_the_output
    if only_rules or request.stop_after == "-fsyntax-only":
        request.options.optimize = 0
        map_inputs(driver.translate, usable_inputs(request, "this check"), request)
    elif request.options.emit != "assembly":
        write_listing(request)
    elif request.stop_after == "-c":
        write_each(request, "an object file", ".o")
    elif request.stop_after == "-S" or (only_a_one_liner and request.output is None):
        write_each(request, "assembly", TEXT_SUFFIXES.get(request.options.backend, ".s"))
    else:
        write_executable(request)


def write_executable(request: Request) -> None:
    path = request.output or "a.out"
    check_output(path, "an executable", request)
    if request.options.backend == "w16":
        from weicc.cli.w16 import build_image

        write_output(path, build_image(request).to_bytes())
    elif request.host_command is None or path in STANDARD_OUTPUT:
        write_output(path, driver.build_executable(request), executable=True)
    else:
        driver.build_on_host(request, path)


def write_listing(request: Request) -> None:
    """-E and --emit: the text for all the inputs goes to one place."""
    product = "preprocessed text" if request.options.emit == "preprocessed" else "this listing"
    path = request.output or "-"
    check_output(path, product, request)
    text = b"".join(map_inputs(text_bytes, usable_inputs(request, product), request))
    if not request.has_line_markers:
        text = re.sub(rb'(?m)^(# \d+ ".*)?\n', b"", text)
    write_output(path, text)


def write_each(request: Request, product: str, suffix: str) -> None:
    """-S and -c: each input has an output of its own."""
    inputs = usable_inputs(request, product)
    if request.output and len(inputs) > 1:
        raise CommandError(
            f"{request.stop_after} makes a file for each input, so -o cannot be used"
        )
    paths = [request.output or default_output(each, suffix) for each in inputs]
    for index, path in enumerate(paths):
        check_output(path, product, request)
        if path in paths[:index]:
            first, second = inputs[paths.index(path)].name, inputs[index].name
            raise CommandError(f"'{first}' and '{second}' would both be written to '{path}'")
    contents = map_inputs(driver.object_bytes if suffix == ".o" else text_bytes, inputs, request)
    for path, data in zip(paths, contents, strict=True):
        write_output(path, data)


def default_output(program: Input, suffix: str) -> str:
    return "-" if suffix != ".o" and not program.is_file else program.stem + suffix


def usable_inputs(request: Request, product: str) -> list[Input]:
    """The inputs that are not already past the stage at which the build stops."""
    usable = []
    for each in request.inputs:
        if each.is_text and (each.kind != "assembly" or product == "an object file"):
            usable.append(each)
        else:
            print(f"weicc: warning: '{each.name}' is not used to make {product}", file=sys.stderr)
    if not usable:
        raise CommandError(f"there is no input to make {product} from")
    return usable


def text_bytes(program: Input, request: Request) -> bytes:
    return driver.translate(program, request).encode("utf-8", "surrogateescape")
