"""The IR's data structures.

An instruction reads its `args` and writes at most one virtual register, its `result`. Its `type`
says how to read the operands: `div i32` and `div u32` differ, though both use i32 registers. An
integer narrower than a register is always kept extended to the register's width.

    copy neg not                 result = op a
    add sub mul div rem          result = a op b
    and or xor shl shr mulhi     (mulhi is the top half of the product)
    clz ctz bswap                a's leading or trailing zeros (any number, for 0); its bytes turned
    compare                      result = 1 or 0; see Comparison
    convert                      see Conversion
    load store address           see Access
    copy_memory zero_memory      target, [source,] size
    call                         see Call
    alloca  get_stack set_stack  move, read and restore the stack pointer
    va_start va_arg              on the va_list that the first operand points to; see VaArg
    exchange compare_exchange    atomic: result = what was at the address; also fence
    thread_address               result = where this thread's copy of a symbol is
    assembly                     see Assembly

Only the optimiser makes these:

    phi                          see Phi
    select                       result = args[2] if the Comparison holds, else args[3]
    reinterpret                  a Conversion between integer and float that keeps the bits
    rotate  sqrt                 result = a rotated left by the constant b; the square root of a

The last instruction of a block, and no other, is one of these. It goes to `block.successors`.

    jump                         to the only one
    branch                       to the first if the Comparison holds, else to the second
    table                        to the one that its operand indexes
    goto                         to the one whose address is its operand
    return  trap                 to none
"""

from __future__ import annotations

from ..floats import encode
from ..scalars import NOTHING, Scalar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..floats import Constant
    from ..lexer import Token
    from ..optimizer.graph import Graph
    from ..tree import Label, Names, Variable

TERMINATORS = {"jump", "branch", "table", "goto", "return", "trap"}
COMMUTATIVE = {"add", "mul", "and", "or", "xor"}
# What a condition becomes when its operands change places; and, for integers, when it is negated.
MIRRORED = {"eq": "eq", "ne": "ne", "lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}
OPPOSITE = {"eq": "ne", "ne": "eq", "lt": "ge", "le": "gt", "gt": "le", "ge": "lt"}
# What an Access may have.
LARGEST_OFFSET = 1 << 29
SCALES = (1, 2, 4, 8)


class Register:
    """A virtual register. There are as many as we like, until the allocator finds them homes."""

    __slots__ = "type name start end weight hint home slot text definition block".split()

    def __init__(self, type: Scalar, name: str = "") -> None:
        self.type = type
        self.name = name  # Of the C variable that it holds, if any.
        self.start = self.end = self.weight = 0  # Its lifetime, and how much it is used.
        self.hint: Register | str = ""  # The home that would save a move, or who has that home.
        self.home = ""  # A real register, or none if it lives in the frame.
        self.slot: Slot | None = None  # Its place in the frame, if it shares that with others.
        self.text = ""  # How the assembly spells it.
        self.definition: Instruction | None = None  # In SSA form: what writes it, and where.
        self.block: Block | None = None


class Real:
    """A floating-point constant."""

    def __init__(self, value: Constant, type: Scalar) -> None:
        self.value = value
        self.type = type
        self.image = encode(value, type)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Real) and self.image == other.image

    def __hash__(self) -> int:
        return hash(self.image)


class Slot:
    """Memory in the function's frame. As an operand, it is the address of that memory."""

    def __init__(self, size: int, align: int, name: str = "") -> None:
        self.size = size
        self.used_size = size  # Less, if that has been rounded up.
        self.align = align
        self.name = name
        self.offset = 0


class Symbol:
    """A function or static data. As an operand, it is the address of that."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.size = 0
        self.constant: Data | None = None  # What it holds, if that can never change.
        self.is_global = False
        self.is_defined = True
        self.is_function = False
        self.is_weak = False
        self.is_thread_local = False
        self.is_common = False  # The linker makes one variable of all that have this name.
        self.visibility = "default"
        self.is_alias = False  # It may be the same thing as another Symbol.
        self.section = ""  # Set if the program chooses where it goes.
        self.is_preemptible = False  # When it is loaded, the program's own may take its place.


# An int is the signed value of its bits, at the width of the register that it stands in for.
Operand = Register | int | Real | Slot | Symbol
NO_RESULT = Register(NOTHING)


def zero_of(type: Scalar) -> Operand:
    return Real(0.0, type) if type.is_float else 0


class Shape:
    """As much of a struct or union as a calling convention needs to know."""

    def __init__(self, size: int, align: int, parts: list[tuple[int, Scalar]]) -> None:
        self.size = size
        self.align = align
        self.parts = parts  # The offset and type of every scalar in it, if it is small.


class Signature:
    """A Shape is passed and returned as the Slot that holds it."""

    def __init__(
        self, parameters: tuple[Scalar | Shape, ...], result: Scalar | Shape, is_variadic: bool
    ) -> None:
        self.parameters = parameters
        self.result = result
        self.is_variadic = is_variadic


class Instruction:
    token: Token  # Where in the source it comes from.
    is_volatile = False  # An Access or a copy_memory that must happen just as it is written.

    def __init__(self, op: str, type: Scalar, result: Register, args: list[Operand]) -> None:
        self.op = op
        self.type = type
        self.result = result
        self.args = args


class Phi(Instruction):
    """Takes the value listed for the block that control came from. A block's phis act at once."""

    def __init__(self, result: Register, incoming: dict[Block, Operand]) -> None:
        super().__init__("phi", result.type, result, [])
        self.incoming = incoming


class Comparison(Instruction):
    condition: str  # eq, ne, lt, le, gt or ge
    likely: bool | None = None  # How the program says that it usually comes out.
    is_test = False  # For the back end: compare `args[0] & args[1]` with zero instead.


class Conversion(Instruction):
    """Converts as C does, from `source` to `type`. Floating point meets i32 and i64 only."""

    source: Scalar


class Access(Instruction):
    """Uses the address `args[0] + args[1] * scale + offset`. A store writes `args[2]` there."""

    scale: int
    offset: int
    is_folded = False  # For the back end: the next instruction does this load itself.
    operation = ""  # For the back end: this store does `memory op= args[2]`.


class Call(Instruction):
    """`args` are the function, its arguments, and last a Slot for a result that is a Shape."""

    signature: Signature
    is_tail = False  # Nothing follows but returning its result, and the frame is not needed.


class VaArg(Instruction):
    """Copies the next argument into the Slot `args[1]`."""

    wanted: Scalar | Shape


ASSEMBLY_CELL, ASSEMBLY_SPARE = 16, 40
CONSTANT = "constant"


class AssemblyOperand:
    def __init__(self, name: str, constraint: str, size: int) -> None:
        self.name = name
        self.constraint = constraint
        self.size = size
        self.is_output = self.is_float = False
        self.addend = 0


class Assembly(Instruction):
    """`args[0]` is a Slot with a cell for each operand's value, and then room to save registers.

    An operand whose constraint is CONSTANT is instead `args[1 + its index] + addend`.
    """

    template: str
    operands: list[AssemblyOperand]
    clobbers: list[str]


class Block:
    def __init__(self) -> None:
        self.phis: list[Phi] = []
        self.instructions: list[Instruction] = []
        self.successors: list[Block] = []
        self.loop_depth = 0
        self.frequency = 1.0
        self.alignment = 0
        self.symbol: Symbol | None = None  # Set if the program takes its address.
        self.label = ""


class Function:
    def __init__(self, symbol: Symbol, signature: Signature, token: Token) -> None:
        self.symbol = symbol
        self.signature = signature
        self.token = token
        self.align = 0  # Set if the program asks for its code to be aligned.
        self.parameters: list[Register | Slot] = []
        self.slots: list[Slot] = []
        self.blocks: list[Block] = []  # In the order of the assembly; the first is the entry.
        self.is_needed = True  # Even if nothing in this file mentions it?
        self.inlining = ""  # What the program says about it: "asked", "always" or "never".
        self.calls_setjmp = False
        self.is_optimized = False
        self.skipped: set[str] = set()  # The passes that are not to run on it.
        self.labels: list[Symbol] = []  # Those whose address the program takes.
        self.graph: Graph | None = None


class Data:
    """A static object. What lies past the end of `image` is zeros."""

    def __init__(self, symbol: Symbol, size: int, align: int) -> None:
        self.symbol = symbol
        self.size = size
        self.align = align
        self.image = bytearray()
        self.addresses: dict[int, tuple[Symbol, int]] = {}  # At an offset: a symbol plus a number.
        self.unit = 1  # The size of the pieces in which it reads best.
        self.is_constant = False


class Module:
    def __init__(self) -> None:
        self.name = ""  # Of the source file.
        self.functions: list[Function] = []
        self.data: list[Data] = []
        # For a debugger: what the file declares, and where the variables are.
        self.names: Names = {}
        self.symbols: dict[Variable | Label, Symbol] = {}
        self.slots: dict[Variable, Slot] = {}
        # Functions to run before or after main: ("constructor" or "destructor", priority, which).
        self.hooks: list[tuple[str, int, Symbol]] = []
        self.aliases: list[tuple[Symbol, Symbol]] = []  # (a second name, what it is for)
        self.assembly: list[str] = []  # Text for the assembler, in AT&T syntax.
