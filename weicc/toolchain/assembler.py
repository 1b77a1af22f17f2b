"""The assembler: GNU assembler text for x86-64, in Intel or AT&T syntax, to an object file.

Most lines of a compiler's output have been seen before, in this file or an earlier one. So the
encoding of every statement that means the same wherever it stands is cached, by its text, and the
main loop does little more than look lines up.
"""

from __future__ import annotations

from . import intel
from .data import DATA_DIRECTIVES, encode_data
from .directives import DIRECTIVES, unknown_directive
from .draft import JUMP, Draft
from .encoder import add_prefixes
from .errors import LineError, ToolchainError
from .expressions import parse_expression
from .forms import forms_of
from .layout import lay_out
from .objects import EXECUTE, NOBITS, ObjectFile
from .opcodes import PREFIXES, SHORT_JUMPS
from .resolve import Resolver
from .text import (
    is_plain_name,
    parse_name,
    remove_block_comments,
    split_assignment,
    split_labels,
    split_statements,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .draft import Encoding, Fixup

PUNCTUATION = frozenset("#;/:=\"'")  # a line with none of these is one bare statement
MAX_SHOWN = 200  # characters of a line or a message


class Syntax:
    """A way of writing instructions, and the statements that have been seen in it."""

    def __init__(self, instruction: Callable[[str, str, Draft], Encoding]) -> None:
        self.instruction = instruction
        self.finished: dict[str, bytes] = {}
        self.symbolic: dict[str, Encoding] = {}


def _att_instruction(mnemonic: str, arguments: str, draft: Draft) -> Encoding:
    from . import att  # weicc's own output never needs it

    return att.instruction(mnemonic, arguments, draft)


INTEL, ATT = Syntax(intel.instruction), Syntax(_att_instruction)
SYNTAXES = {".intel_syntax": INTEL, ".att_syntax": ATT}


def assemble(text: str, name: str, lines: bool = False) -> ObjectFile:
    """With `lines`, text that has no .loc gets a line table of its own lines, as with `as -g`."""
    text = text.removeprefix("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    draft = Draft(name)
    try:
        _check_is_text(text, draft)
        Reader(draft, lines).read(remove_block_comments(text) if "/*" in text else text)
        resolver = Resolver(draft)
        lay_out(draft, resolver)
        if draft.frames or draft.open_frames:
            from .call_frames import add_frame_table

            add_frame_table(draft, resolver)
        if draft.files or lines:
            from .line_table import add_line_table

            add_line_table(draft, resolver)
        return resolver.object_file()
    except LineError as error:
        raise _located(str(error), text, draft) from None
    except RecursionError:
        raise _located("this expression is too long or too deeply nested", text, draft) from None


def _check_is_text(text: str, draft: Draft) -> None:
    if "\0" in text:
        draft.line = text.count("\n", 0, text.index("\0")) + 1
        raise LineError(
            "this is not plain text: it has a zero byte. If it is UTF-16, save it as UTF-8"
        )


def _located(message: str, text: str, draft: Draft) -> ToolchainError:
    def shorten(text: str, limit: int) -> str:
        shown = "".join(c if c.isprintable() else " " if c == "\t" else "?" for c in text[:limit])
        return shown + "..." * (len(text) > limit)

    line = shorten(text.split("\n")[draft.line - 1].strip(), MAX_SHOWN)
    message = shorten(message, 2 * MAX_SHOWN)
    return ToolchainError(f"{draft.name}:{draft.line}: error: {message}\n    {line}")


class Reader:
    def __init__(self, draft: Draft, notes_lines: bool) -> None:
        self.draft = draft
        self.syntax = ATT
        self.notes_lines = notes_lines
        self.finished = self.usable_cache()

    def usable_cache(self) -> dict[str, bytes]:
        """The lines that need nothing but their bytes appended."""
        needs_a_look = self.notes_lines or self.draft.stream.section.kind == NOBITS
        return {} if needs_a_look else self.syntax.finished

    def read(self, text: str) -> None:
        draft = self.draft
        finished, pieces = self.finished, draft.stream.pieces
        for number, line in enumerate(text.split("\n"), 1):
            if line in finished:
                pieces.append(finished[line])
                continue
            draft.line = number
            if line[-1:] == ":" and is_plain_name(line[:-1]):
                draft.define_label(line[:-1])
                continue
            if PUNCTUATION.isdisjoint(line):
                self.statement(line)
            else:
                self.compound_line(line)
            finished, pieces = self.finished, draft.stream.pieces

    def compound_line(self, line: str) -> None:
        draft = self.draft
        for part in split_statements(line):
            labels, statement = split_labels(part)
            for label in labels:
                if label.isdigit():
                    draft.define_numbered_label(label)
                else:
                    draft.define_label(parse_name(label))
            if assignment := split_assignment(statement):
                draft.assign(parse_name(assignment[0]), parse_expression(assignment[1], draft))
            else:
                self.statement(statement)

    def statement(self, text: str) -> None:
        words = text.split(None, 1)
        if not words:
            return
        word, rest = words[0].lower(), words[1].rstrip() if len(words) > 1 else ""
        if word[0] == "." and word not in DATA_DIRECTIVES:
            self.directive(word if word in DIRECTIVES else words[0], rest)
            return
        draft = self.draft
        if self.notes_lines and word[0] != ".":
            self.note_line()
        if word in SHORT_JUMPS and rest[:2] == ".L" and is_plain_name(rest):
            code, fixups = SHORT_JUMPS[word], [(0, JUMP, draft.look_up(rest))]  # seldom seen twice
        elif text in self.syntax.symbolic and not draft.constants:
            code, fixups = self.syntax.symbolic[text]
        elif text in self.syntax.finished:
            code, fixups = self.syntax.finished[text], []
        else:
            code, fixups = self.new_statement(text, word, rest)
        if draft.stand_ins and self.syntax is INTEL and word[0] != ".":
            fixups = [(back, kind, draft.without_stand_ins(value)) for back, kind, value in fixups]
        draft.emit(code, fixups)

    def new_statement(self, text: str, word: str, rest: str) -> Encoding:
        draft = self.draft
        draft.is_cacheable = True
        if word[0] == ".":
            code, fixups = encode_data(word, rest, draft)
        else:
            code, fixups = self.instruction(word, rest)
        if draft.is_cacheable and fixups:
            self.syntax.symbolic[text] = (code, fixups)
        elif draft.is_cacheable:
            self.syntax.finished[text] = code
        return code, fixups

    def instruction(self, mnemonic: str, arguments: str) -> Encoding:
        if mnemonic in PREFIXES:
            code = b""
            fixups: list[Fixup] = []
            if arguments:
                following, rest = [*arguments.split(None, 1), ""][:2]
                code, fixups = self.instruction(following.lower(), rest)
            return add_prefixes(bytes([PREFIXES[mnemonic]]), code), fixups
        if not forms_of(mnemonic):
            from .mismatch import explain_unknown

            raise LineError(explain_unknown(mnemonic, has_operands=bool(arguments)))
        return self.syntax.instruction(mnemonic, arguments, self.draft)

    def directive(self, name: str, text: str) -> None:
        if name in DIRECTIVES:
            DIRECTIVES[name](self.draft, text)
        elif name in SYNTAXES:
            if text not in ("", "prefix") and (name, text) != (".intel_syntax", "noprefix"):
                raise LineError("expected '.intel_syntax noprefix' or '.att_syntax'")
            self.syntax = SYNTAXES[name]
        elif name.startswith(".cfi_"):
            from . import call_frames

            call_frames.directive(self.draft, name.removeprefix(".cfi_"), text)
        else:
            raise unknown_directive(name)
        if name == ".loc":
            self.notes_lines = False
        self.finished = self.usable_cache()

    def note_line(self) -> None:
        stream = self.draft.stream
        if stream.section.flags & EXECUTE:
            stream.own_rows.append((len(stream.pieces), 1, self.draft.line, 0, True))
