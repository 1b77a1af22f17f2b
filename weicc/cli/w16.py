"""Building and running for --backend w16, which has its own assembler, linker and emulator."""

from __future__ import annotations

import io
import os

from weicc.cli import driver
from weicc.cli.errors import CommandError
from weicc.cli.parallel import map_inputs
from weicc.cli.programs import already_linked, program_name, starting
from weicc.cli.request import Input, Request
from weicc.machine.run import Outcome, host_stream
from weicc.w16 import IMAGE_MAGIC
from weicc.w16.assembler import Unit, assemble
from weicc.w16.console import Console
from weicc.w16.emulator import Emulator
from weicc.w16.image import Image

# Assembling takes so little time that an object file is just assembly that is known to be sound.
OBJECT_HEADING = b"; a w16 object file\n"


def assembly_of(program: Input, request: Request) -> str:
    if program.kind not in ("assembly", "object"):
        return driver.translate(program, request)
    data = program.read()
    if program.kind == "object" and not data.startswith(OBJECT_HEADING):
        raise CommandError(f"'{program.name}' was not compiled with --backend w16")
    return driver.decode(data)


def to_unit(program: Input, text: str) -> Unit:
    is_own_text = program.kind.startswith("assembly")
    return driver.use_tool(assemble, text, program.name, names_lines=is_own_text)


def object_bytes(program: Input, request: Request) -> bytes:
    to_unit(program, text := assembly_of(program, request))
    return OBJECT_HEADING + text.encode("utf-8", "surrogateescape")


def build_image(request: Request) -> Image:
    from weicc.w16.library import Library
    from weicc.w16.linker import link

    driver.refuse_unknown_kinds(request)
    driver.refuse_options_for_the_host(request)
    for each in [*request.inputs, *request.find_libraries()]:
        if each.kind == "archive":
            raise CommandError(f"w16's linker takes no archives, and '{each.name}' is one")
    texts = map_inputs(assembly_of, request.inputs, request)
    return driver.use_tool(link, list(map(to_unit, request.inputs, texts)), Library())


def run(request: Request, arguments: list[str]) -> Outcome:
    data = already_linked(request, IMAGE_MAGIC)
    name = request.inputs[0].name if data else program_name(request)
    source, output, errors = (host_stream(fd) or io.BytesIO() for fd in range(3))
    kind = Emulator
    if request.trace:
        from weicc.w16.trace import Tracer as kind
    with starting(name):
        image = Image.from_bytes(data) if data else build_image(request)
        console = Console(source, output, errors, request.timeout)
        return kind(image, [os.fsencode(each) for each in (name, *arguments)], console).run()
