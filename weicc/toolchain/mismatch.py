"""Why no form of an instruction fits: the likeliest reason, in a beginner's words."""

from __future__ import annotations

from .errors import suggestion
from .forms import SUFFIXES, Form, all_mnemonics, forms_of
from .operands import GENERAL, IMMEDIATE, MEMORY, RIP, X87, Operand, immediate

OTHER_ASSEMBLERS = {"section": ".section", "global": ".globl", "extern": ".extern", "db": ".byte"}


def explain_mismatch(mnemonic: str, operands: list[Operand]) -> str:
    forms = forms_of(mnemonic)
    if not forms:
        return explain_unknown(mnemonic, has_operands=bool(operands))
    counts = sorted({len(form.patterns) for form in forms})
    if len(operands) not in counts:
        wanted = " or ".join(str(count or "no") for count in counts)
        return f"'{mnemonic}' takes {wanted} operand{'s' * (counts != [1])}, not {len(operands)}"
    if RIP in operands:
        return "rip can only be the base of an address"
    return (
        _misplaced(mnemonic, forms, operands)
        or _too_large(mnemonic, forms, operands)
        or _wrong_size(mnemonic, forms, operands)
        or f"'{mnemonic}' cannot take {' and '.join(map(_describe, operands))}"
        + " (destination first)" * (len(operands) > 1)
    )


def explain_unknown(mnemonic: str, has_operands: bool) -> str:
    if mnemonic in OTHER_ASSEMBLERS:
        return f"'{mnemonic}' is NASM's word; here it is '{OTHER_ASSEMBLERS[mnemonic]}'"
    if mnemonic[0] == "v" and forms_of(mnemonic[1:]):
        return f"'{mnemonic}' is an AVX instruction, and AVX is not supported"
    hint = suggestion(mnemonic, all_mnemonics())
    if not hint and not has_operands:
        hint = "; a label needs a ':' after it"
    return f"unknown instruction '{mnemonic}'{hint}"


def _misplaced(mnemonic: str, forms: list[Form], operands: list[Operand]) -> str | None:
    kinds = [operand.kind for operand in operands]
    if forms[0].patterns and all(form.patterns[0][0] == "rel" for form in forms):
        return f"'{mnemonic}' needs a label to jump to"
    if kinds.count(MEMORY) > 1:
        return "an instruction can have only one memory operand; load the other into a register"
    if kinds[0] == IMMEDIATE and not any(_starts_with_number(form) for form in forms):
        if len(kinds) == 1:
            return f"'{mnemonic}' cannot take a number; move it into a register first"
        return f"the destination of '{mnemonic}' cannot be a number; are the operands swapped?"
    if kinds[-1] == GENERAL and operands[-1].shape != "cl":
        last_patterns = {form.patterns[-1][0] for form in forms if len(form.patterns) == len(kinds)}
        if "cl" in last_patterns:
            return f"the count of '{mnemonic}' must be a number or the register cl"
    return None


def _starts_with_number(form: Form) -> bool:
    return bool(form.patterns) and form.patterns[0][0] in ("i", "s")


def _too_large(mnemonic: str, forms: list[Form], operands: list[Operand]) -> str | None:
    last = operands[-1]
    if any(operand.shape.startswith("far") for operand in operands):
        return "this address does not fit in 32 bits; move it into a register first"
    fitting = [form for form in forms if form.accepts([*operands[:-1], immediate(0)])]
    if last.kind != IMMEDIATE or not fitting:
        return None
    size = max(form.patterns[-1][1] for form in fitting)
    if size == 32 and fitting[0].size == 64:
        return (
            f"{last.value} does not fit in the signed 32 bits that '{mnemonic}' has for a number; "
            "move it into a register first"
        )
    return f"{last.value} does not fit in {size} bits"


def _wrong_size(mnemonic: str, forms: list[Form], operands: list[Operand]) -> str | None:
    sizes = [op.size for op in operands if op.kind in (GENERAL, MEMORY) and op.size]
    if mnemonic[-1] in SUFFIXES and any(form.accepts(operands) for form in forms_of(mnemonic[:-1])):
        return (
            f"the suffix of '{mnemonic}' means {SUFFIXES[mnemonic[-1]]} bits, unlike its operands"
        )
    if mnemonic.startswith("movz") and sizes == [64, 32]:
        return "there is no movzx from 32 bits: a mov into a 32-bit register clears its upper half"
    if len(set(sizes)) > 1 and any(
        form.patterns[:2] == [("r", form.size), ("rm", form.size)] for form in forms
    ):
        hint = (
            "; movzx or movsx widens a value" if mnemonic == "mov" and sizes[0] > sizes[1] else ""
        )
        return f"the operands of '{mnemonic}' differ in size: {sizes[0]} and {sizes[1]} bits{hint}"
    if mnemonic.startswith(("push", "pop")) and len(sizes) == len(operands) == 1:
        return f"'{mnemonic}' needs a 64-bit operand, such as rax, not one of {sizes[0]} bits"
    if mnemonic.startswith("set") and sizes:
        return f"'{mnemonic}' needs an 8-bit operand, such as al, not one of {sizes[0]} bits"
    return None


def _describe(operand: Operand) -> str:
    if operand.kind == GENERAL:
        return f"{'an' if operand.size == 8 else 'a'} {operand.size}-bit register"
    if operand.kind == MEMORY:
        return f"{operand.size}-bit memory" if operand.size else "memory"
    return {IMMEDIATE: "a number", X87: "an x87 register"}.get(operand.kind, "an xmm register")
