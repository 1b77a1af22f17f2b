"""Building a program while the spy watches, for `weicc explain` and `weicc run --trace`."""

from __future__ import annotations

import contextlib
import io

from weicc.cli import driver
from weicc.cli.errors import CommandError, Failure
from weicc.cli.programs import refuse_other_work
from weicc.cli.request import Input, Request
from weicc.explain.explanation import Explanation
from weicc.explain.sightings import Sightings
from weicc.explain.spy import MOST_TOKENS, Spy, TooLong
from weicc.toolchain.objects import UNDEFINED, WEAK, ObjectFile

USUAL_LENGTH, GREATEST_LENGTH = 10_000, 200_000  # of a replay, in instructions


def length_of_replay(request: Request) -> int:
    given = request.replay.get("--instructions", str(USUAL_LENGTH))
    if not (given.isdecimal() and len(given) < 10 and 0 < int(given) <= GREATEST_LENGTH):
        raise CommandError(f"--instructions needs a number from 1 to {GREATEST_LENGTH}")
    return int(given)


def build_watched(request: Request, command: str) -> Explanation:
    """Compile under the spy's eye, and link. What goes wrong is noted in the explanation."""
    refuse_what_cannot_be_shown(request, command)
    texts = [each for each in request.inputs if each.is_text]
    names = [each.name if each.is_file else driver.decode(each.read()) for each in texts]
    options = [word for words in request.compiler_options for word in words if word[:2] != "-g"]
    step = ["--step", request.step] if request.step else []
    explanation = Explanation(" ".join(names), " ".join(step + options))
    request.take_compiler_option("-g0", iter(()))  # The listing needs a line table of its own.
    warnings = io.StringIO()
    try:
        with contextlib.redirect_stderr(warnings):
            objects = {each: build_object(each, request, explanation) for each in texts}
    except Failure as failure:
        if isinstance(failure, CommandError) or failure.status != 1:
            raise
        explanation.error = str(failure)
    else:
        link(objects, request, explanation)
    explanation.warnings = warnings.getvalue()
    explanation.sources.add_messages(explanation.warnings + explanation.error)
    return explanation


def refuse_what_cannot_be_shown(request: Request, command: str) -> None:
    if (backend := request.options.backend) != "x86":
        raise CommandError(f"{command} shows x86-64 code only, not that of --backend {backend}")
    refuse_other_work(request)
    if request.host_command is not None:
        raise CommandError(f"{command} does not go with --system")
    if not any(each.is_text or each.other_language for each in request.inputs):
        raise CommandError(f"{command} needs source to show: a one-liner, or a .c or .s file")
    driver.refuse_unknown_kinds(request)
    driver.refuse_options_for_the_host(request)


def build_object(program: Input, request: Request, explanation: Explanation) -> ObjectFile:
    seen, name = Sightings(), program.name
    if program.kind == "assembly":
        text = driver.decode(program.read())
    elif program.kind == "assembly with macros":
        text = driver.translate(program, request)
    else:
        spy, name = Spy(), f"{program.stem}.s"
        try:
            with spy:
                text = driver.translate(program, request)
        except TooLong:
            message = f"'{program.name}' has more than {MOST_TOKENS:,} tokens, too many to show"
            raise CommandError(message) from None
        finally:
            seen = spy.seen
            explanation.add_compilation(driver.read_source(program), seen)
    marked = explanation.listing.add(name, text, seen)
    try:
        return driver.assemble_text(marked, name, lines=False)
    except Failure:
        driver.assemble_text(text, name, lines=False)  # for a message that quotes the real line
        raise


def link(objects: dict[Input, ObjectFile], request: Request, explanation: Explanation) -> None:
    try:
        explanation.add_executable(driver.link_inputs(request, objects))
    except CommandError:
        raise
    except Failure as failure:
        explanation.obstacle = str(failure)
        # It cannot run, but its instructions can still have their bytes.
        for file in objects.values():
            for symbol in file.symbols:
                symbol.binding = WEAK if symbol.section == UNDEFINED else symbol.binding
        with contextlib.suppress(Failure):
            main = driver.assemble_text(".weak main\nmain: ret", "main", lines=False)
            explanation.add_executable(driver.link_objects([*objects.values(), main]))
