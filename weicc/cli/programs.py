"""What the commands that run a program share: finding it, naming it and starting it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from weicc.cli import driver
from weicc.cli.errors import CommandError
from weicc.cli.request import ELF_MAGIC, Request, split_arguments


def read_command_line(arguments: list[str]) -> tuple[Request, list[str]]:
    """What to build, and the program's own arguments."""
    own, given = split_arguments(arguments)
    request = Request(["-g1", *own])  # so that a fault can name its line
    if request.output:
        raise CommandError("a run writes nothing, so leave out -o")
    refuse_other_work(request)
    for each in request.inputs[1:]:
        is_data = each.kind == "other" and not each.other_language and request.host_command is None
        if is_data:
            raise CommandError(f"cannot build '{each.name}'; a program's arguments go after '--'")
    return request, given


def refuse_other_work(request: Request) -> None:
    if request.stops_early or request.dependencies or request.queries:
        raise CommandError(
            "this command builds a whole program, so leave out -c, -S, -E, --emit, -fsyntax-only, "
            "-M and its kin, and questions such as -dumpmachine"
        )
    if not request.inputs:
        raise CommandError("nothing to run: give a file, or a one-liner such as '5+20-4'")


def program_name(request: Request) -> str:
    """What a program that is built in memory sees as argv[0]."""
    return request.inputs[0].stem if request.inputs[0].is_file else "a.out"


def already_linked(request: Request, magic: bytes) -> bytes | None:
    """The contents of the input, if it is an executable of the kind that starts with `magic`."""
    first = request.inputs[0]
    if first.kind != "other" or not (data := first.read()).startswith(magic):
        return None
    if len(request.inputs) > 1:
        raise CommandError(f"'{first.name}' is already linked; its arguments go after '--'")
    return data


def load_or_build(request: Request) -> tuple[bytes, str]:
    """An x86-64 executable, and the name that it sees as argv[0]."""
    if executable := already_linked(request, ELF_MAGIC):
        return executable, request.inputs[0].name
    return driver.build_executable(request), program_name(request)


@contextmanager
def starting(name: str) -> Iterator[None]:
    from weicc.machine.loader import LoadError  # loads Unicorn, so not until the build is done

    try:
        yield
    except LoadError as error:
        raise CommandError(f"cannot run '{name}': {error}") from None
