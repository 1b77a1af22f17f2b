"""Checking the arguments of printf, scanf and their kin against the format (7.21.6)."""

import re
from collections.abc import Iterator

from .. import tree, types
from ..errors import CompileError, Reporter
from ..types import PointerType, Type, pointer_to

Fault = tuple[str, str, tree.Expression]  # The warning's name, its message, and its place.
# Which argument is the format.
STANDARD = {"printf": 1, "fprintf": 2, "sprintf": 2, "snprintf": 3}
STANDARD |= {"scanf": 1, "fscanf": 2, "sscanf": 2}
CONVERSIONS = {
    "printf": r"%[-+ #0'I]*(?P<extra>[*\d]*\.?[*\d]*)(?P<size>hh|ll|[hlLqjzZt]?)(.?)",
    "scanf": r"%(?P<extra>[*'I]*\d*m?)(?P<size>hh|ll|[hlLqjzt]?)(\[\^?.[^]]*\]|.?)",
}
INTEGERS = {"hh": types.CHAR, "h": types.SHORT, "": types.INT, "ll": types.LONG_LONG}
INTEGERS |= dict.fromkeys("zZt", types.PTRDIFF_T)


def check_call(report: Reporter, function: tree.Variable, passed: list[tree.Expression]) -> None:
    kind, place, first = "", 0, 0
    if given := function.attributes.get("format"):
        kind = given[-3].token.text.strip("_").removeprefix("gnu_")
        place, first = (node.constant if type(node.constant) is int else 0 for node in given[-2:])
    elif function.name in STANDARD and function.linkage == "external" and report.options.builtins:
        kind = "scanf" if "scanf" in function.name else "printf"
        place, first = STANDARD[function.name], STANDARD[function.name] + 1
    if kind in CONVERSIONS and 0 < place < first <= len(passed) + 1:
        text = passed[place - 1]
        while isinstance(text, tree.Cast | tree.AddressOf):
            text = text.operand
        if isinstance(text, tree.String) and text.type.align == 1:
            for name, message, node in faults(kind, text, passed[first - 1 :]):
                report.suspect(name, CompileError(message, node.token), text.token)


def faults(kind: str, text: tree.String, rest: list[tree.Expression]) -> Iterator[Fault]:
    written = text.data.decode("utf-8", "replace").partition("\0")[0]
    for match in re.finditer(CONVERSIONS[kind], written, re.DOTALL):
        wanted = needs(kind == "scanf", match["extra"], match["size"], match[3][:1])
        if wanted is None:
            if match[3] != "$":  # %1$d takes them in any order.
                yield "format", f"'{match[0]}' is not a conversion that {kind} knows", text
            return
        for type in wanted:
            if not rest:
                yield "format", f"'{match[0]}' needs '{type}', but has no argument", text
                return
            if not suits((given := rest.pop(0)).type, type):
                yield "format", f"'{match[0]}' needs '{type}', but this is '{given.type}'", given
    if rest:
        yield "format-extra-args", "the format has no % for this argument", rest[0]


def needs(is_scanf: bool, extra: str, size: str, letter: str) -> list[Type] | None:
    """The types of the arguments that one conversion takes."""
    character = types.WCHAR_T if size == "l" or letter.isupper() else types.CHAR
    if letter == "%" or letter == "m" and not is_scanf:
        return []
    if not letter or letter not in "diouxXbBnaAeEfFgGpcCsS" + "[" * is_scanf:
        return None
    type: Type = pointer_to(types.VOID) if letter == "p" else INTEGERS.get(size, types.LONG)
    if letter in "aAeEfFgG":
        plain = types.FLOAT if is_scanf and not size else types.DOUBLE
        type = types.LONG_DOUBLE if size in ("L", "ll", "q") else plain
    elif letter in "cCsS[":
        type = pointer_to(character) if "m" in extra else character
    if is_scanf:
        return [] if "*" in extra else [pointer_to(type)]
    type = pointer_to(type) if letter in "sSn" else type
    return [*[types.INT] * extra.count("*"), types.INT if type.size < types.INT.size else type]


def suits(given: Type, wanted: Type) -> bool:
    """A mix-up that does no harm, such as of `long` with `unsigned long long`, may pass."""
    if isinstance(given, PointerType) and isinstance(wanted, PointerType):
        given, wanted = given.target.unqualified, wanted.target
        return types.VOID in (given, wanted) or suits(given, wanted)
    are_numbers = given.is_arithmetic and wanted.is_arithmetic
    return are_numbers and (given.is_integer, given.size) == (wanted.is_integer, wanted.size)
