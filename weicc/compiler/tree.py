"""The typed tree that the parser builds.

Nothing in it is implicit. Every conversion is a Cast, an array used as a pointer is an
AddressOf, `a[i]` is a Dereference of an Offset, and `break` is a Goto.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .floats import Constant
    from .lexer import Token
    from .types import Field, Type

    # From an attribute's name to its arguments.
    Attributes = dict[str, list["Expression"]]
    Names = dict[str, "Variable | Type | Expression"]  # What a scope declares.


class Variable:
    """An object or a function. All the declarations of one share a Variable."""

    def __init__(self, name: str, type: Type, token: Token, is_static: bool = False) -> None:
        self.name = name
        self.type = type
        self.token = token
        self.is_static = is_static  # Does it live as long as the program?
        self.typedef: Variable | None = None  # The name that its declaration began with.
        self.linkage = ""  # "external", "internal", or none
        self.visibility = ""
        self.is_defined = False
        self.is_used = False
        self.is_address_taken = False
        self.is_register = False
        self.is_thread_local = False
        self.is_inline = False  # A function whose definition here need not be emitted.
        self.align = 0
        self.attributes: Attributes = {}
        self.initializer: list[Piece] | None = None
        self.owner: Variable | None = None  # The function around a static local.
        self.cleanup: Expression | None = None  # A call to make when its scope ends.

    def word(self, attribute: str) -> str:
        """The string that an attribute such as section("name") was given, if any."""
        given = self.attributes.get(attribute)
        return given[-1].data[:-1].decode() if given and isinstance(given[-1], String) else ""


class Label:
    def __init__(self, name: str = "", vlas: tuple[Variable, ...] = ()) -> None:
        self.name = name
        self.vlas = vlas  # The declarations in scope there that involve a variable-length array.
        self.is_defined = not name
        self.is_address_taken = False


class Piece:
    """One part of an initialiser: what goes in `size` bytes at `offset`. Later pieces win."""

    def __init__(
        self, offset: int, size: int, value: Expression | None, field: Field | None = None
    ) -> None:
        self.offset = offset
        self.size = size
        self.value = value  # None means zeros.
        self.field = field  # Set for a bit-field.


class Repeat(Piece):
    """Copies what is at `offset` to `count` more places, `stride` bytes apart."""

    def __init__(self, offset: int, size: int, stride: int, count: int) -> None:
        super().__init__(offset, size, None)
        self.stride = stride
        self.count = count


class Expression:
    """Nodes are made by the hundred thousand, so each sets these fields itself."""

    type: Type
    token: Token
    constant: Constant | None = None  # Its value, if that is known while compiling.


class Number(Expression):
    def __init__(self, constant: Constant, type: Type, token: Token) -> None:
        self.type, self.token, self.constant = type, token, constant


class String(Expression):
    def __init__(self, data: bytes, type: Type, token: Token) -> None:
        self.type, self.token, self.data = type, token, data


class Name(Expression):
    def __init__(self, variable: Variable, token: Token) -> None:
        self.type, self.token, self.variable = variable.type, token, variable


class Unary(Expression):
    """-x or ~x"""

    def __init__(self, operator: str, operand: Expression, token: Token) -> None:
        self.type, self.token = operand.type.unqualified, token
        self.operator, self.operand = operator, operand


class Binary(Expression):
    """Arithmetic or a comparison. Except in a shift, both operands have the same type."""

    def __init__(
        self, operator: str, left: Expression, right: Expression, type: Type, token: Token
    ) -> None:
        self.type, self.token, self.operator = type, token, operator
        self.left, self.right = left, right


class Logical(Binary):
    """&& or ||"""


class Conditional(Expression):
    def __init__(
        self, condition: Expression, then: Expression, otherwise: Expression, token: Token
    ) -> None:
        self.type, self.token, self.condition = then.type.unqualified, token, condition
        self.then, self.otherwise = then, otherwise


class Comma(Expression):
    def __init__(self, left: Expression, right: Expression, token: Token) -> None:
        self.type, self.token = right.type.unqualified, token
        self.left, self.right = left, right


class Cast(Expression):
    def __init__(self, operand: Expression, type: Type, token: Token) -> None:
        self.type, self.token, self.operand = type, token, operand


class AddressOf(Expression):
    def __init__(self, operand: Expression, type: Type, token: Token) -> None:
        self.type, self.token, self.operand = type, token, operand


class Dereference(Expression):
    def __init__(self, pointer: Expression, type: Type, token: Token) -> None:
        self.type, self.token, self.pointer = type, token, pointer


class Offset(Expression):
    """The address `pointer + index * scale` bytes."""

    def __init__(self, pointer: Expression, index: Expression, scale: int, token: Token) -> None:
        self.type, self.token = pointer.type.unqualified, token
        self.pointer, self.index, self.scale = pointer, index, scale


class Member(Expression):
    def __init__(self, record: Expression, field: Field, type: Type, token: Token) -> None:
        self.type, self.token = type, token
        self.record, self.field = record, field


class Assign(Expression):
    def __init__(self, target: Expression, value: Expression, token: Token) -> None:
        self.type, self.token = target.type.unqualified, token
        self.target, self.value = target, value


class Placeholder(Expression):
    """Stands for a value that a Let or an Update around it has computed."""

    def __init__(self, type: Type, token: Token) -> None:
        self.type, self.token = type, token


class Let(Expression):
    """Computes `value` once, then `body`, which may use it through `placeholder`."""

    def __init__(self, placeholder: Placeholder, value: Expression, body: Expression) -> None:
        self.type, self.token = body.type, body.token
        self.placeholder, self.value, self.body = placeholder, value, body


class Update(Expression):
    """`target op= x`, ++ or --: finds `target` once, reads it as `old`, and stores `value`."""

    def __init__(
        self, target: Expression, old: Placeholder, value: Expression, is_postfix: bool
    ) -> None:
        self.type, self.token = target.type.unqualified, old.token
        self.target, self.old, self.value, self.is_postfix = target, old, value, is_postfix


class Call(Expression):
    def __init__(
        self, function: Expression, arguments: list[Expression], type: Type, token: Token
    ) -> None:
        self.type, self.token = type, token
        self.function, self.arguments = function, arguments


class Builtin(Expression):
    """Something that looks like a call but that the compiler does itself, such as va_arg."""

    def __init__(self, name: str, arguments: list[Expression], type: Type, token: Token) -> None:
        self.type, self.token = type, token
        self.name, self.arguments = name, arguments


class CompoundLiteral(Expression):
    def __init__(self, variable: Variable, token: Token) -> None:
        self.type, self.token, self.variable = variable.type, token, variable


class StatementExpression(Expression):
    def __init__(self, block: Block, value: Expression, token: Token) -> None:
        self.type, self.token = value.type.unqualified, token
        self.block, self.value = block, value


class LabelAddress(Expression):
    def __init__(self, label: Label, type: Type, token: Token) -> None:
        self.type, self.token, self.label = type, token, label


class Statement:
    pass


class Evaluate(Statement):
    def __init__(self, expression: Expression) -> None:
        self.expression = expression


class Declare(Statement):
    """The point at which a local variable comes to life and gets its first value."""

    def __init__(self, variable: Variable) -> None:
        self.variable = variable


class Block(Statement):
    def __init__(self, statements: list[Statement], vlas: tuple[Variable, ...] = ()) -> None:
        self.statements = statements
        self.vlas = vlas  # Those whose scope ends with the block.
        self.names: Names = {}


class If(Statement):
    def __init__(self, condition: Expression, then: Statement, otherwise: Statement | None) -> None:
        self.condition, self.then, self.otherwise = condition, then, otherwise


class Loop(Statement):
    """while, do or for"""

    def __init__(self, next: Label, exit: Label, tests_first: bool) -> None:
        self.next, self.exit = next, exit  # Where continue and break go.
        self.tests_first = tests_first
        self.condition: Expression | None = None
        self.step: Expression | None = None
        self.body = Statement()


class Switch(Statement):
    def __init__(self, value: Expression, exit: Label) -> None:
        self.value, self.exit = value, exit
        self.cases: list[tuple[int, int, Label]] = []  # (lowest, highest, where), in order
        self.default: Label | None = None
        self.body = Statement()


class Labelled(Statement):
    def __init__(self, label: Label, statement: Statement) -> None:
        self.label, self.statement = label, statement


class Goto(Statement):
    def __init__(self, label: Label, vlas: tuple[Variable, ...], token: Token) -> None:
        self.label, self.vlas, self.token = label, vlas, token


class ComputedGoto(Statement):
    def __init__(self, address: Expression) -> None:
        self.address = address


class Return(Statement):
    def __init__(self, value: Expression | None, token: Token) -> None:
        self.value, self.token = value, token


class AssemblyOperand:
    """The constraint "m" means that `value` is an address, and "{r8}" that it must go in r8."""

    def __init__(self, name: str, constraint: str, value: Expression, is_output: bool) -> None:
        self.name, self.constraint, self.value, self.is_output = name, constraint, value, is_output


class Assembly(Statement):
    def __init__(self, template: str, token: Token) -> None:
        self.template, self.token = template, token
        self.operands: list[AssemblyOperand] = []
        self.clobbers: list[str] = []  # The registers that it overwrites, besides its outputs.


class Function:
    def __init__(self, variable: Variable, result: Type, token: Token) -> None:
        self.variable, self.result, self.token = variable, result, token
        self.parameters: list[Variable] = []
        self.names: Names = {}
        self.prologue: list[Statement] = []  # What the parameters' declarations call for.
        self.body = Block([])
        self.end = token
        self.labels: dict[str, Label] = {}
        self.calls_setjmp = False


class Unit:
    """A whole source file."""

    def __init__(self) -> None:
        self.names: Names = {}
        self.functions: list[Function] = []
        self.variables: list[Variable] = []  # Those that it defines and that are static.
        self.aliases: list[tuple[Variable, Variable]] = []  # (a second name, what it is for)
        self.assembly: list[str] = []  # What `asm` says outside any function.
