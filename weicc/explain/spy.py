"""Watching a compiler work, as a debugger does, so that it needs no hooks.

Python tells a trace function of every call. The spy acts on a few, which it knows by their names,
and reads their local variables. It learns where code comes from by one rule: whatever is emitted
belongs to the `node` or the `instruction` that the compiler has in hand at that moment.

The names are the same in every step of the course that has them, so one spy serves them all. But
each step has classes of its own, which is why so much here is typed as Any.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from copy import copy
from importlib import import_module
from types import FrameType
from typing import Any

from .flow import Snapshot
from .passes import PassLog
from .sightings import Sightings, is_the_users

COMPILERS = ("compiler", "weicc.compiler")  # a step's package, and the finished one
MOST_TOKENS = 200_000

OnReturn = Callable[[FrameType, Any], None]  # is given the frame and its result
Listener = Callable[[FrameType], OnReturn | None]


class TooLong(BaseException):
    """More than MOST_TOKENS. It is not an Exception, or the compiler would take the blame."""


class Spy:
    """Compile one file inside `with Spy() as spy`, and then read `spy.seen`."""

    def __init__(self) -> None:
        self.seen = Sightings()
        self.parser: Any = None  # while it is at work
        self.is_lowering = False
        self.unused_lower: Any = None  # Step 10 has an IR, but lowers only to print it.
        self.listeners: dict[str, Listener] = {
            "Parser.__init__": self.start_parsing,
            "Parser.program": lambda _: self.finish_parsing,
            "parse": lambda _: self.finish_parsing,
            "lower": self.start_lowering,
            "Context.__init__": lambda frame: self.seen.contexts.append(frame.f_locals["self"]),
            "Builder.emit": lambda _: self.lowered if self.is_lowering else None,
            "optimize": self.start_optimizing,
            "after_pass": self.note_pass,
            "Bundles.share_slots": lambda _: self.bundled,
            "Frame.__init__": self.allocated,
            "Writer.__init__": lambda _: self.tap_writer,
            "generate": self.start_generating,
            "emit": self.printed,
        }

    def __enter__(self) -> Spy:
        self.earlier = sys.gettrace()
        sys.settrace(self.on_call)
        return self

    def __exit__(self, *_: object) -> None:
        if self.unused_lower:
            function = self.unused_lower(self.seen.tree)
            self.seen.snapshots[function] = Snapshot(self.printer(function), {})
        sys.settrace(self.earlier)

    def on_call(self, frame: FrameType, _event: str, _: object) -> Any:
        listener = self.listeners.get(frame.f_code.co_qualname)
        if listener and (frame.f_globals["__package__"] or "").startswith(COMPILERS):
            on_return = listener(frame)
        elif self.parser and self.parser.token in self.seen.positions:
            on_return = self.measure(self.seen.positions[self.parser.token])
        elif frame.f_code.co_qualname == "PythonCompiler.run_main":
            on_return = self.look_away
        else:
            return None
        return on_return and when_it_returns(frame, on_return)

    def look_away(self, _frame: FrameType, status: int) -> None:
        """After an error, --step tries later compilers, to say which step the program needs."""
        if status:
            self.listeners = {}

    # Parsing

    def start_parsing(self, frame: FrameType) -> OnReturn | None:
        parser, tokens = frame.f_locals["self"], frame.f_locals.get("tokens")
        if tokens is None or self.parser:
            return None  # The first parsers read characters, and a built-in has one of its own.
        seen = self.seen = Sightings()  # A one-liner starts again for each header that it needs.
        for index, token in enumerate(tokens):
            if is_the_users(token):
                if token in seen.positions:  # A macro has used its argument twice.
                    token = tokens[index] = copy(token)
                seen.positions[token] = len(seen.positions)
        if len(seen.positions) > MOST_TOKENS:
            raise TooLong
        seen.header_tokens = len(tokens) - len(seen.positions)
        if "TOKEN" not in frame.f_globals:  # From step 6 on, each stage has a file.
            seen.tree_printer = import_module("..tree_printer", frame.f_globals["__package__"])

        def begin(_frame: FrameType, _: object) -> None:
            self.parser = parser if hasattr(parser, "token") else None
            seen.tree = getattr(parser, "unit", None)  # After an error, it has what went before.

        return begin

    def measure(self, start: int) -> OnReturn:
        """What a function of the parser returns is made of the tokens that it has used up."""

        def note(frame: FrameType, result: Any) -> None:
            end = self.seen.positions.get(self.parser.token, start)
            if end > start and frame.f_code.co_name == "declaration":
                self.seen.declarations.append((start, end - 1, result or []))
            elif end > start and hasattr(result, "__dict__"):
                self.seen.spans[result] = start, end - 1

        return note

    def finish_parsing(self, _frame: FrameType, tree: Any) -> None:
        self.parser = None
        self.seen.tree = tree or self.seen.tree

    # Lowering and optimising

    def start_lowering(self, frame: FrameType) -> OnReturn:
        self.is_lowering = True
        self.printer = import_module("..ir.printer", frame.f_globals["__package__"]).Printer

        def finish(_frame: FrameType, _: object) -> None:
            self.is_lowering = False

        return finish

    def lowered(self, frame: FrameType, _: object) -> None:
        instruction, node = frame.f_locals["instruction"], node_in_hand(frame)
        self.seen.origins[instruction] = node
        if hasattr(instruction, "token"):
            # A pass hands the token on to what it makes, so one of its own leads back to the node.
            instruction.token = copy(instruction.token)
            self.seen.origins[instruction.token] = node

    def start_optimizing(self, frame: FrameType) -> None:
        for function in frame.f_locals["module"].functions:
            self.seen.logs[function] = PassLog(self.printer(function), frame.f_globals)

    def note_pass(self, frame: FrameType) -> None:
        self.seen.logs[frame.f_locals["function"]].note(frame.f_locals["name"])

    # Registers and assembly

    def bundled(self, frame: FrameType, _: object) -> None:
        """This allocator goes on to change the code, so now is the time to look."""
        function, bundles = frame.f_locals["function"], frame.f_locals["self"]
        apart = type(bundles)()  # The registers' own lifetimes, before any were joined.
        apart.measure(function)
        lifetimes = {
            register: [(start, end - 1) for start, end in bundle.stretches]
            for register, bundle in apart.items()
        }
        self.seen.snapshots[function] = Snapshot(self.printer(function), lifetimes)

    def allocated(self, frame: FrameType) -> None:
        function = frame.f_locals["function"]
        if function not in self.seen.snapshots:
            registers = frame.f_locals.get("registers", [])
            lifetimes = {each: [(each.start, each.end)] for each in registers}
            self.seen.snapshots[function] = Snapshot(self.printer(function), lifetimes)
        self.seen.snapshots[function].frame = frame.f_locals["self"]

    def tap_writer(self, frame: FrameType, _: object) -> None:
        out, function, caller = frame.f_locals["self"], frame.f_locals["function"], frame.f_back
        assert caller
        emit, emitted = out.emit, self.seen.emitted

        def note(line: str) -> None:
            emitted.append((line, function, caller.f_locals.get("instruction")))
            emit(line)

        out.emit = note

    # Until step 11, assembly is printed straight from the tree.

    def start_generating(self, frame: FrameType) -> OnReturn:
        self.unused_lower = frame.f_globals.get("lower")

        def finish(frame: FrameType, _: object) -> None:
            self.seen.addresses = frame.f_locals.get("frame", {})

        return finish

    def printed(self, frame: FrameType) -> None:
        self.seen.emitted.append((frame.f_locals["instruction"], None, node_in_hand(frame)))


def when_it_returns(frame: FrameType, action: OnReturn) -> Any:
    """A trace function for one call. If the call raises an exception, its result is None."""
    frame.f_trace_lines = False

    def on_event(frame: FrameType, event: str, result: object) -> None:
        if event == "return":
            action(frame, result)

    return on_event


def node_in_hand(frame: FrameType | None) -> Any:
    while frame and frame.f_code.co_name not in ("lower", "generate"):
        if "node" in frame.f_code.co_varnames and (node := frame.f_locals.get("node")):
            return node
        frame = frame.f_back
    return None
