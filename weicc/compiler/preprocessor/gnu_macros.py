"""The macros by which a program recognises gcc, and asks what it can do.

We claim to be gcc 4.2.1, as clang does. From 4.3 on, glibc's headers expect __float128 and
_Complex. Programs that want newer things have learnt to ask for them with __has_builtin.
"""

from __future__ import annotations

from functools import cache

from .. import types
from ..lexer import Token, tokenize
from ..model import POINTER_SIZE, STACK_ALIGNMENT
from ..options import Options
from ..source import Source
from .definitions import Macro, read_definition

PLAIN = {
    "GNUC": 4, "GNUC_MINOR": 2, "GNUC_PATCHLEVEL": 1, "VERSION": '"4.2.1 Compatible weicc"',
    "USER_LABEL_PREFIX": "", "REGISTER_PREFIX": "", "BIGGEST_ALIGNMENT": STACK_ALIGNMENT,
    "ORDER_PDP_ENDIAN": 3412, "FLOAT_WORD_ORDER": 1234,
    "FLT_RADIX": 2, "FLT_EVAL_METHOD": 0, "DECIMAL_DIG": 21, "FINITE_MATH_ONLY": 0,
    "SIZEOF_WCHAR_T": 4, "SIZEOF_WINT_T": 4, "SIZEOF_PTRDIFF_T": POINTER_SIZE,
    "WCHAR_MIN": "(-0x7fffffff - 1)", "SIG_ATOMIC_MIN": "(-__INT_MAX__ - 1)", "WINT_MIN": "0U",
    "SIG_ATOMIC_TYPE": "int",
}  # fmt: skip
LIMITED = {
    "SCHAR": types.SIGNED_CHAR, "SHRT": types.SHORT, "INT": types.INT, "LONG": types.LONG,
    "LONG_LONG": types.LONG_LONG, "SIZE": types.SIZE_T, "PTRDIFF": types.PTRDIFF_T,
    "WCHAR": types.WCHAR_T, "WINT": types.UNSIGNED[4], "SIG_ATOMIC": types.INT,
    "INTMAX": types.LONG, "UINTMAX": types.UNSIGNED_LONG,
    "INTPTR": types.PTRDIFF_T, "UINTPTR": types.SIZE_T,
}  # fmt: skip
EXACT = {
    sign: [by_size[size] for size in (1, 2, 4, 8) if size <= types.LONG.size]
    for sign, by_size in {"INT": types.SIGNED, "UINT": types.UNSIGNED}.items()
}
SUFFIXES: dict[types.Type, str] = {
    types.UNSIGNED_INT: "U", types.LONG: "L", types.UNSIGNED_LONG: "UL", types.LONG_LONG: "LL",
}  # fmt: skip
IN_DECIMAL = "DIG", "DECIMAL_DIG", "MIN_10_EXP", "MAX_10_EXP"
# A suffix, the bits of precision, the largest power of two, and the four figures above.
FLOATS = {
    "FLT": ("F", 24, 127, (6, 9, "(-37)", 38)),
    "DBL": ("", 53, 1023, (15, 17, "(-307)", 308)),
    "LDBL": ("L", 64, 16383, (18, 21, "(-4931)", 4932)),
}
LOCK_FREE = "BOOL CHAR CHAR16_T CHAR32_T WCHAR_T SHORT INT LONG LLONG POINTER".split()


class Dormant(Macro):
    """A program uses few of these hundreds, so each stays text until something looks inside."""

    def __init__(self, definition: str) -> None:
        self.definition = definition

    def __getattr__(self, name: str) -> object:
        source = Source("<built-in>", self.definition)
        source.is_system = True
        (tokens,) = tokenize(source)
        vars(self).update(vars(read_definition(tokens, tokens[0])))
        return object.__getattribute__(self, name)


def gnu_macros(options: Options) -> dict[str, Macro]:
    inline = "__GNUC_GNU_INLINE__" if options.standard < 1999 else "__GNUC_STDC_INLINE__"
    return unchanging_macros() | {inline: Dormant(f"{inline} 1")}


@cache
def unchanging_macros() -> dict[str, Macro]:
    values = PLAIN | integer_values() | ({} if types.is_missing(types.FLOAT) else float_values())
    lines = [f"__{name}__ {value}" for name, value in values.items()]
    constants = {f"{sign}{8 * type.size}": type for sign in EXACT for type in EXACT[sign]}
    for name, type in (constants | {"INTMAX": types.LONG, "UINTMAX": types.UNSIGNED_LONG}).items():
        lines.append(f"__{name}_C(c) c" + (f" ## {SUFFIXES[type]}" if type in SUFFIXES else ""))
    lines += [f"__GCC_ATOMIC_{name}_LOCK_FREE 2" for name in LOCK_FREE]
    lines += [f"__GCC_HAVE_SYNC_COMPARE_AND_SWAP_{size} 1" for size in (1, 2, 4, 8)]
    lines += ["__GCC_ATOMIC_TEST_AND_SET_TRUEVAL 1"]
    return {line.partition(" ")[0].partition("(")[0]: Dormant(line) for line in lines}


def integer_values() -> dict[str, object]:
    named = {}
    for sign, choices in EXACT.items():
        for type in choices:
            bits = 8 * type.size
            named[f"{sign}{bits}"] = named[f"{sign}_LEAST{bits}"] = type
            named[f"{sign}_FAST{bits}"] = choices[-1] if 1 < type.size < POINTER_SIZE else type
    values: dict[str, object] = {f"{name}_TYPE": type.name for name, type in named.items()}
    for name, type in (LIMITED | named).items():
        if types.is_missing(type):
            continue
        values[f"{name}_MAX"] = f"{type.scalar.highest:#x}{SUFFIXES.get(type, '')}"
        values[f"{name}_WIDTH"] = 8 * type.size
    return values


def float_values() -> dict[str, object]:
    values: dict[str, object] = {}
    for prefix, (suffix, precision, largest, decimal) in FLOATS.items():
        figures = {
            **dict(zip(IN_DECIMAL, decimal, strict=True)),
            "MANT_DIG": precision,
            "MAX_EXP": largest + 1,
            "MIN_EXP": f"({2 - largest})",
            "MAX": f"{(1 << precision) - 1:#x}p{largest + 1 - precision}{suffix}",
            "MIN": f"0x1p{1 - largest}{suffix}",
            "DENORM_MIN": f"0x1p{2 - largest - precision}{suffix}",
            "EPSILON": f"0x1p{1 - precision}{suffix}",
            **dict.fromkeys(["HAS_DENORM", "HAS_INFINITY", "HAS_QUIET_NAN"], 1),
        }
        values |= {f"{prefix}_{name}": value for name, value in figures.items()}
    return values


def include_level(token: Token) -> int:
    includer = token.root().source.included_by
    return 1 + include_level(includer) if includer else 0


def base_file(token: Token) -> str:
    source = token.root().source
    return base_file(source.included_by) if source.included_by else source.name
