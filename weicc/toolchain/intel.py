"""Instructions in Intel syntax: `mov eax, DWORD PTR [rbp+rcx*4-8]`. The destination comes first."""

from __future__ import annotations

from .encoder import encode
from .errors import LineError
from .expressions import Parser, combine
from .operands import (
    REGISTERS,
    SEGMENTS,
    Operand,
    bare_address,
    immediate,
    is_unsupported_register,
    memory,
)
from .text import is_plain_name, split_arguments, tokenize

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .draft import Draft, Encoding
    from .expressions import Expression

SIZES = {"byte": 8, "word": 16, "dword": 32, "qword": 64, "mmword": 64, "tbyte": 80}
SIZES |= {"fword": 48, "oword": 128, "xmmword": 128, "ymmword": 256, "zmmword": 512}
WORD_OPERATORS = {"and": "&", "or": "|", "xor": "^", "not": "~", "mod": "%", "shl": "<<"}
WORD_OPERATORS |= {
    "shr": ">>",
    "eq": "==",
    "ne": "!=",
    "lt": "<",
    "le": "<=",
    "gt": ">",
    "ge": ">=",
}
RESERVED = {*REGISTERS, *SIZES, *WORD_OPERATORS, "near", "far", "short", "offset", "flat"}
USUAL_SIZES = {"": 0, "BYTE PTR ": 8, "WORD PTR ": 16, "DWORD PTR ": 32, "QWORD PTR ": 64}

# Operands that name no symbol, by their text. They mean the same in every file.
known_operands = dict(REGISTERS)


def instruction(mnemonic: str, arguments: str, draft: Draft) -> Encoding:
    operands = [
        known_operands.get(text) or _new_operand(text, draft) for text in split_arguments(arguments)
    ]
    return encode(mnemonic, operands)


def _new_operand(text: str, draft: Draft) -> Operand:
    operand = _usual_operand(text, draft) or OperandParser(text, draft).operand()
    if not operand.is_symbolic and draft.is_cacheable:
        known_operands[text] = operand
    return operand


def _is_symbol(text: str) -> bool:
    word = text.lower()
    if word in RESERVED or not is_plain_name(text):
        return False
    return word[0] == "." or not is_unsupported_register(word)


def _is_decimal(text: str) -> bool:
    return text.isdecimal() and text[0] != "0" and len(text) < 19


def _usual_operand(text: str, draft: Draft) -> Operand | None:
    """A short cut, several times quicker than the parser, for what compilers mostly write."""
    if text[-1:] != "]":
        if _is_decimal(text.removeprefix("-")):
            return immediate(int(text))
        return bare_address(text) if _is_symbol(text) and text not in draft.constants else None
    size, _, address = text[:-1].partition("[")
    first, *terms = address.replace("-", "+-").split("+")
    if size not in USUAL_SIZES or first not in REGISTERS:
        return None
    index, scale = None, 1
    displacement: Expression = 0
    for term in terms:
        name, _, factor = term.partition("*")
        if _is_decimal(term.removeprefix("-")):
            displacement = combine("+", displacement, int(term))
        elif name in REGISTERS and name[1:] != "sp" and not index and factor in ("", "2", "4", "8"):
            index, scale = REGISTERS[name], int(factor or 1)
        elif _is_symbol(term):
            displacement = combine("+", displacement, draft.look_up(term))
        else:
            return None
    return memory(USUAL_SIZES[size], displacement, REGISTERS[first], index, scale)


class OperandParser(Parser):
    """Reads an operand as one expression, in which `a[b]` means a + b and a register is a term.

    `DWORD PTR`, `OFFSET` and `fs:` may stand before any part of it, and are noted on the way.
    """

    def __init__(self, text: str, draft: Draft) -> None:
        super().__init__([WORD_OPERATORS.get(t.lower(), t) for t in tokenize(text)], draft)
        self.text = text
        self.size = 0
        self.segment = ""
        self.has_brackets = False
        self.has_offset = False
        self.register_count = 0

    def operand(self) -> Operand:
        if register := REGISTERS.get("".join(self.text.lower().split()).removeprefix("%")):
            return register
        if self.text.lower() in WORD_OPERATORS:
            raise _reserved(self.text)
        registers: list[tuple[Operand, int | None]] = []
        value = _take_registers(self.whole(), registers)
        if len(registers) != self.register_count or len(registers) > 2:
            raise LineError("an address has the form [base + index*scale + offset]")
        if registers and not self.has_brackets:
            raise LineError(f"an address needs square brackets, as in [{self.text}]")
        if registers:
            return self.address(value, registers)
        value = self.draft.fold(value)
        is_number = isinstance(value, int) or _is_distance(value)
        if self.has_offset or (is_number and not self.has_brackets and not self.segment):
            return immediate(value)
        if self.size or self.has_brackets or self.segment:
            return memory(self.size, value, segment=self.segment)
        return bare_address(value)

    def address(self, value: Expression, registers: list[tuple[Operand, int | None]]) -> Operand:
        # The base is the register with no scale; of two such, the first, unless the other is rsp.
        registers.sort(key=lambda term: (term[1] is not None, term[0].number != 4))
        base = registers.pop(0)[0] if registers[0][1] is None else None
        if len(registers) > 1:
            raise LineError("only one register in an address can have a scale")
        index, scale = registers[0] if registers else (None, None)
        return memory(self.size, value, base, index, 1 if scale is None else scale, self.segment)

    def unary(self) -> Expression:
        while self.qualifier():
            pass
        if self.tokens[-1] == "[":
            self.tokens.pop()
            self.has_brackets = True
            value = self.enclosed("]")
        else:
            value = super().unary()
        if self.tokens[-1] == "[":
            self.tokens.append("+")
        return value

    def qualifier(self) -> bool:
        if len(self.tokens) < 3:
            return False
        if self.tokens[-1] == "%":  # plain `.intel_syntax` writes registers as %rax
            self.tokens.pop()
            return True
        word, following = self.tokens[-1].lower(), self.tokens[-2].lower()
        if word in SIZES and following == "ptr":
            self.size = SIZES[word]
        elif word in SIZES and following == "[":
            raise LineError(f"PTR is missing: write {word.upper()} PTR [...]")
        elif word in SEGMENTS and following == ":":
            self.segment = word
        elif word in ("offset", "short") and following not in ("]", "[", "+", "@"):
            self.has_offset |= word == "offset"
            self.tokens.pop()
            return True
        elif (word, following) not in (("flat", ":"), ("near", "ptr")):
            return False
        del self.tokens[-2:]
        return True

    def atom(self, token: str) -> Expression:
        word = token.lower().strip('"')
        if word in REGISTERS:
            self.register_count += 1
            return ("register", word, 0)
        if word in RESERVED:
            raise _reserved(token)
        if is_unsupported_register(word):
            raise LineError(f"'{token}' is a register that this assembler does not support")
        if token[:1] == "$" and token[1:2] in "0123456789":
            raise LineError("Intel syntax writes numbers without '$'; is this AT&T syntax?")
        return super().atom(token)


def _reserved(word: str) -> LineError:
    return LineError(
        f"'{word}' is a reserved word in Intel syntax, so it cannot name a symbol here"
    )


def _is_distance(value: Expression) -> bool:
    return isinstance(value, tuple) and value[0] == "-" and isinstance(value[2], str)


def _take_registers(value: Expression, found: list[tuple[Operand, int | None]]) -> Expression:
    """Move the registers of a sum into `found`, each with its scale, and return the rest."""
    match value:
        case ("register", str(name), _):
            found.append((REGISTERS[name], None))
        case ("*", ("register", str(name), _), int(scale)) | (
            "*",
            int(scale),
            ("register", str(name), _),
        ):
            found.append((REGISTERS[name], scale))
        case ("+", left, right):
            return combine("+", _take_registers(left, found), _take_registers(right, found))
        case ("-", left, right):
            return combine("-", _take_registers(left, found), right)
        case _:
            return value
    return 0
