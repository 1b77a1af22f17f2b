"""The compiler on its own: python -m compiler [OPTION...] PROGRAM"""

import sys

from .errors import CompileError, InternalError
from .options import Options, UsageError
from .pipeline import compile_source
from .source import Source


def read_arguments(arguments: list[str]) -> tuple[Source, Options]:
    options = Options()
    rest = iter(arguments)
    programs = [argument for argument in rest if not options.take(argument, rest)]
    if len(programs) != 1:
        raise UsageError("usage: python -m compiler [OPTION...] PROGRAM")
    if programs[0].endswith(".c"):
        return Source.read(programs[0]), options
    return Source.one_liner(programs[0]), options


def main(arguments: list[str]) -> int:
    try:
        output = compile_source(*read_arguments(arguments))
    except (CompileError, UsageError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except InternalError as error:
        print(error, file=sys.stderr)
        return 70  # Not 1, which would say that the program is wrong.
    sys.stdout.buffer.write(output.encode("utf-8", "surrogateescape"))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
