"""The names that C keeps for itself, and their other spellings."""

from ..options import Options

KEYWORDS = frozenset(
    """auto break case char const continue default do double else enum extern float for goto if
    inline int long register restrict return short signed sizeof static struct switch typedef
    union unsigned void volatile while _Alignas _Alignof _Atomic _Bool _Complex _Generic
    _Imaginary _Noreturn _Static_assert _Thread_local __asm__ __attribute__ __extension__
    __int128 __typeof__ __typeof_unqual__""".split()
)
GNU_SPELLINGS = {
    f"__{word}{tail}": keyword
    for tail in ("", "__")
    for word, keyword in {
        "const": "const", "volatile": "volatile", "restrict": "restrict", "signed": "signed",
        "inline": "inline", "alignof": "_Alignof", "typeof": "__typeof__", "asm": "__asm__",
        "attribute": "__attribute__", "thread": "_Thread_local", "complex": "_Complex",
    }.items()
}  # fmt: skip
# Before C23 a program may use these as names, so they count only where it has not declared them.
C23_SPELLINGS = {
    "static_assert": "_Static_assert", "alignas": "_Alignas", "alignof": "_Alignof",
    "thread_local": "_Thread_local", "typeof_unqual": "__typeof_unqual__", "bool": "_Bool",
}  # fmt: skip


def spellings(options: Options) -> dict[str, str]:
    """From each other spelling that this dialect has to the one that the parser looks for."""
    table = dict(GNU_SPELLINGS)
    if options.gnu:
        table["asm"] = "__asm__"
    if options.gnu or options.standard >= 2023:
        table["typeof"] = "__typeof__"
    if options.standard >= 2023:
        table |= C23_SPELLINGS
    return table
