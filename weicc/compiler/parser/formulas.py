"""gcc's built-ins that can be written in C. The compiler reads their formulas like any other C.

A formula is its parameters in parentheses, any steps `name = value;`, and its result. Unlike a
macro, it computes each argument once, and sees none of the program's names. As with any
expression, constant arguments give a constant result.
"""

from __future__ import annotations

from functools import cache

from .. import tree
from ..check.conversions import as_if_assigned, value_of
from ..errors import CompileError
from ..lexer import Token, tokenize
from ..source import Source
from ..tree import Expression
from ..types import Type
from . import bit_formulas, declarators, expressions, overflow_formulas, specifiers
from .state import Parser

HINTS = {
    "expect_with_probability": "(long x, long likely, double chance) __builtin_expect(x, likely)",
    "assume_aligned": "(const void *p, ...) (void *)p",
    "prefetch": "(const volatile void *p, ...) (void)0",
    "extract_return_addr": "(void *p) p",
    "frob_return_addr": "(void *p) p",
    "__clear_cache": "(void *start, void *end) (void)0",  # x86 keeps its caches in step itself.
}
# A NaN is the one value that differs from itself.
FLOATS = {
    "isnan": "(x) x != x",
    "isfinite": "(x) x > -__builtin_inff() && x < __builtin_inff()",
    "isinf": "(x) __builtin_isinf_sign(x)",
    "isinf_sign": "(x) (x == __builtin_inff()) - (x == -__builtin_inff())",
    "isnormal": "(x) __builtin_fpclassify(0, 0, 1, 0, 0, x)",
    "fpclassify": """(int nan, int infinite, int normal, int subnormal, int zero, x)
        least = _Generic(x, float: 0x1p-126f, long double: 0x1p-16382L, default: 0x1p-1022);
        x != x ? nan : __builtin_isinf(x) ? infinite : x == 0 ? zero
        : x < least && x > -least ? subnormal : normal""",
    "isgreater": "(x, y) x > y",
    "isgreaterequal": "(x, y) x >= y",
    "isless": "(x, y) x < y",
    "islessequal": "(x, y) x <= y",
    "islessgreater": "(x, y) x < y || x > y",
    "isunordered": "(x, y) x != x || y != y",
    "signbit": """(x) __builtin_constant_p(x) && x == x ? x < 0 || 1 / x < 0
        : (union { __typeof__(x) value; signed char bytes[sizeof x]; }){x}
          .bytes[sizeof x > 8 ? 9 : sizeof x - 1] < 0""",
}
for suffix, name in {"": "double", "f": "float", "l": "long double"}.items():
    FLOATS[f"fabs{suffix}"] = f"({name} x) __builtin_signbit(x) ? -x : x"
    FLOATS[f"copysign{suffix}"] = f"""({name} x, {name} y)
        __builtin_signbit(x) != __builtin_signbit(y) ? -x : x"""
    FLOATS[f"finite{suffix}"] = f"({name} x) __builtin_isfinite(x)"
    for test in ("isnan", "isinf", "signbit") if suffix else ():
        FLOATS[test + suffix] = f"({name} x) __builtin_{test}(x)"

# The older family of atomics. 5 is __ATOMIC_SEQ_CST.
ATOMICS = {
    "__sync_synchronize": "(...) __atomic_thread_fence(5)",
    "__sync_lock_test_and_set": "(p, x, ...) __atomic_exchange_n(p, (__typeof__(*p))x, 5)",
    "__sync_lock_release": "(p, ...) __atomic_store_n(p, 0, 5)",
    "__sync_bool_compare_and_swap": """(p, old, new, ...)
        (_Bool)(__sync_val_compare_and_swap(p, old, new) == (__typeof__(*p))old)""",
    "__sync_val_compare_and_swap": """(p, old, new, ...) first = (__typeof__(*p))old;
        found = &(__typeof__(first)){first};
        __atomic_compare_exchange_n(p, found, (__typeof__(first))new, 0, 5, 5), *found""",
    "__atomic_always_lock_free": "(size, p) (_Bool)(size > 0 && size <= 8 && 8 % size == 0)",
    "__atomic_is_lock_free": "(size, p) __atomic_always_lock_free(size, p)",
}
for name in ("add", "sub", "and", "or", "xor", "nand"):
    ATOMICS[f"__sync_fetch_and_{name}"] = f"(p, x, ...) __atomic_fetch_{name}(p, x, 5)"
    ATOMICS[f"__sync_{name}_and_fetch"] = f"(p, x, ...) __atomic_{name}_fetch(p, x, 5)"

FORMULAS = {f"__builtin_{name}": formula for name, formula in (HINTS | FLOATS).items()}
FORMULAS |= ATOMICS | bit_formulas.FORMULAS | overflow_formulas.FORMULAS


@cache
def tokens_of(text: str) -> list[Token]:
    source = Source("<built-in>", text)
    source.is_system = True
    return [*sum(tokenize(source), []), Token("end", "", source, len(text))]


def reader(parser: Parser, text: str, use: Token) -> Parser:
    """A parser for `text`, whose errors and line numbers lead back to `use`."""
    tokens = [Token(t.kind, t.text, t.source, t.offset, t.spaced, use) for t in tokens_of(text)]
    inner = Parser(tokens, parser.report)
    inner.body = parser.body
    return inner


def expand(parser: Parser, token: Token, formula: str, arguments: list[Expression]) -> Expression:
    inner = reader(parser, formula, token)
    wanted, takes_more = parameters(inner)
    if len(arguments) < len(wanted) or len(arguments) > len(wanted) and not takes_more:
        raise CompileError(f"{token.text} takes {len(wanted)} argument(s)", token)
    values = [value_of(argument) for argument in arguments]
    lets: list[tuple[tree.Placeholder, Expression]] = []

    def bind(name: str, value: Expression) -> None:
        if value.constant is not None:
            inner.scopes.declare(name, tree.Number(value.constant, value.type.unqualified, token))
        else:
            lets.append((tree.Placeholder(value.type.unqualified, token), value))
            inner.scopes.declare(name, lets[-1][0])

    for index, value in enumerate(values):
        name, type = wanted[index] if index < len(wanted) else ("...", None)
        bind(name, as_if_assigned(parser.report, value, type, token.text) if type else value)
    while inner.peek() == "=":
        name, _ = inner.advance().text, inner.advance()
        bind(name, expressions.assignment(inner))
        inner.expect(";")
    result = expressions.expression(inner)
    for placeholder, value in reversed(lets):
        result = tree.Let(placeholder, value, result)
    result.token = token
    return result


def parameters(parser: Parser) -> tuple[list[tuple[str, Type | None]], bool]:
    """parameters = "(" (type-name? name),* "..."? ")". With no type, an argument keeps its own."""
    found = []
    parser.expect("(")
    while parser.text not in (")", "..."):
        has_type = specifiers.starts_specifiers(parser, parser.text)
        type = declarators.type_name(parser) if has_type else None
        found.append((parser.advance().text, type))
        parser.accept(",")
    takes_more = parser.accept("...")
    parser.expect(")")
    return found, takes_more
