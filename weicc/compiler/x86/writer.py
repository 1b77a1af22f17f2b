"""Writing one function's assembly: how operands are spelt, and how values move about.

An operand's text ends in "]" if it is in memory, and no instruction can have two of those.
"""

from __future__ import annotations

from ..arithmetic import wrap
from ..ir.code import Access, Block, Function, Operand, Real, Register, Slot, Symbol
from ..scalars import F32, F64, I64, SIGNED, Scalar
from .frame import Frame
from .names import Names
from .registers import NAMES, SPARE, VECTOR_SPARE, VECTOR_WORK, WIDTHS, WORK

MOVES = {F32: "movss", F64: "movsd"}


def fits_an_instruction(number: int) -> bool:
    return -0x8000_0000 <= number <= 0x7FFF_FFFF


def needs_lookup(symbol: Symbol) -> bool:
    """The address of what may be in another shared library comes from the linker's table."""
    return symbol.is_preemptible or not symbol.is_defined and (symbol.is_function or symbol.is_weak)


class Writer:
    def __init__(self, function: Function, frame: Frame, names: Names, lines: list[str]) -> None:
        self.function = function
        self.frame = frame
        self.names = names
        self.emit = lines.append
        self.block = function.blocks[0]
        self.next: Block | None = None  # The block that comes next needs no jump.
        self.has_left: Block | None = None  # The latest block to end with a tail call.
        self.exit = ""  # The label of the epilogue, once a return has needed it.
        self.unwinds = False

    def note_frame(self, rule: str) -> None:
        """Say what has just changed about the way back to the caller."""
        if self.unwinds:
            self.emit(f".cfi_{rule}")

    def label(self, block: Block) -> str:
        if not block.label:
            block.label = self.names.label()
        return block.label

    def load(self, home: str, operand: Operand, type: Scalar) -> None:
        """Bring `operand` into the real register `home`."""
        name = NAMES[home][type.register.size]
        if isinstance(operand, Register):
            if operand.home != home:
                move = "mov" if not type.is_float else "movaps" if operand.home else MOVES[type]
                self.emit(f"{move} {name}, {operand.text}")
        elif isinstance(operand, int):
            self.load_integer(home, name, operand)
        elif isinstance(operand, Slot):
            self.emit(f"lea {name}, [{self.frame.base}{operand.offset:+}]")
        elif isinstance(operand, Symbol):
            symbol = self.names.symbol(operand)
            if needs_lookup(operand):
                self.emit(f"mov {name}, QWORD PTR [rip+{symbol}@GOTPCREL]")
            else:
                self.emit(f"lea {name}, [rip+{symbol}]")
        elif not any(operand.image):
            self.emit(f"xorps {name}, {name}")
        else:
            self.emit(f"{MOVES[type]} {name}, {self.source(operand, type)}")

    def load_integer(self, home: str, name: str, number: int) -> None:
        low_half = NAMES[home][4]  # Writing it clears the upper half, in fewer bytes.
        if number == 0:
            self.emit(f"xor {low_half}, {low_half}")
        else:
            self.emit(f"mov {low_half if 0 < number <= 0xFFFF_FFFF else name}, {number}")

    def source(self, operand: Operand, type: Scalar) -> str:
        """`operand` as a register, memory or a small number: what may come second."""
        if isinstance(operand, Register):
            return operand.text
        if isinstance(operand, int) and fits_an_instruction(operand):
            return str(operand)
        if isinstance(operand, Real):
            return f"{WIDTHS[type.size]} {self.names.real(operand)}"
        self.load(SPARE, operand, type)
        return SPARE

    def in_register(self, operand: Operand, type: Scalar, scratch: str = "") -> str:
        """The real register that holds `operand`, which is a scratch one if it has no home."""
        if isinstance(operand, Register) and operand.home:
            return operand.home
        scratch = scratch or (VECTOR_SPARE if type.is_float else SPARE)
        self.load(scratch, operand, type)
        return scratch

    def sized(self, operand: Operand, type: Scalar, size: int) -> str:
        """The lowest `size` bytes of an operand, in a register or in memory."""
        if isinstance(operand, Register) and not operand.home:
            return WIDTHS[size] + operand.text.partition("PTR")[2]
        return NAMES[self.in_register(operand, type)][size]

    def work(self, result: Register) -> str:
        """The real register in which to compute `result`."""
        return result.home or (VECTOR_WORK if result.type.is_float else WORK)

    def keep(self, result: Register, home: str) -> None:
        """`result` has been computed in `home`: move it to where it lives."""
        if result.home != home:
            type = result.type
            move = "mov" if not type.is_float else "movaps" if result.home else MOVES[type]
            self.emit(f"{move} {result.text}, {NAMES[home][type.size]}")

    def store(self, address: str, operand: Operand, type: Scalar, mnemonic: str = "") -> None:
        """Write `operand` to memory, without disturbing WORK."""
        if isinstance(operand, int) and fits_an_instruction(operand):
            value = str(wrap(operand, SIGNED[type.size]))
        else:
            value = NAMES[self.in_register(operand, type)][type.size]
        self.emit(f"{mnemonic or MOVES.get(type, 'mov')} {WIDTHS[type.size]} {address}, {value}")

    def address(self, base: Operand, offset: int = 0, index: Operand = 0, scale: int = 1) -> str:
        """A memory operand. It may use WORK, but leaves SPARE free."""
        if isinstance(base, Slot):
            start, offset = self.frame.base, offset + base.offset
        elif isinstance(base, Symbol) and index == 0 and not needs_lookup(base):
            start = f"rip+{self.names.symbol(base)}"
        else:
            start = self.in_register(base, I64, WORK)
        if index != 0:
            home = self.in_register(index, I64)
            start = f"{start}+{home}*{scale}" if scale > 1 else f"{start}+{home}"
            if home == SPARE:
                self.emit(f"lea {WORK}, [{start}]")
                start = WORK
        return f"[{start}{offset:+}]" if offset else f"[{start}]"

    def accessed(self, access: Access) -> str:
        return self.address(access.args[0], access.offset, access.args[1], access.scale)

    def shuffle(self, moves: dict[str, str]) -> None:
        """Copy between real registers as if all at once. `moves` gives each target's source."""
        moves = {target: source for target, source in moves.items() if target != source}
        while moves:
            target = next((each for each in moves if each not in moves.values()), "")
            if target:
                source = moves.pop(target)
            else:  # Only cycles are left, so one value steps aside.
                source = next(iter(moves))
                target = VECTOR_WORK if source[0] == "x" else WORK
                moves = {to: target if of == source else of for to, of in moves.items()}
            self.emit(f"{'movaps' if target[0] == 'x' else 'mov'} {target}, {source}")
