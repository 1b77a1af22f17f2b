"""-M and its kin: rules that tell make which headers an object was made from."""

from __future__ import annotations

import os
import re

from weicc.cli.request import value_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from weicc.cli.request import Input, Request


class Dependencies:
    def __init__(self) -> None:
        self.mode = ""  # -M and -MM make only the rules; -MD and -MMD make them on the side
        self.path: str | None = None
        self.targets: list[str] = []
        self.has_phony_rules = False

    def take(self, option: str, rest: Iterator[str]) -> None:
        name = option[:3]
        if name == "-MF":
            self.path = option[3:] or value_of(name, rest)
        elif name in ("-MT", "-MQ"):
            target = option[3:] or value_of(name, rest)
            self.targets.append(escaped(target) if name == "-MQ" else target)
        elif name == "-MP":
            self.has_phony_rules = True
        else:
            self.mode = option

    @property
    def replace_the_output(self) -> bool:
        return self.mode in ("-M", "-MM")

    def path_for(self, program: Input, request: Request) -> str:
        if self.replace_the_output:
            return self.path or request.output or "-"
        if request.output and request.output != "-":
            return self.path or os.path.splitext(request.output)[0] + ".d"
        return self.path or f"{program.stem}.d"

    def files(self, request: Request) -> dict[str, bytes]:
        """The rules, by the file that they go to. They are whole once the inputs are built."""
        files: dict[str, bytes] = {}
        for program in request.inputs:
            if program.kind in ("c", "header", "assembly with macros"):
                path = self.path_for(program, request)
                files[path] = files.get(path, b"") + os.fsencode(self.rules(program, request))
        return files

    def rules(self, program: Input, request: Request) -> str:
        named = request.output if request.options.emit == "assembly" else None
        targets = self.targets or [escaped(named or f"{program.stem}.o")]
        headers = dict.fromkeys(
            escaped(path)
            for path, is_system in program.headers.items()
            if not (is_system and self.mode.startswith("-MM"))
        )
        sources = [escaped(program.name)] * program.is_file + list(headers)
        rule = " ".join(targets) + ": " + " \\\n ".join(sources) + "\n"
        # With a rule of its own, a header that has been deleted does not stop make.
        return rule + "".join(f"{header}:\n" for header in headers if self.has_phony_rules)


def escaped(path: str) -> str:
    """A file's name, as make reads it."""
    path = re.sub(r"^(\./+)+", "", path).replace("$", "$$").replace("#", "\\#")
    return re.sub(r"(\\*)([ \t])", r"\1\1\\\2", path)
