"""32 bits on a machine of 16: each long becomes a pair of words, the low one first.

This comes before registers are allocated, so the halves find their homes like any other values.
It adds the instructions `adc` and `sbb`, which take the carry from the one before, and `high_word`,
which takes the rest of a result from the call before. Nothing that may come between disturbs those.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..arithmetic import wrap
from ..ir import code
from ..ir.builder import Address, Builder
from ..ir.code import Function, Instruction, Operand, Register, Shape, Signature, Slot
from ..ir.verifier import operand_types
from ..scalars import I16, I32, U16, WORD, Scalar

WITH_CARRY = {"add": "adc", "sub": "sbb"}
# The library's functions have gcc's names. Each is for a signed long, and then an unsigned one.
HELPERS = {
    "div": ("__divsi3", "__udivsi3"),
    "rem": ("__modsi3", "__umodsi3"),
    "shl": ("__ashlsi3", "__ashlsi3"),
    "shr": ("__ashrsi3", "__lshrsi3"),
}


class Splitter(Builder):
    def __init__(self, function: Function) -> None:
        super().__init__(function)
        self.pairs: dict[Register, list[Register]] = {}

    def pair(self, register: Register) -> list[Register]:
        if register not in self.pairs:
            self.pairs[register] = [Register(WORD, register.name), Register(WORD, register.name)]
        return self.pairs[register]

    def words(self, operand: Operand, type: Scalar) -> Sequence[Operand]:
        if not is_long(type):
            return [operand]
        if isinstance(operand, int):
            return [wrap(operand, WORD), wrap(operand >> 16, WORD)]
        assert isinstance(operand, Register)
        return self.pair(operand)

    def operands(self, instruction: Instruction) -> list[Operand]:
        typed = zip(instruction.args, operand_types(instruction), strict=True)
        return [word for operand, type in typed for word in self.words(operand, type)]

    def assign(self, result: Register, low: Operand, high: Operand) -> None:
        """Both at once: in `x <<= 16`, the new high word is the old low one."""
        low_target, high_target = self.pair(result)
        if high is low_target:
            high = self.compute("copy", WORD, high)
        self.copy(low_target, low)
        self.copy(high_target, high)


def is_long(type: Scalar | Shape) -> bool:
    return isinstance(type, Scalar) and type.register is I32


def word_like(type: Scalar) -> Scalar:
    return I16 if type.is_signed else U16


def in_words(signature: Signature) -> Signature:
    types = [[WORD, WORD] if is_long(type) else [type] for type in signature.parameters]
    return Signature(tuple(sum(types, [])), signature.result, signature.is_variadic)


def split_longs(function: Function) -> None:
    out = Splitter(function)
    parameters: list[Register | Slot] = []
    for each in function.parameters:
        if isinstance(each, Register) and is_long(each.type):
            parameters += out.pair(each)
        else:
            parameters.append(each)
    function.parameters, function.signature = parameters, in_words(function.signature)
    for block in function.blocks:
        out.code = []
        for instruction in block.instructions:
            out.token = instruction.token
            split(out, instruction)
        block.instructions = out.code


def split(out: Splitter, instruction: Instruction) -> None:
    if any(map(is_long, [instruction.type, *operand_types(instruction)])):
        RULES[instruction.op](out, instruction, *out.operands(instruction))
    else:
        out.emit(instruction)


def word_by_word(out: Splitter, instruction: Instruction, *words: Operand) -> None:
    low, high = out.pair(instruction.result)
    op, args = instruction.op, list(words)
    if op == "neg":
        op, args = "sub", [0, 0, *args]
    out.emit(Instruction(op, WORD, low, args[0::2]))
    out.emit(Instruction(WITH_CARRY.get(op, op), WORD, high, args[1::2]))


def multiply(out: Splitter, instruction: Instruction, *words: Operand) -> None:
    """Long multiplication of two digits by two, without what falls off the top."""
    a_low, a_high, b_low, b_high = words
    high = out.compute("mulhi", U16, a_low, b_low)
    for x, y in ((a_low, b_high), (a_high, b_low)):
        if x != 0 and y != 0:
            high = out.compute("add", WORD, high, out.compute("mul", WORD, x, y))
    out.assign(instruction.result, out.compute("mul", WORD, a_low, b_low), high)


def shift(out: Splitter, instruction: Instruction, *words: Operand) -> None:
    """Set the long in a row of four words, and the result is 32 bits from somewhere in that."""
    low, high, count = words
    if not isinstance(count, int):
        call_helper(out, instruction)
        return
    if instruction.op == "shr":
        above = extension(out, high, instruction.type)
        row, start = [low, high, above, above], count % 32
    else:
        below = [low, high] if instruction.op == "rotate" else [0, 0]
        row, start = [*below, low, high], 32 - count % 32
    out.assign(instruction.result, word_at(out, row, start), word_at(out, row, start + 16))


def word_at(out: Splitter, row: list[Operand], start: int) -> Operand:
    index, bits = divmod(start, 16)
    if not bits:
        return row[index]
    lower, upper = (
        out.compute(op, U16, word, count) if word != 0 else 0
        for op, word, count in (("shr", row[index], bits), ("shl", row[index + 1], 16 - bits))
    )
    return out.compute("or", WORD, lower, upper) if lower and upper else lower or upper


def extension(out: Splitter, word: Operand, type: Scalar) -> Operand:
    """What lies above the top word of a number."""
    return out.compute("shr", I16, word, 15) if type.is_signed else 0


def convert(out: Splitter, instruction: code.Conversion, low: Operand, *high: Operand) -> None:
    if is_long(instruction.type):
        top = high[0] if high else extension(out, low, instruction.source)
        out.assign(instruction.result, low, top)
    else:
        instruction.args, instruction.source = [low], WORD
        out.emit(instruction)


def access(out: Splitter, instruction: code.Access, *words: Operand) -> None:
    base, index, *stored = words
    address = Address(base, instruction.offset, index, instruction.scale)
    for half, place in enumerate((address, address.plus(WORD.size))):
        if stored:
            out.store(WORD, place, stored[half])
        else:
            out.load(WORD, place)
            out.code[-1].result = out.pair(instruction.result)[half]


def take_all_words(out: Splitter, instruction: Instruction, *words: Operand) -> None:
    """A comparison or a return stays one instruction, with twice the operands."""
    instruction.args, instruction.type = list(words), word_like(instruction.type)
    out.emit(instruction)


def call(out: Splitter, instruction: code.Call, *words: Operand) -> None:
    instruction.args, instruction.signature = list(words), in_words(instruction.signature)
    out.emit(instruction)
    if is_long(instruction.result.type):
        instruction.result, high = out.pair(instruction.result)
        out.emit(Instruction("high_word", WORD, high, []))


def call_helper(out: Splitter, instruction: Instruction, *_: Operand) -> None:
    helper = code.Symbol(HELPERS[instruction.op][not instruction.type.is_signed])
    called = code.Call("call", I32, instruction.result, [helper, *instruction.args])
    called.signature = Signature(tuple(operand_types(instruction)), I32, is_variadic=False)
    split(out, called)


RULES: dict[str, Callable[..., None]] = {
    **dict.fromkeys("copy neg not add sub and or xor".split(), word_by_word),
    "mul": multiply,
    **dict.fromkeys(["div", "rem"], call_helper),
    **dict.fromkeys(["shl", "shr", "rotate"], shift),
    "convert": convert,
    **dict.fromkeys(["load", "store"], access),
    **dict.fromkeys(["compare", "branch", "return"], take_all_words),
    "call": call,
}
