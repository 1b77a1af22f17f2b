"""Induction variables: addresses that move in step with a loop's counter.

In `for (int j...) a[i * n + j]` the address is something invariant plus 4 times j. The invariant
part is worked out before the loop, and j is widened once and for all, so the access does all
that is left. Where the stride is too large for that, a new pointer steps along instead.

Widening is right because a signed int may not overflow; unsigned ones, which wrap, are left.
"""

from __future__ import annotations

from ..arithmetic import wrap
from ..ir.builder import Builder
from ..ir.code import (
    LARGEST_OFFSET,
    SCALES,
    Access,
    Conversion,
    Function,
    Instruction,
    Operand,
    Phi,
    Register,
)
from ..scalars import ADDRESS, UNSIGNED, WORD
from .editing import note_definitions
from .invariants import is_invariant
from .loops import Loop, loops_with_preheaders

DEEPEST_LOOK = 8
MOST_POINTERS = 4


class Linear:
    """counter * stride + rest + constant, in the width of an address. Only `counter` varies."""

    def __init__(self, counter: Phi | None, stride: Operand, rest: Operand, constant: int) -> None:
        self.counter, self.stride, self.rest, self.constant = counter, stride, rest, constant


def reduce_induction(function: Function) -> None:
    loops = loops_with_preheaders(function)
    for loop in loops.all:
        if loop is loops.all[0]:
            note_definitions(function)
        reducer = Reducer(function, loop)
        for block in loop.blocks if reducer.steps else []:
            for access in block.instructions if loops.innermost[block] is loop else []:
                if isinstance(access, Access) and access.op != "address":
                    reducer.reduce(access)
        reducer.finish()


def increment_of(phi: Phi, loop: Loop) -> tuple[Instruction, Operand] | None:
    """If the phi is a counter: the instruction that advances it, and by how much."""
    next, *others = {phi.incoming[latch] for latch in loop.latches}
    sum = next.definition if isinstance(next, Register) and not others else None
    if sum is None or sum.op not in ("add", "address") or sum.args[0] is not phi.result:
        return None
    if isinstance(sum, Access):
        return (sum, sum.offset) if sum.args[1] == 0 else None
    is_usable = sum.type is WORD or sum.type.register is ADDRESS
    return (sum, sum.args[1]) if is_usable and is_invariant(sum.args[1], loop) else None


class Reducer:
    def __init__(self, function: Function, loop: Loop) -> None:
        self.loop, self.preheader = loop, loop.entries[0]
        self.steps = {phi: step for phi in loop.header.phis if (step := increment_of(phi, loop))}
        self.before = Builder(function)  # For code that goes in the preheader.
        self.before.block = self.preheader
        self.computed: dict[tuple[object, ...], Operand] = {}
        self.new_counters: dict[tuple[Phi, Operand, Operand], Phi] = {}

    def reduce(self, access: Access) -> None:
        base, index = access.args[:2]
        self.before.token = access.token
        address = self.sum(self.linear(base), self.product(self.linear(index), access.scale))
        if (
            not address
            or not address.counter
            or abs(address.constant + access.offset) >= LARGEST_OFFSET
        ):
            return
        counter, stride, rest = address.counter, address.stride, address.rest
        if rest == 0 and stride == 1:  # It is a pointer that steps along already.
            return
        if isinstance(stride, int) and stride in SCALES:
            wide = counter if counter.type is ADDRESS else self.new_counter(counter, 1, 0)
            access.args[:2], access.scale = [rest, wide.result], stride
        elif (counter, stride, rest) in self.new_counters or len(self.new_counters) < MOST_POINTERS:
            access.args[:2], access.scale = [self.new_counter(counter, stride, rest).result, 0], 1
        else:
            return
        access.offset += address.constant

    def linear(self, operand: Operand, depth: int = DEEPEST_LOOK) -> Linear | None:
        if isinstance(operand, int):
            return Linear(None, 0, 0, operand)
        if is_invariant(operand, self.loop):
            return Linear(None, 0, self.widened(operand), 0)
        definition = operand.definition if isinstance(operand, Register) and depth else None
        if isinstance(definition, Phi):
            return Linear(definition, 1, 0, 0) if definition in self.steps else None
        return self.linear_result(definition, depth - 1) if definition else None

    def linear_result(self, instruction: Instruction, depth: int) -> Linear | None:
        op, args = instruction.op, instruction.args
        if isinstance(instruction, Conversion):
            is_widening = (
                op == "convert"
                and instruction.source is WORD
                and instruction.type.register is ADDRESS
            )
            return self.linear(args[0], depth) if is_widening else None
        may_wrap = instruction.type is not WORD and instruction.type.register is not ADDRESS
        if op not in ("address", "add", "sub", "mul") or may_wrap:
            return None
        left, right = self.linear(args[0], depth), self.linear(args[1], depth)
        if isinstance(instruction, Access):
            scaled = self.sum(
                self.product(right, instruction.scale), Linear(None, 0, 0, instruction.offset)
            )
            return self.sum(left, scaled)
        if op != "mul":
            return self.sum(left, right if op == "add" else self.product(right, -1))
        if left and not left.counter:
            left, right = right, left
        if not right or right.counter:
            return None
        return self.product(left, self.compute("add", right.rest, right.constant))

    def sum(self, a: Linear | None, b: Linear | None) -> Linear | None:
        if not a or not b or a.counter and b.counter and a.counter is not b.counter:
            return None
        stride, rest = self.compute("add", a.stride, b.stride), self.compute("add", a.rest, b.rest)
        return Linear(a.counter or b.counter, stride, rest, a.constant + b.constant)

    def product(self, a: Linear | None, factor: Operand) -> Linear | None:
        if not a:
            return None
        stride = self.compute("mul", a.stride, factor)
        if isinstance(factor, int):
            return Linear(
                a.counter, stride, self.compute("mul", a.rest, factor), a.constant * factor
            )
        rest = self.compute("mul", self.compute("add", a.rest, a.constant), factor)
        return Linear(a.counter, stride, rest, 0)

    def compute(self, op: str, a: Operand, b: Operand) -> Operand:
        """add or mul, before the loop. The same question always gets the same register."""
        a, b = (b, a) if isinstance(a, int) else (a, b)
        if isinstance(b, int):
            if isinstance(a, int):
                return wrap(a + b if op == "add" else a * b, ADDRESS)
            if b == 0 or b == 1 and op == "mul":
                return 0 if op == "mul" and b == 0 else a
            b = wrap(b, ADDRESS)
        if (op, a, b) not in self.computed:
            self.computed[op, a, b] = self.before.compute(op, UNSIGNED[ADDRESS.size], a, b)
        return self.computed[op, a, b]

    def widened(self, operand: Operand) -> Operand:
        if not isinstance(operand, Register) or operand.type is ADDRESS:
            return operand
        if (operand,) not in self.computed:
            self.computed[operand,] = self.before.convert(operand, WORD, ADDRESS)
        return self.computed[operand,]

    def new_counter(self, counter: Phi, stride: Operand, rest: Operand) -> Phi:
        """A phi that always equals counter * stride + rest. `finish` completes it."""
        if (counter, stride, rest) not in self.new_counters:
            start = self.widened(counter.incoming[self.preheader])
            first = self.compute("add", rest, self.compute("mul", start, stride))
            phi = Phi(Register(ADDRESS, counter.result.name), {self.preheader: first})
            phi.result.block = self.loop.header
            self.new_counters[counter, stride, rest] = phi
        return self.new_counters[counter, stride, rest]

    def finish(self) -> None:
        header = self.loop.header
        for (counter, stride, _), phi in self.new_counters.items():
            increment, step = self.steps[counter]
            distance = self.compute("mul", self.widened(step), stride)
            beside = Builder(self.before.function)
            beside.block, beside.token = increment.result.block, increment.token
            next = beside.compute("add", UNSIGNED[ADDRESS.size], phi.result, distance)
            phi.incoming |= dict.fromkeys(self.loop.latches, next)
            header.phis.append(phi)
            assert beside.block
            code = beside.block.instructions
            code.insert(code.index(increment), beside.code[0])
        for (counter, stride, rest), phi in self.new_counters.items():
            if stride == 1 and rest == 0:
                self.retire(counter, phi)
        self.preheader.instructions[-1:-1] = self.before.code

    def retire(self, counter: Phi, wide: Phi) -> None:
        """The narrow counter is now just the low half of the wide one."""
        header, (increment, _) = self.loop.header, self.steps[counter]
        header.phis.remove(counter)
        header.instructions.insert(0, low_half(counter.result, wide.result, increment))
        assert increment.result.block
        code = increment.result.block.instructions
        code[code.index(increment)] = low_half(
            increment.result, wide.incoming[self.loop.latches[0]], increment
        )


def low_half(result: Register, wide: Operand, near: Instruction) -> Instruction:
    conversion = result.definition = Conversion("convert", WORD, result, [wide])
    conversion.source, conversion.token = ADDRESS, near.token
    return conversion
