"""The whole compiler, a line a stage."""

from __future__ import annotations

import sys

from .errors import CompileError, InternalError, Reporter, quote
from .headers import header_declaring
from .ir.division import divide_by_multiplying
from .ir.flow import tidy
from .lexer import Token, format_tokens, tokens_around
from .lower.unit import lower
from .model import MACHINE
from .options import Options, UsageError
from .parser.unit import parse
from .preprocessor.directives import preprocess
from .source import ONE_LINER, Source
from .x86.unit import generate

# Recursive code here avoids generators: a call that passes through C uses up the host's stack.
DEEPEST_RECURSION = 250_000  # The stages recurse as deeply as the program nests.
ALREADY_INCLUDED = "is included too late, or has this name only with another -std= or _GNU_SOURCE"


def run_stages(source: Source, options: Options, headers: list[str]) -> str:
    report = Reporter(options)
    tokens = preprocess(source, report, headers)
    if options.emit == "preprocessed":
        from .preprocessor.printer import format_macros, format_preprocessed

        return format_macros(source.macros) if options.lists_macros else format_preprocessed(tokens)
    if options.emit == "tokens":
        return format_tokens(tokens)

    unit = parse(tokens, report)
    if options.emit == "tree":
        from .tree_printer import format_tree

        return format_tree(unit)

    # A one-liner is there to be looked at, so its arithmetic is left as it was written.
    module = lower(unit, report, folds_arithmetic=source.name != ONE_LINER)
    if report.suspicions:
        from .suspicions import deliver

        deliver(report, tokens)
    module.name = tokens[-1].position()[0]
    for function in module.functions:
        tidy(function)
    if options.optimize and options.backend != "llvm":  # LLVM has an optimiser of its own.
        from .optimizer.passes import optimize

        optimize(module, options)
    elif options.backend == "x86":
        for function in module.functions:
            divide_by_multiplying(function)
    if options.verify:
        from .ir.verifier import verify

        verify(module)
    if options.emit == "ir":
        from .ir.printer import format_module

        return format_module(module)

    if options.backend == "ir":
        from .interpreter.unit import translate

        return translate(module)
    if options.backend == "llvm":
        from .llvm.unit import write_module

        return write_module(module, options)
    if options.backend == "w16":
        from .w16.unit import generate_w16

        return generate_w16(module, options)
    return generate(module, options)


def compile_source(source: Source, options: Options) -> str:
    if options.backend == "w16" and MACHINE != "w16":
        from . import ip16

        return ip16.compile_source(source, options)
    sys.setrecursionlimit(max(sys.getrecursionlimit(), DEEPEST_RECURSION))
    try:
        return compile_finding_headers(source, options)
    except (CompileError, UsageError):
        raise
    except RecursionError as error:
        token = nearby_token(error, source)
        raise CompileError("the program is nested too deeply here", token) from None
    except Exception as error:
        raise internal_error(error, nearby_token(error, source)) from None


def compile_finding_headers(source: Source, options: Options) -> str:
    """If a standard header declares a missing name, a one-liner gets it and a file gets a hint."""
    headers: list[str] = []
    while True:
        try:
            return run_stages(source, options, headers)
        except CompileError as error:
            header = header_declaring(error.unknown_name, options.system_folders)
            if header and source.name == ONE_LINER and header not in headers:
                headers.append(header)
                continue
            for each in [error, *error.later]:
                if header := header_declaring(each.unknown_name, options.system_folders):
                    each.hint = f"add '#include <{header}>', which declares '{each.unknown_name}'"
                    if any(path.endswith(f"include/{header}") for path in source.headers):
                        each.hint = f"<{header}> {ALREADY_INCLUDED}"
            raise


def internal_error(error: Exception, token: Token) -> InternalError:
    """What someone who mends the compiler needs: where it was in the program, and in itself."""
    from traceback import format_exception

    where = quote("internal error", "this is a fault in weicc", token)
    tokens = " ".join(tokens_around(token))
    traceback = "".join(format_exception(error, limit=-20))
    return InternalError(f"{where}\ntokens around it: {tokens}\n{traceback}")


def nearby_token(error: BaseException, source: Source) -> Token:
    """The last token that a stage had in hand before it failed."""
    from traceback import walk_tb

    for frame, _ in reversed(list(walk_tb(error.__traceback__))):
        for value in frame.f_locals.values():
            token = getattr(value, "token", value)
            if isinstance(token, Token):
                return token.root()
    return Token("end", "", source, 0)
