"""The assembler's last stage: what each name means, and what is left for the linker to fill in.

A fixup whose value is known is written into the code. Any other becomes a relocation.
"""

from __future__ import annotations

from . import objects as elf
from .draft import HIDDEN, Draft, Stream
from .errors import LineError, suggestion
from .expressions import OPERATORS, wrap
from .objects import FIELD_SIZES, GLOBAL, LOCAL, R_PC32, R_PLT32, WEAK, ObjectFile, Symbol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .expressions import Expression

    Value = tuple[str, str, int, str]  # plus - minus + number, and the word after an @

RELATIVE = {R_PC32, R_PLT32, elf.R_PC8}
RELATIVE_KINDS = {1: elf.R_PC8, 2: elf.R_PC16, 4: R_PC32, 8: elf.R_PC64}  # by the field's size
# For each @suffix: the relocation that it makes of the one that the field would have had.
SUFFIXES = {
    "plt": {R_PLT32: R_PLT32, R_PC32: R_PLT32, elf.R_32: R_PLT32},
    "gotpcrel": {R_PC32: elf.R_GOTPCREL, elf.R_32: elf.R_GOTPCREL},
    "gottpoff": {R_PC32: elf.R_GOTTPOFF},
    "tlsgd": {R_PC32: elf.R_TLSGD},
    "tlsld": {R_PC32: elf.R_TLSLD},
    "tpoff": {elf.R_32: elf.R_TPOFF32, elf.R_32S: elf.R_TPOFF32, elf.R_64: elf.R_TPOFF64},
    "dtpoff": {elf.R_32: elf.R_DTPOFF32, elf.R_32S: elf.R_DTPOFF32, elf.R_64: elf.R_DTPOFF64},
}


class Resolver:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.places: dict[str, tuple[Stream, int]] = {}  # the section and offset of each label
        self.alias_values: dict[str, Value | None] = {}
        self.symbols: list[Symbol] = []
        self.numbers: dict[str | Stream, int] = {}  # positions in `symbols`
        self.place_local_commons()
        self.copied_from = self.turn_aliases_into_labels()
        for name in draft.weak_references.values():
            if all(name not in known for known in (draft.labels, draft.symbols, draft.commons)):
                draft.symbol(name).binding = WEAK
        self.exported = {name for name, symbol in draft.symbols.items() if symbol.binding != LOCAL}

    def place_local_commons(self) -> None:
        draft = self.draft
        for name in [name for name in draft.commons if name in draft.declared_local]:
            size, alignment, draft.line = draft.commons.pop(name)
            draft.stream = draft.stream_named(".bss")
            draft.align(alignment)
            draft.define_label(name)
            draft.emit(draft.repeat(draft.stream, b"\0", size))
            draft.symbol(name).kind = elf.OBJECT
            draft.sizes[name] = (size, draft.line)

    def turn_aliases_into_labels(self) -> dict[str, str]:
        """After `.set a, b`, where b is a label, a is one too. Returns each such a with its b."""
        draft = self.draft
        originals: dict[str, str] = {}
        for name, (value, _) in list(draft.aliases.items()):
            is_by_name = name in draft.weak_references  # it follows a symbol that is replaced
            if isinstance(value, str) and value in draft.labels and not is_by_name:
                draft.labels[name] = draft.labels[value]
                originals[name] = originals.get(value, value)
                del draft.aliases[name]
        return originals

    def locate_labels(self) -> None:
        labels = self.draft.labels.items()
        self.places = {name: (stream, stream.offsets[index]) for name, (stream, index) in labels}
        self.alias_values.clear()

    # Values

    def evaluate(self, value: Expression) -> Value:
        if isinstance(value, int):
            return "", "", value, ""
        if isinstance(value, str):
            return self.evaluate_name(value)
        operator, left, right = value
        plus, minus, number, suffix = self.evaluate(left)
        if operator == "@":
            if right not in SUFFIXES:
                raise LineError(f"'@{right}' is not supported{suggestion(str(right), SUFFIXES)}")
            return plus, minus, number, str(right)
        plus2, minus2, number2, suffix2 = self.evaluate(right)
        number = wrap(OPERATORS[operator][1](number, number2))
        if operator == "-":
            plus2, minus2 = minus2, plus2
        elif operator != "+" and (plus or minus or plus2 or minus2):
            raise self.not_a_number(plus or minus or plus2 or minus2)
        if (plus and plus2) or (minus and minus2):
            raise LineError("two addresses cannot be added together")
        plus, minus = plus or plus2, minus or minus2
        if plus in self.places and minus in self.places:
            (stream, end), (other, start) = self.places[plus], self.places[minus]
            if stream is other:
                return "", "", number + end - start, ""
        return plus, minus, number, suffix or suffix2

    def evaluate_name(self, name: str) -> Value:
        draft = self.draft
        if name in draft.constants:
            return "", "", draft.constants[name], ""
        if name not in draft.aliases:
            return name, "", 0, ""
        if name not in self.alias_values:
            self.alias_values[name] = None
            self.alias_values[name] = self.evaluate(draft.aliases[name][0])
        if value := self.alias_values[name]:
            return value
        raise LineError(f"'{name}' is defined in terms of itself")

    def number(self, value: Expression) -> int:
        plus, minus, number, _ = self.evaluate(value)
        if plus or minus:
            raise self.not_a_number(minus if plus in self.places and minus else plus or minus)
        return number

    def not_a_number(self, name: str) -> LineError:
        if name not in self.draft.labels:
            return self.undefined(name)
        shown = "." if name.startswith(HIDDEN) else name
        return LineError(f"a number is needed here, but '{shown}' is an address")

    def undefined(self, name: str) -> LineError:
        if name.startswith(HIDDEN):
            return LineError(
                f"there is no label '{name[len(HIDDEN) :].split(':')[0]}:' after this line"
            )
        labels = [label for label in self.draft.labels if not label.startswith(HIDDEN)]
        return LineError(f"the label '{name}' is not defined{suggestion(name, labels[:5000])}")

    def jump_target(self, value: Expression, stream: Stream) -> tuple[int, int] | None:
        """The piece and addend that a jump goes to, unless only the linker can tell."""
        match value:
            case str(name):
                addend = 0
            case ("+" | "-" as sign, str(name), int(number)) if abs(number) < 2**20:
                addend = number if sign == "+" else -number
            case ("@", str(name), "plt") if name not in self.exported or self.is_hidden(name):
                addend = 0
            case _:
                return None
        if name not in self.draft.labels:
            return None
        if name in self.exported and self.draft.symbols[name].binding == WEAK:
            return None
        home, index = self.draft.labels[name]
        return (index, addend) if home is stream else None

    def is_hidden(self, name: str) -> bool:
        return self.draft.symbols[name].visibility != 0

    # The object file

    def object_file(self) -> ObjectFile:
        draft = self.draft
        self.describe_symbols()
        for stream in draft.streams.values():
            section = stream.section
            section.size = stream.offsets[-1]
            if section.kind != elf.NOBITS:
                self.resolve_fixups(stream)
                section.data = b"".join(stream.pieces)
        return ObjectFile(draft.name, [s.section for s in draft.streams.values()], self.symbols)

    def describe_symbols(self) -> None:
        draft = self.draft
        if draft.source_name:
            self.symbols.append(Symbol(draft.source_name, elf.ABSOLUTE, kind=elf.FILE))
        for name, (value, line) in draft.sizes.items():
            draft.line = line
            draft.symbol(name).size = self.number(value) % 2**64
        for name, original in self.copied_from.items():
            symbol, model = draft.symbol(name), draft.symbol(original)
            symbol.kind, symbol.size = symbol.kind or model.kind, symbol.size or model.size
        for name, (size, alignment, _) in draft.commons.items():
            symbol = draft.symbol(name)
            symbol.section, symbol.value, symbol.size = elf.COMMON, alignment, size
            symbol.binding, symbol.kind = GLOBAL, elf.OBJECT
        constants = draft.constants | self.place_aliases()
        for name, number in constants.items():
            symbol = draft.symbol(name)
            symbol.section, symbol.value = elf.ABSOLUTE, number % 2**64
        for name in [*self.places, *constants, *draft.commons]:
            if not name.startswith(".L") or name in self.exported:
                self.symbol_number(name)
        for name in draft.stand_ins.values():
            if name not in draft.aliases and not name.startswith(".L"):
                self.symbol_number(name)
        for name, symbol in list(draft.symbols.items()):
            if symbol.binding == GLOBAL and name not in draft.aliases:
                self.symbol_number(name)

    def place_aliases(self) -> dict[str, int]:
        """Make labels of aliases such as `table+8`, and return those that are plain numbers."""
        draft, numbers = self.draft, {}
        for name, (_, line) in list(draft.aliases.items()):
            draft.line = line
            plus, minus, number, suffix = self.evaluate_name(name)
            if not plus and not minus:
                numbers[name] = number
            elif plus in self.places and not (minus or suffix or name in draft.weak_references):
                stream, offset = self.places[plus]
                self.places[name] = (stream, offset + number)
                del draft.aliases[name]
        return numbers

    def symbol_number(self, name: str) -> int:
        if name not in self.numbers:
            symbol = self.draft.symbol(name)
            if name in self.places:
                stream, offset = self.places[name]
                symbol.section, symbol.value = stream.number, offset % 2**64
                if stream.section.flags & elf.THREAD_LOCAL:
                    symbol.kind = elf.TLS
            elif symbol.section == elf.UNDEFINED and symbol.binding == LOCAL:
                if name.startswith(".L"):
                    raise self.undefined(name)
                symbol.binding = GLOBAL
            symbol.name = name.replace("\0", "\1")
            self.numbers[name] = len(self.symbols)
            self.symbols.append(symbol)
        return self.numbers[name]

    def section_symbol_number(self, stream: Stream) -> int:
        if stream not in self.numbers:
            self.numbers[stream] = len(self.symbols)
            self.symbols.append(Symbol("", stream.number, kind=elf.SECTION))
        return self.numbers[stream]

    def resolve_fixups(self, stream: Stream) -> None:
        draft, patched = self.draft, {}
        for index, (back, kind, value), line in stream.fixups:
            draft.line = line
            number = self.resolve(stream, stream.offsets[index + 1] - back, back, kind, value)
            if number is None:
                continue
            bits = 8 * FIELD_SIZES[kind]
            is_signed = kind in RELATIVE or kind == elf.R_32S
            if not -(1 << bits - 1) <= number < 1 << bits - is_signed:
                what = "the distance" if kind in RELATIVE else "the value"
                raise LineError(f"{what} {number} does not fit in {bits} bits")
            if index not in patched:
                patched[index] = bytearray(stream.pieces[index])
            start = len(patched[index]) - back
            patched[index][start : start + bits // 8] = (number % (1 << bits)).to_bytes(
                bits // 8, "little"
            )
        for index, piece in patched.items():
            stream.pieces[index] = bytes(piece)
        stream.section.relocations.sort()

    def resolve(
        self, stream: Stream, offset: int, back: int, kind: int, value: Expression
    ) -> int | None:
        """The number that belongs in a field, or None after leaving a relocation for it."""
        name, minus, addend, suffix = self.evaluate(value)
        if not name and not minus and not suffix and kind != R_PLT32:
            return addend
        if kind in RELATIVE:
            addend -= back  # the processor counts from the end of the instruction
        if minus:
            if minus not in self.places:
                raise self.undefined(minus)
            if self.places[minus][0] is not stream or kind in RELATIVE or not name:
                raise LineError("labels in different sections cannot be subtracted here")
            kind, addend = (
                RELATIVE_KINDS[FIELD_SIZES[kind]],
                addend + offset - self.places[minus][1],
            )
        if not name:
            raise LineError("a symbol is needed here, not a number")
        if suffix:
            if kind not in SUFFIXES[suffix]:
                raise LineError(f"'@{suffix}' cannot be used in this kind of operand")
            kind = SUFFIXES[suffix][kind]
        place = self.places.get(name)
        is_private = place and name not in self.exported and suffix in ("", "plt")
        if place and is_private and place[0] is stream and kind in RELATIVE and not minus:
            return place[1] + addend - offset
        # A linker may move a mergeable section's entries apart, so it must know which is meant.
        if place and is_private and not (place[0].section.flags & elf.MERGE and addend):
            symbol, addend = self.section_symbol_number(place[0]), addend + place[1]
            kind = R_PC32 if kind == R_PLT32 else kind
        else:
            symbol = self.symbol_number(name)
            if suffix not in ("", "plt", "gotpcrel"):
                self.symbols[symbol].kind = elf.TLS
        stream.section.relocations.append((offset, kind, symbol, wrap(addend)))
        return None
