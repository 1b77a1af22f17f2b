"""The answers to __has_builtin, __has_attribute and __has_c_attribute. The parser knows them."""

from ..check import atomics
from ..parser import attributes, builtins, gnu_builtins

# Attributes that only help a compiler to warn or to optimise, and so are right to pass over.
HINTS = """access alloc_align alloc_size always_inline artificial assume_aligned cold const
    deprecated externally_visible fallthrough flatten format format_arg hot leaf malloc may_alias
    no_instrument_function no_sanitize no_sanitize_address no_sanitize_thread no_stack_protector
    no_sanitize_undefined noclone noinline noipa nonnull nonstring noreturn nothrow optimize pure
    returns_nonnull returns_twice sentinel sysv_abi tls_model unused warn_unused_result""".split()
STANDARD = "deprecated fallthrough maybe_unused nodiscard noreturn _Noreturn".split()


def answer(question: str, operand: str) -> int:
    if question == "__has_builtin":
        tables = builtins.BUILTINS, builtins.FLOAT_CONSTANTS, atomics.NAMES
        return int(any(operand in table for table in tables) or gnu_builtins.is_known(operand))
    vendor, _, name = operand.rpartition("::")
    name = name.removeprefix("__").removesuffix("__")
    if not vendor and name in STANDARD:
        return 202311
    is_gnu = vendor.strip("_") == "gnu" or not vendor and question == "__has_attribute"
    return int(is_gnu and (name in attributes.OBEYED or name in HINTS))
