"""Joins the stages: C to assembly, assembly to objects, objects to an executable.

Nothing here writes a file, and whatever goes wrong in the user's program is a `Failure`.
Each stage is imported when it is reached, so that printing assembly does not pay for a linker.
"""

from __future__ import annotations

import gc

from weicc.cli.errors import INTERNAL_ERROR, CommandError, Failure
from weicc.cli.parallel import map_inputs
from weicc.cli.request import KINDS, Input, Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import ParamSpec, TypeVar

    from weicc.compiler.source import Source
    from weicc.toolchain.archive import Archive
    from weicc.toolchain.objects import ObjectFile

    Given = ParamSpec("Given")
    Made = TypeVar("Made")

IDLE_FOR_OUR_LINKER = ("-static", "-no-pie", "-pthread", "-rdynamic", "-static-libgcc")


def executable_from_arguments(arguments: list[str]) -> bytes:
    """Build what `weicc ARGUMENTS...` would, such as `["-O2", "main.c", "helper.s"]`."""
    return build_executable(Request(arguments))


def executable_from_assembly(text: str, name: str) -> bytes:
    """Link assembly text with the bundled library. A fault will name a line of the text."""
    return link_objects([assemble_text(text, name, lines=True)])


def collect_garbage_rarely() -> None:
    """A compiler makes millions of small objects that live until their file is finished.

    By default Python searches them for cycles again and again, at a fifth of the total cost.
    """
    gc.set_threshold(20_000_000, 3)


def translate(program: Input, request: Request) -> str:
    """C text becomes assembly (or what -E or --emit asks for) here, and nowhere else."""
    if gc.get_count()[0] > 1_000_000:  # Between files, nearly all that it finds is garbage.
        gc.collect()
    if request.step is not None:
        from weicc.cli.step import translate_at_step

        return translate_at_step(request.step, program, request)
    from weicc.compiler.errors import CompileError, InternalError
    from weicc.compiler.options import UsageError
    from weicc.compiler.pipeline import compile_source

    try:
        source = read_source(program)
        source.headers = program.headers
        source.is_preprocessed = program.kind == "preprocessed"
        if program.kind == "assembly with macros":
            from weicc.cli.assembly_macros import preprocess_assembly

            return preprocess_assembly(source, request.options)
        return compile_source(source, request.options)
    except CompileError as error:
        raise Failure(str(error)) from None
    except UsageError as error:
        raise CommandError(str(error)) from None
    except InternalError as error:
        raise Failure(str(error), INTERNAL_ERROR) from None


def read_source(program: Input) -> Source:
    from weicc.compiler.source import Source

    if program.kind == "one-liner":
        return Source.one_liner(decode(program.read()))
    return Source.decode(program.name, program.read())


def to_object(program: Input, request: Request) -> ObjectFile:
    if request.options.backend == "ir":
        raise CommandError("--backend ir makes no machine code: use it with 'weicc run', or -S")
    text = decode(program.read()) if program.kind == "assembly" else translate(program, request)
    if request.options.backend == "llvm" and not program.kind.startswith("assembly"):
        from weicc.llvm.objects import make_object

        return use_tool(make_object, text, program.name, request.options.optimize)
    if request.step is not None and program.kind != "assembly":
        # Until a step has -g, a fault can only name a line of its assembly.
        which = f"{program.name} at " if len(request.inputs) > 1 else ""
        name = f"<assembly of {which}step {request.step}>"
        return assemble_text(text, name, request.options.debug > 0)
    lines = request.options.debug > 0 and program.kind.startswith("assembly")
    return assemble_text(text, program.name, lines)


def use_tool(tool: Callable[Given, Made], *arguments: Given.args, **named: Given.kwargs) -> Made:
    """Call an assembler, a linker or the like. What it refuses is the user's to mend."""
    from weicc.toolchain.errors import ToolchainError

    try:
        return tool(*arguments, **named)
    except ToolchainError as error:
        raise Failure(str(error)) from None


def assemble_text(text: str, name: str, lines: bool) -> ObjectFile:
    from weicc.toolchain.assembler import assemble

    return use_tool(assemble, text, name, lines)


def object_bytes(program: Input, request: Request) -> bytes:
    if request.options.backend == "w16":
        from weicc.cli import w16

        return w16.object_bytes(program, request)
    from weicc.toolchain.elf import write_object

    return write_object(to_object(program, request))


def build_on_host(request: Request, path: str) -> None:
    from weicc.cli.cc.host import link_on_host

    texts = [each for each in request.inputs if each.is_text]
    objects = dict(zip(texts, map_inputs(object_bytes, texts, request), strict=True))
    link_on_host(request, objects, path)


def build_executable(request: Request) -> bytes:
    """A static executable, in memory."""
    refuse_unknown_kinds(request)
    if request.host_command is not None:
        from tempfile import TemporaryDirectory

        request.link_line.append("-static")
        with TemporaryDirectory(prefix="weicc-") as scratch:
            build_on_host(request, f"{scratch}/a.out")
            return Input("other", f"{scratch}/a.out").read()
    refuse_options_for_the_host(request)
    texts = [each for each in request.inputs if each.is_text]
    built = dict(zip(texts, map_inputs(to_object, texts, request), strict=True))
    return link_inputs(request, built)


def link_inputs(request: Request, built: dict[Input, ObjectFile]) -> bytes:
    """`built` has an object for each input that was text."""
    archives = [each for each in request.inputs if each.kind == "archive"]
    archives += request.find_libraries()
    parts = [built.get(each, each) for each in request.inputs if each.kind != "archive"]
    return link_objects(parts, archives)


def link_objects(parts: Sequence[ObjectFile | Input], archives: Sequence[Input] = ()) -> bytes:
    from weicc.libc.library import Library
    from weicc.toolchain.linker import link

    objects = [read_object_file(each) if isinstance(each, Input) else each for each in parts]
    return use_tool(link, objects, [*map(read_archive, archives), Library()])


def read_object_file(file: Input) -> ObjectFile:
    from weicc.toolchain.elf import read_object

    return use_tool(read_object, file.read(), file.name)


def read_archive(file: Input) -> Archive:
    from weicc.toolchain.archive import Archive

    return use_tool(Archive, file.read(), file.name)


def refuse_options_for_the_host(request: Request) -> None:
    for word in request.link_line:
        if isinstance(word, str) and not (word in IDLE_FOR_OUR_LINKER or word[:2] in ("-l", "-L")):
            raise CommandError(f"'{word}' is for the host's linker, so it needs --system")


def refuse_unknown_kinds(request: Request) -> None:
    for each in request.inputs:
        if each.kind == "header" and request.options.emit == "assembly":
            raise CommandError(f"'{each.name}' is a header: #include it, and name only .c files")
        if language := each.other_language:
            raise CommandError(
                f"the name '{each.name}' means {language}, and weicc compiles only C; "
                "if it is C, end its name in .c, or put '-x c' before it"
            )
        # The host's linker also takes shared libraries and scripts, under any name.
        if each.kind == "other" and request.host_command is None:
            known = " ".join(suffix for suffix in KINDS if suffix != ".h")
            raise CommandError(f"cannot compile '{each.name}': the name must end in one of {known}")


def decode(data: bytes) -> str:
    return data.decode("utf-8-sig", "surrogateescape")
