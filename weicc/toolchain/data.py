"""Directives that turn into bytes and do nothing else: .long, .string, .double and their kin."""

from __future__ import annotations

import struct

from .errors import LineError
from .expressions import parse_expression
from .objects import ABSOLUTE_RELOCATIONS
from .text import parse_string, split_arguments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .draft import Draft, Encoding, Fixup

INTEGER_SIZES = {
    **dict.fromkeys((".byte",), 1),
    **dict.fromkeys((".short", ".value", ".word", ".hword", ".2byte"), 2),
    **dict.fromkeys((".long", ".int", ".4byte"), 4),
    **dict.fromkeys((".quad", ".8byte"), 8),
}
FLOAT_FORMATS = {".float": "<f", ".single": "<f", ".double": "<d"}
STRING_ENDINGS = {".ascii": b"", ".asciz": b"\0", ".string": b"\0"}
DATA_DIRECTIVES = {*INTEGER_SIZES, *FLOAT_FORMATS, *STRING_ENDINGS}


def encode_data(directive: str, text: str, draft: Draft) -> Encoding:
    if directive in INTEGER_SIZES:
        return _integers(INTEGER_SIZES[directive], text, draft)
    arguments = split_arguments(text)
    if directive in STRING_ENDINGS:
        return b"".join(
            parse_string(string) + STRING_ENDINGS[directive] for string in arguments
        ), []
    return b"".join(_float(FLOAT_FORMATS[directive], number) for number in arguments), []


def _integers(size: int, text: str, draft: Draft) -> Encoding:
    arguments = split_arguments(text)
    fields = []
    fixups: list[Fixup] = []
    limit = 1 << 8 * size
    for position, argument in enumerate(arguments):
        try:
            number = int(argument, 0)
        except ValueError:
            value = parse_expression(argument, draft, ahead=position * size)
            number = value if isinstance(value, int) else 0
            if not isinstance(value, int):
                fixups.append(
                    ((len(arguments) - position) * size, ABSOLUTE_RELOCATIONS[size], value)
                )
        if not -limit < number < limit:
            draft.warn(f"{argument} does not fit in {8 * size} bits; keeping its low bits")
        fields.append((number % limit).to_bytes(size, "little"))
    return b"".join(fields), fixups


def _float(layout: str, text: str) -> bytes:
    try:
        return struct.pack(layout, float.fromhex(text) if "x" in text.lower() else float(text))
    except ValueError:
        raise LineError(f"'{text}' is not a floating-point number") from None
    except OverflowError:
        raise LineError(f"{text} is too large for its floating-point type") from None


def unsigned_leb128(value: int) -> bytes:
    """DWARF's numbers of any length: seven bits to a byte, the top bit saying that more follow."""
    value %= 2**64
    return _leb128(value, value.bit_length())


def signed_leb128(value: int) -> bytes:
    return _leb128(value, (~value if value < 0 else value).bit_length() + 1)


def _leb128(value: int, bits: int) -> bytes:
    if bits <= 7:
        return bytes([value & 0x7F])
    return bytes([value & 0x7F | 0x80]) + _leb128(value >> 7, bits - 7)
