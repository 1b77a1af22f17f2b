"""Directives that steer the assembler: sections, symbols, space, alignment and line numbers.

Each is a function of the draft and the text after the directive's name.
"""

from __future__ import annotations

from . import objects
from .data import DATA_DIRECTIVES, signed_leb128, unsigned_leb128
from .errors import LineError, suggestion
from .expressions import parse_constant, parse_expression
from .text import is_string, parse_name, parse_string, parse_text, split_arguments, tokenize

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .draft import Draft
    from .expressions import Expression

    Directive = Callable[[Draft, str], None]

SECTION_FLAGS = {
    "a": objects.ALLOC,
    "w": objects.WRITE,
    "x": objects.EXECUTE,
    "M": objects.MERGE,
    "S": objects.STRINGS,
    "G": objects.IN_GROUP,
    "T": objects.THREAD_LOCAL,
    "R": objects.RETAIN,
    "e": objects.EXCLUDE,
}
SECTION_KINDS = {
    "progbits": objects.PROGBITS,
    "nobits": objects.NOBITS,
    "note": objects.NOTE,
    "init_array": objects.INIT_ARRAY,
    "fini_array": objects.FINI_ARRAY,
    "preinit_array": objects.PREINIT_ARRAY,
    "unwind": objects.UNWIND,
}
SYMBOL_KINDS = {
    **dict.fromkeys(("function", "STT_FUNC"), objects.FUNCTION),
    **dict.fromkeys(("object", "STT_OBJECT", "gnu_unique_object"), objects.OBJECT),
    "tls_object": objects.TLS,
    "notype": objects.NO_TYPE,
    "gnu_indirect_function": objects.INDIRECT_FUNCTION,
}
UNSUPPORTED = ".macro .endm .rept .endr .irp .irpc .if .ifdef .ifndef .else .endif .include .incbin"
UNSUPPORTED += " .code16 .code32 .subsection .org .symver .weakref .reloc .octa .tfloat"
MACOS = ".subsections_via_symbols .build_version .zerofill .cstring .literal8 .literal16 .const"


def _arguments(text: str, least: int, most: int) -> list[str]:
    """The arguments of a directive, with "" for each that was left out."""
    arguments = split_arguments(text)
    if not least <= len(arguments) <= most:
        wanted = f"{least} to {most}" if least < most else str(least)
        raise LineError(f"expected {wanted} arguments with commas between, not {len(arguments)}")
    return arguments + [""] * (most - len(arguments))


def _choice(word: str, choices: dict[str, int], what: str) -> int:
    word = word.strip('@%" ')
    if word not in choices:
        raise LineError(f"unknown {what} '{word}'{suggestion(word, choices)}")
    return choices[word]


# Sections


def _standard_section(name: str) -> Directive:
    def switch(draft: Draft, text: str) -> None:
        if text not in ("", "0"):
            raise LineError(f"unexpected '{text}' after {name}; subsections are not supported")
        draft.switch_to(draft.stream_named(name))

    return switch


def _section(draft: Draft, text: str) -> None:
    """.section name, "flags", @kind, entry size (with flag M), group, comdat (with flag G)"""
    name, letters, kind, *rest = _arguments(text, 1, 6)
    if name.startswith("__") and letters.startswith("__"):
        raise LineError("this section is for macOS; weicc runs assembly for Linux")
    flags = 0
    for letter in parse_text(letters) if letters else "":
        flags |= _choice(letter, SECTION_FLAGS, "section flag")
    entry_size = _bounded(rest.pop(0), draft, 2**16) if flags & objects.MERGE else 0
    group = parse_name(rest[0]) if flags & objects.IN_GROUP else ""
    count = len(draft.streams)
    stream = draft.stream_named(parse_text(name) if is_string(name) else name, group)
    if len(draft.streams) > count:  # the first mention settles what a section is
        stream.section.flags |= flags
        stream.section.entry_size = entry_size
        if kind:
            stream.section.kind = _choice(kind, SECTION_KINDS, "section type")
    draft.switch_to(stream)


def _push_section(draft: Draft, text: str) -> None:
    draft.stream_stack.append((draft.stream, draft.previous_stream))
    _section(draft, text)


def _pop_section(draft: Draft, text: str) -> None:
    if not draft.stream_stack:
        raise LineError(".popsection has no .pushsection before it")
    draft.stream, draft.previous_stream = draft.stream_stack.pop()


def _ident(draft: Draft, text: str) -> None:
    stream = draft.stream_named(".comment")
    stream.section.flags, stream.section.entry_size = objects.MERGE | objects.STRINGS, 1
    stream.pieces.append((b"" if stream.pieces else b"\0") + parse_string(text) + b"\0")


# Symbols


def _binding(binding: int) -> Directive:
    def bind(draft: Draft, text: str) -> None:
        for name in map(parse_name, split_arguments(text) or [""]):
            symbol = draft.symbol(name)
            if symbol.binding != objects.WEAK:
                symbol.binding = binding
            if binding == objects.LOCAL:
                draft.declared_local.add(name)

    return bind


def _visibility(visibility: int) -> Directive:
    def restrict(draft: Draft, text: str) -> None:
        for name in split_arguments(text):
            draft.symbol(parse_name(name)).visibility = visibility

    return restrict


def _type(draft: Draft, text: str) -> None:
    name, kind = _arguments(text if "," in text else text.replace(" ", ",", 1), 2, 2)
    draft.symbol(parse_name(name)).kind = _choice(kind, SYMBOL_KINDS, "symbol type")


def _size(draft: Draft, text: str) -> None:
    name, size = _arguments(text, 2, 2)
    symbol = parse_name(name)
    value = ("-", draft.here(), symbol) if size == f".-{name}" else parse_expression(size, draft)
    draft.sizes[symbol] = (value, draft.line)


def _set(draft: Draft, text: str) -> None:
    name, value = _arguments(text, 2, 2)
    draft.assign(parse_name(name), parse_expression(value, draft))


def _weak_reference(draft: Draft, text: str) -> None:
    _set(draft, text)
    alias, target = map(parse_name, _arguments(text, 2, 2))
    draft.weak_references[alias] = target


def _common(draft: Draft, text: str, natural_alignment: int = 16) -> None:
    name, size_text, alignment_text = _arguments(text, 2, 3)
    name = parse_name(name)
    size = _bounded(size_text, draft, objects.MAX_ADDRESS - 1)
    alignment = min(1 << max(size - 1, 0).bit_length(), natural_alignment)
    if alignment_text:
        alignment = _boundary(parse_constant(alignment_text, draft))
    if name not in draft.commons:
        draft.check_new(name)
        draft.commons[name] = (size, alignment, draft.line)


def _local_common(draft: Draft, text: str) -> None:
    _common(draft, text, natural_alignment=8)
    draft.declared_local.add(parse_name(split_arguments(text)[0]))


# Space and alignment


def _bounded(text: str, draft: Draft, most: int) -> int:
    value = parse_constant(text, draft)
    if not 0 <= value <= most:
        raise LineError(f"{value} is out of range here: it must be from 0 to {most}")
    return value


def _boundary(value: int) -> int:
    if value & (value - 1) or not 0 <= value <= objects.MAX_ALIGNMENT:
        raise LineError(f"an alignment must be a power of two up to 2**28, not {value}")
    return value or 1


def _align(draft: Draft, text: str, is_exponent: bool = False) -> None:
    boundary, fill, most = _arguments(text, 1, 3)
    draft.align(
        1 << _bounded(boundary, draft, 28)
        if is_exponent
        else _boundary(parse_constant(boundary, draft)),
        parse_constant(fill, draft) & 0xFF if fill else None,
        _bounded(most, draft, objects.MAX_ADDRESS) if most else 0,
    )


def _emit_when_known(draft: Draft, value: Expression, make: Callable[[int], bytes]) -> None:
    """Emit a piece whose size depends on a value, which may be a distance between labels."""
    value = draft.fold(value)
    if isinstance(value, int):
        draft.emit(make(value))
    else:
        draft.stream.late_pieces.append((draft.stream.add_unsettled(b""), value, make, draft.line))


def _repeat(draft: Draft, count: Expression, size: int, value: str) -> None:
    stream = draft.stream
    pattern = (parse_constant(value or "0", draft) % 2**32).to_bytes(8, "little")[:size]
    _emit_when_known(draft, count, lambda times: draft.repeat(stream, pattern, times))


def _space(draft: Draft, text: str) -> None:
    count, value = _arguments(text, 1, 2)
    _repeat(draft, parse_expression(count, draft), 1, value)


def _fill(draft: Draft, text: str) -> None:
    count, size, value = _arguments(text, 1, 3)
    _repeat(draft, parse_expression(count, draft), _bounded(size or "1", draft, 8), value)


def _leb128(encode: Callable[[int], bytes]) -> Directive:
    def emit(draft: Draft, text: str) -> None:
        for argument in split_arguments(text):
            _emit_when_known(draft, parse_expression(argument, draft), encode)

    return emit


# Line numbers


def _file(draft: Draft, text: str) -> None:
    """.file "name" | .file number "folder"? "name" ..."""
    if is_string(text):
        draft.source_name = parse_text(text)
        return
    number, *rest = tokenize(text) or [""]
    parts = [parse_text(token) for token in rest if is_string(token)]
    if not parts:
        raise LineError('expected a file name in quotes, as in .file 1 "main.c"')
    path = parts[-1] if parts[-1].startswith("/") else "/".join(parts)
    draft.files[_bounded(number, draft, 2**16)] = path


def _loc(draft: Draft, text: str) -> None:
    """.loc file line column? option*"""
    words = text.split()
    if len(words) < 3 or not words[2].isdigit():
        words.insert(2, "0")
    try:
        file, line, column = int(words[0]), int(words[1]), int(words[2])
    except (ValueError, IndexError):
        raise LineError(
            "expected numbers for the file, line and column, as in .loc 1 12 5"
        ) from None
    if file not in draft.files or file == 0:
        raise LineError(f'file {file} has no name yet; give it one with .file {file} "name"')
    if not (0 <= line < 2**31 and column < 2**31):
        raise LineError("the line or the column is out of range")
    if len(words) > 3:
        for option, value in zip(words[3:], words[4:], strict=False):
            if option == "is_stmt":
                draft.is_stmt = value != "0"
            elif option == "view" and value.startswith(".L"):  # debuggers make no use of views
                draft.aliases[value] = (0, draft.line)
    draft.stream.rows.append((len(draft.stream.pieces), file, line, column, draft.is_stmt))


def pass_over(draft: Draft, text: str) -> None:
    """For directives that make no difference to the program."""


DIRECTIVES: dict[str, Directive] = {
    **{name: _standard_section(name) for name in (".text", ".data", ".bss")},
    ".section": _section,
    ".pushsection": _push_section,
    ".popsection": _pop_section,
    ".previous": lambda draft, text: draft.switch_to(draft.previous_stream),
    ".ident": _ident,
    **dict.fromkeys((".globl", ".global"), _binding(objects.GLOBAL)),
    ".weak": _binding(objects.WEAK),
    ".local": _binding(objects.LOCAL),
    ".internal": _visibility(1),
    ".hidden": _visibility(2),
    ".protected": _visibility(3),
    ".type": _type,
    ".size": _size,
    **dict.fromkeys((".set", ".equ", ".equiv"), _set),
    ".weakref": _weak_reference,
    ".comm": _common,
    ".lcomm": _local_common,
    **dict.fromkeys((".align", ".balign"), _align),
    ".p2align": lambda draft, text: _align(draft, text, is_exponent=True),
    **dict.fromkeys((".zero", ".space", ".skip"), _space),
    ".fill": _fill,
    ".uleb128": _leb128(unsigned_leb128),
    ".sleb128": _leb128(signed_leb128),
    ".file": _file,
    ".loc": _loc,
    **dict.fromkeys((".extern", ".code64", ".arch", ".addrsig", ".addrsig_sym"), pass_over),
}


def unknown_directive(name: str) -> LineError:
    if name in UNSUPPORTED.split():
        return LineError(f"the directive '{name}' is not supported")
    if name in MACOS.split():
        return LineError(f"'{name}' is for macOS; weicc runs assembly for Linux")
    if name == ".rodata":
        return LineError("unknown directive '.rodata'; write '.section .rodata'")
    hint = suggestion(name, [*DIRECTIVES, *DATA_DIRECTIVES, ".intel_syntax", ".att_syntax"])
    if name.startswith(".L"):
        hint = "; a label needs a ':' after it"
    return LineError(f"unknown directive '{name}'{hint}")
