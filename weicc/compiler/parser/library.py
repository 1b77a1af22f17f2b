"""The C library's functions under their __builtin_ names, which work with no header."""

from __future__ import annotations

from .. import tree, types
from ..lexer import Token
from . import declarators, formulas, symbols
from .state import Parser

SIZE, TEXT, LIST = types.SIZE_T.name, "const char *", "__builtin_va_list"
# From a function's type to the functions that have it.
TYPES = {
    "void (void)": "abort",
    "void (int)": "exit _exit _Exit",
    "void (void *)": "free",
    f"void *({SIZE})": "malloc",
    f"void *({SIZE}, {SIZE})": "calloc aligned_alloc",
    f"void *(void *, {SIZE})": "realloc",
    f"void *(void *, const void *, {SIZE})": "memcpy memmove mempcpy",
    f"void *(void *, int, {SIZE})": "memset",
    f"void *(const void *, int, {SIZE})": "memchr",
    f"int (const void *, const void *, {SIZE})": "memcmp bcmp",
    f"void (const void *, void *, {SIZE})": "bcopy",
    f"void (void *, {SIZE})": "bzero",
    f"{SIZE} ({TEXT})": "strlen",
    f"{SIZE} ({TEXT}, {SIZE})": "strnlen",
    f"{SIZE} ({TEXT}, {TEXT})": "strspn strcspn",
    f"char *({TEXT})": "strdup",
    f"char *({TEXT}, {SIZE})": "strndup",
    f"char *({TEXT}, int)": "strchr strrchr index rindex",
    f"char *({TEXT}, {TEXT})": "strstr strpbrk",
    f"char *(char *, {TEXT})": "strcpy strcat stpcpy",
    f"char *(char *, {TEXT}, {SIZE})": "strncpy strncat stpncpy",
    f"int ({TEXT}, {TEXT})": "strcmp strcasecmp",
    f"int ({TEXT}, {TEXT}, {SIZE})": "strncmp strncasecmp",
    f"int ({TEXT})": "puts",
    f"int ({TEXT}, void *)": "fputs",
    "int (int, void *)": "fputc putc",
    f"{SIZE} (const void *, {SIZE}, {SIZE}, void *)": "fwrite",
    f"int ({TEXT}, ...)": "printf scanf",
    f"int (void *, {TEXT}, ...)": "fprintf fscanf sprintf",
    f"int ({TEXT}, {TEXT}, ...)": "sscanf",
    f"int (char *, {SIZE}, {TEXT}, ...)": "snprintf",
    f"int ({TEXT}, {LIST})": "vprintf vscanf",
    f"int (void *, {TEXT}, {LIST})": "vfprintf vfscanf vsprintf",
    f"int ({TEXT}, {TEXT}, {LIST})": "vsscanf",
    f"int (char *, {SIZE}, {TEXT}, {LIST})": "vsnprintf",
    "int (int)": """abs putchar tolower toupper isalnum isalpha isblank iscntrl isdigit isgraph
        islower isprint ispunct isspace isupper isxdigit""",
    "long (long)": "labs imaxabs",
    "long long (long long)": "llabs",
}
# Each of these comes in three kinds, in which T is double, float and long double.
MATH_TYPES = {
    "T (T)": """acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 floor
        lgamma log log10 log1p log2 logb nearbyint rint round sin sinh sqrt tan tanh tgamma
        trunc""",
    "T (T, T)": "atan2 fdim fmax fmin fmod hypot nextafter pow remainder",
    "T (T, T, T)": "fma",
    "T (T, T, int *)": "remquo",
    "T (T, T *)": "modf",
    "T (T, long double)": "nexttoward",
    "T (T, int)": "ldexp scalbn",
    "T (T, long)": "scalbln",
    "T (T, int *)": "frexp",
    "int (T)": "ilogb",
    "long (T)": "lrint lround",
    "long long (T)": "llrint llround",
}
FUNCTIONS = {f"__builtin_{name}": type for type, names in TYPES.items() for name in names.split()}
FUNCTIONS |= {
    f"__builtin_{name}{suffix}": type.replace("T", real)
    for type, names in MATH_TYPES.items()
    for name in names.split()
    for suffix, real in {"": "double", "f": "float", "l": "long double"}.items()
}


def function(parser: Parser, token: Token) -> tree.Expression:
    name = token.text.removeprefix("__builtin_")
    reader = formulas.reader(parser, FUNCTIONS[f"__builtin_{name}"], token)
    reader.scopes.declare(LIST, types.VA_LIST)
    return tree.Name(symbols.external(name, declarators.type_name(reader), token), token)


def assumed_type(parser: Parser, token: Token) -> types.Type:
    """For a function that nobody declared. An int would hold only half of what malloc returns."""
    if FUNCTIONS.get(f"__builtin_{token.text}", "int").startswith("int"):
        return types.FunctionType(types.INT, None, False)
    return function(parser, token).type
