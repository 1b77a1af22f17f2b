"""Both ends of a call: passing arguments and taking the result; entering and returning."""

from __future__ import annotations

from ..ir.code import NO_RESULT, Call, Instruction, Operand, Register, Shape, Slot, Symbol
from ..model import STACK_ALIGNMENT, align_up
from ..scalars import F80, I32, I64, Scalar
from . import abi, memory, shared, variadics, x87
from .frame import ARGUMENTS_OFFSET, is_jump
from .registers import NAMES, SPARE, WIDTHS, WORK
from .writer import MOVES, Writer


def call(out: Writer, instruction: Call) -> None:
    signature, (function, *arguments) = instruction.signature, instruction.args
    placement = abi.placement(signature.parameters, signature.result)
    passed = list(zip(arguments, signature.parameters, placement.arguments, strict=False))
    give_back = make_room(out, placement) if placement.stack_size else ""
    if give_back:
        for argument, type, place in passed:
            if isinstance(place, int):
                pass_on_stack(out, argument, type, place)
    if not isinstance(function, Symbol):
        out.load(SPARE, function, I64)
    pass_in_registers(out, passed)
    if placement.returns_in_memory:
        out.load("rdi", arguments[-1], I64)
    if signature.is_variadic:  # The callee must know how many vector registers to save.
        out.load("rax", placement.used["vector"], I64)
    target = out.names.symbol(function) if isinstance(function, Symbol) else SPARE
    if is_jump(instruction):
        epilogue(out, f"jmp {target}")
        out.has_left = out.block
        return
    if isinstance(function, Symbol) and function.is_thread_local:
        shared.call_dynamic_linker(out, function)
    else:
        out.emit(f"call {target}")
    if give_back:
        out.emit(give_back)
    take_result(out, instruction, placement)


def make_room(out: Writer, placement: abi.Placement) -> str:
    """Move rsp down, for the arguments on the stack. Returns the instruction that moves it back."""
    size = align_up(placement.stack_size, STACK_ALIGNMENT)
    if placement.stack_align == STACK_ALIGNMENT:
        out.emit(f"sub rsp, {size}")
        return f"add rsp, {size}"
    # Rounding down moves rsp by an unknown amount, so its old value is kept above the arguments.
    out.emit(f"mov {WORK}, rsp")
    out.emit(f"sub rsp, {size + 8}")
    out.emit(f"and rsp, {-placement.stack_align}")
    out.emit(f"mov QWORD PTR [rsp+{size}], {WORK}")
    return f"mov rsp, QWORD PTR [rsp+{size}]"


def pass_on_stack(out: Writer, argument: Operand, type: Scalar | Shape, offset: int) -> None:
    address = f"[rsp+{offset}]" if offset else "[rsp]"
    if isinstance(type, Shape):
        assert isinstance(argument, Slot)
        memory.fill(out, ("rsp", offset), ("rbp", argument.offset), align_up(type.size, 8), WORK)
    elif type is F80:
        x87.push(out, argument)
        out.emit(f"fstp TBYTE PTR {address}")
    else:
        out.store(address, argument, type)


def pass_in_registers(
    out: Writer, passed: list[tuple[Operand, Scalar | Shape, list[str] | int]]
) -> None:
    """What is in registers moves first, before anything overwrites it."""
    moves, rest = {}, []
    for argument, type, place in passed:
        if isinstance(place, int):
            continue
        if isinstance(argument, Register) and argument.home:
            if argument.home != place[0]:
                moves[place[0]] = argument.home
        else:
            rest.append((argument, type, place))
    if moves:
        out.shuffle(moves)
    for argument, type, place in rest:
        put_in_registers(out, argument, type, place)


def put_in_registers(out: Writer, value: Operand, type: Scalar | Shape, homes: list[str]) -> None:
    if isinstance(type, Scalar):
        out.load(homes[0], value, type)
        return
    for word, home in enumerate(homes):
        if (8 * word + 4, I32) in type.parts and not out.function.is_optimized:
            # Two ints were likely just stored, and one wide load of them would stall.
            out.emit(f"mov {NAMES[home][4]}, DWORD PTR {out.address(value, 8 * word + 4)}")
            out.emit(f"mov {NAMES[WORK][4]}, DWORD PTR {out.address(value, 8 * word)}")
            out.emit(f"shl {home}, 32")
            out.emit(f"or {home}, {WORK}")
        else:
            out.emit(f"{word_move(home)} {home}, QWORD PTR {out.address(value, 8 * word)}")


def store_registers(out: Writer, slot: Operand, homes: list[str]) -> None:
    for word, home in enumerate(homes):
        out.emit(f"{word_move(home)} QWORD PTR {out.address(slot, 8 * word)}, {home}")


def word_move(home: str) -> str:
    return "movsd" if home.startswith("xmm") else "mov"


def take_result(out: Writer, instruction: Call, placement: abi.Placement) -> None:
    result = instruction.result
    if placement.returns_in_x87:
        if result is NO_RESULT:  # A struct that holds one long double.
            out.emit(f"fstp TBYTE PTR {out.address(instruction.args[-1])}")
        else:
            out.emit(f"fstp {result.text}")
    elif result is not NO_RESULT:
        if result.end > result.start:
            out.keep(result, placement.result[0])
    else:
        store_registers(out, instruction.args[-1], placement.result)


def prologue(out: Writer) -> None:
    """Places are noted from the CFA: what rsp was before the call pushed the return address."""
    frame = out.frame
    for index, home in enumerate(["rbp"] * frame.exists + frame.saved):
        move_stack(out, f"push {home}", 8)
        out.note_frame(f"offset {home}, {-16 - 8 * index}")
        if frame.exists and home == "rbp":
            out.emit("mov rbp, rsp")
            out.note_frame("def_cfa rbp, 16")
    if room := frame.size - frame.pushed:
        move_stack(out, f"sub rsp, {room}", room)
    if frame.result_address:
        out.emit(f"mov QWORD PTR [rbp{frame.result_address}], rdi")
    if frame.register_save:
        variadics.save_registers(out)
    receive_parameters(out)


def move_stack(out: Writer, instruction: str, distance: int) -> None:
    out.emit(instruction)
    if not out.frame.exists or instruction == "push rbp":  # Otherwise rbp leads to the CFA.
        out.note_frame(f"adjust_cfa_offset {distance}")


def receive_parameters(out: Writer) -> None:
    """Move each parameter from where the caller put it to where it lives."""
    moves, loads = {}, []
    places = out.frame.placement.arguments
    for parameter, place in zip(out.function.parameters, places, strict=True):
        if isinstance(parameter, Slot):
            store_registers(out, parameter, place if isinstance(place, list) else [])
        elif not parameter.weight:
            pass
        elif isinstance(place, int):
            loads += [(parameter, place)] if parameter.home else []
        elif parameter.home:
            moves[parameter.home] = place[0]
        else:
            out.keep(parameter, place[0])
    out.shuffle(moves)
    for register, offset in loads:
        source = f"{WIDTHS[register.type.size]} [rbp+{ARGUMENTS_OFFSET + offset}]"
        out.emit(f"{MOVES.get(register.type, 'mov')} {register.text}, {source}")


def return_(out: Writer, instruction: Instruction) -> None:
    if out.has_left is out.block:
        return
    if instruction.args:
        give_result(out, instruction.args[0], out.function.signature.result)
    if out.exit:
        out.emit(f"jmp {out.exit}")
        return
    if out.frame.saved and out.next and not out.function.is_optimized:
        # A long epilogue is written once.
        out.exit = out.names.label()
        out.emit(f"{out.exit}:")
    epilogue(out, "ret")


def epilogue(out: Writer, departure: str) -> None:
    frame = out.frame
    out.note_frame("remember_state")
    if frame.exists:
        for index, home in enumerate(frame.saved):
            out.emit(f"mov {home}, QWORD PTR [rbp-{8 * index + 8}]")
        out.emit("leave")
        out.note_frame("def_cfa rsp, 8")
    else:
        if room := frame.size - frame.pushed:
            move_stack(out, f"add rsp, {room}", -room)
        for home in reversed(frame.saved):
            move_stack(out, f"pop {home}", -8)
    out.emit(departure)
    out.note_frame("restore_state")  # What comes next is reached with the frame still standing.


def give_result(out: Writer, value: Operand, type: Scalar | Shape) -> None:
    placement = out.frame.placement
    if placement.returns_in_memory:
        assert isinstance(value, Slot)
        out.emit(f"mov rax, QWORD PTR [rbp{out.frame.result_address}]")
        memory.fill(out, ("rax", 0), ("rbp", value.offset), type.size, WORK)
    elif not placement.returns_in_x87:
        put_in_registers(out, value, type, placement.result)
    elif isinstance(type, Shape):
        out.emit(f"fld TBYTE PTR {out.address(value)}")
    else:
        x87.push(out, value)
