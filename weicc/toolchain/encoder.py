"""From a mnemonic and its operands to bytes.

    prefixes   REX   opcode   ModRM   SIB   displacement   immediate

A field that waits for a symbol's address is left as zeros, and a fixup says where it is, counting
back from the end of the instruction. Where x86 has several encodings, the choice is GNU as's.
"""

from __future__ import annotations

from .draft import JUMP
from .errors import LineError
from .forms import Form, forms_of
from .objects import ABSOLUTE_RELOCATIONS, R_32, R_32S, R_PC8, R_PC32, R_PLT32
from .operands import IMMEDIATE, MEMORY, NO_REX, RIP_RELATIVE, Operand, immediate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .draft import Encoding, Fixup

BYTES = [bytes([value]) for value in range(256)]
BRANCH_FIXUPS = {0: JUMP, 1: R_PC8, 4: R_PLT32}  # by the size of the distance; 0 is "as needed"
PREFIX_ORDER = b"\x26\x2e\x36\x3e\x64\x65\x67\x66\xf2\xf3\xf0"

_chosen_forms: dict[str, Form] = {}


class AmbiguousSize(LineError):
    """Nothing in the instruction says how much memory it touches."""

    def __init__(self, mnemonic: str, sizes: set[int]) -> None:
        super().__init__(
            f"the size of the memory operand of '{mnemonic}' is ambiguous; "
            "put BYTE PTR, WORD PTR, DWORD PTR or QWORD PTR before it"
        )
        takes_smallest = mnemonic.startswith(("f", "movsx", "movzx")) or 32 not in sizes
        self.guess = min(sizes) if takes_smallest else 32  # what GNU as assumes in AT&T syntax


def encode(mnemonic: str, operands: list[Operand], memory_size: int = 0) -> Encoding:
    key = mnemonic
    for operand in operands:
        key += " " + operand.shape
    form = _chosen_forms.get(key)
    if form is None:
        form = _choose_form(mnemonic, operands, memory_size)
        if not memory_size:
            _chosen_forms[key] = form
    code = _encode_up_to_values(form, operands)
    fixups: list[Fixup] = []
    end_of_address = len(code)
    for position, pattern, size in form.values:
        operand = operands[position]
        code = operand.prefix + code
        if isinstance(operand.value, int):
            code += (operand.value % (1 << 8 * size)).to_bytes(size, "little")
        else:
            code += bytes(size or 1)
            fixups.append((size, _value_fixup(form, pattern, size), operand.value))
    if form.rm is not None and (address := operands[form.rm]).is_symbolic:
        code += form.last_byte
        fixups.insert(
            0, (len(code) - end_of_address + 4, _address_fixup(form, address), address.value)
        )
        return code, fixups
    return code + form.last_byte, fixups


def _choose_form(mnemonic: str, operands: list[Operand], memory_size: int) -> Form:
    forms = forms_of(mnemonic)
    candidates = (form for form in forms if memory_size in (0, form.memory_size or form.size))
    first = next((form for form in candidates if form.accepts(operands)), None)
    if first is None:
        from .mismatch import explain_mismatch

        raise LineError(explain_mismatch(mnemonic, operands))
    is_unsized = any(operand.kind == MEMORY and not operand.size for operand in operands)
    if (is_unsized or not operands) and not memory_size and not first.is_default:
        # How large a number is says nothing about the size of the memory that it goes into.
        neutral = [immediate(0) if operand.kind == IMMEDIATE else operand for operand in operands]
        sizes = {form.memory_size or form.size for form in forms if form.accepts(neutral)}
        if len(sizes) > 1:
            raise AmbiguousSize(mnemonic, sizes)
    return first


def _encode_up_to_values(form: Form, operands: list[Operand]) -> bytes:
    prefix, rex, code = form.prefix, form.rex, form.opcode
    if form.rm is not None:
        rm, reg = operands[form.rm], form.digit
        if form.reg is not None:
            register = operands[form.reg]
            reg = register.number & 7
            rex |= register.rex_as_reg
        rex |= rm.rex
        code += BYTES[rm.modrm | reg << 3] + rm.tail
        if rm.prefix:  # fwait is an instruction of its own, so it stays in front
            prefix = prefix + rm.prefix if prefix == b"\x9b" else rm.prefix + prefix
    elif form.in_opcode is not None:
        register = operands[form.in_opcode]
        rex |= register.rex
        code = code[:-1] + BYTES[code[-1] + (register.number & 7)]
    if rex > NO_REX:
        raise LineError("ah, bh, ch and dh cannot be used with 64-bit operands or newer registers")
    return prefix + BYTES[rex] + code if 0 < rex < NO_REX else prefix + code


def _value_fixup(form: Form, pattern: str, size: int) -> int:
    if pattern == "rel":
        return BRANCH_FIXUPS[size]
    return R_32S if size == 4 and form.size == 64 else ABSOLUTE_RELOCATIONS[size]


def _address_fixup(form: Form, address: Operand) -> int:
    if address.modrm == RIP_RELATIVE:
        return R_PC32
    is_narrow = b"\x67" in address.prefix or (form.opcode == b"\x8d" and form.size < 64)
    return R_32 if is_narrow else R_32S


def add_prefixes(prefixes: bytes, code: bytes) -> bytes:
    """Merge prefixes such as `lock` with those that the instruction already has."""
    whole = prefixes + code
    rest = whole.lstrip(PREFIX_ORDER)
    return bytes(sorted(whole[: len(whole) - len(rest)], key=PREFIX_ORDER.index)) + rest
