"""Reading a #define. Its body is taken apart once, here, so that each use is quick."""

from __future__ import annotations

from ..errors import CompileError
from ..lexer import Token


class Part:
    """One piece of a macro's body. What it does is its `action`:

    "copy"      stands for itself
    "expand"    a parameter, replaced by its argument after that has been expanded
    "raw"       a parameter beside ##, replaced by its argument as written
    "optional"  __VA_OPT__(...), whose parts are `inner`
    """

    def __init__(self, action: str, token: Token) -> None:
        self.action = action
        self.token = token
        self.is_pasted = False  # Does ## come before it?
        self.quoted_by: Token | None = None  # The # before it.
        self.inner: list[Part] = []


class Macro:
    def __init__(self, token: Token) -> None:
        self.token = token
        self.parameters: list[str] | None = None  # None if it takes no parentheses.
        self.is_variadic = False
        self.body: list[Token] = []
        self.parts: list[Part] = []

    def same_as(self, other: Macro) -> bool:
        def spelling(macro: Macro) -> str:
            return "".join(" " * token.spaced + token.text for token in macro.body).strip()

        return self.parameters == other.parameters and spelling(self) == spelling(other)


def macro_name(tokens: list[Token], directive: Token) -> Token:
    if not tokens or tokens[0].kind != "name":
        where = tokens[0] if tokens else directive
        raise CompileError(f"'{directive.text}' needs the name of a macro", where)
    return tokens[0]


def read_definition(tokens: list[Token], directive: Token) -> Macro:
    """name body | name "(" parameters ")" body, with no space before the "(" """
    macro = Macro(macro_name(tokens, directive))
    if macro.token.text == "defined":
        raise CompileError("'defined' cannot be the name of a macro", macro.token)
    body_start = 1
    if len(tokens) > 1 and tokens[1].text == "(" and not tokens[1].spaced:
        body_start = closing_parenthesis(tokens, 1) + 1
        read_parameters(macro, tokens[2:body_start])
    macro.body = tokens[body_start:]
    macro.parts = read_parts(macro, macro.body)
    return macro


def closing_parenthesis(tokens: list[Token], opening: int) -> int:
    depth = 0
    for index in range(opening, len(tokens)):
        depth += (tokens[index].text == "(") - (tokens[index].text == ")")
        if depth == 0:
            return index
    raise CompileError("this '(' has no matching ')'", tokens[opening])


def read_parameters(macro: Macro, tokens: list[Token]) -> None:
    """parameters = (name ",")* (name | "..." | name "...")? ")" """
    macro.parameters = []
    rest = iter(tokens)
    token = next(rest)
    while token.text != ")" or macro.parameters:
        if token.text in macro.parameters:
            raise CompileError(f"the macro has two parameters named '{token.text}'", token)
        if token.text == "...":
            macro.parameters.append("__VA_ARGS__")
        elif token.kind == "name" and token.text != "__VA_ARGS__":
            macro.parameters.append(token.text)
            token = next(rest)
        else:
            raise CompileError("expected the name of a macro parameter", token)
        if token.text == "...":
            macro.is_variadic = True
            token = next(rest)
        if token.text == ")":
            return
        if token.text != "," or macro.is_variadic:
            raise CompileError("expected ')' after the macro's parameters", token)
        token = next(rest)


def read_parts(macro: Macro, body: list[Token]) -> list[Part]:
    parts: list[Part] = []
    index = 0
    while index < len(body):
        is_pasted = body[index].text == "##"
        if is_pasted and (not parts or index + 1 == len(body)):
            raise CompileError("'##' needs something to join on each side", body[index])
        part, index = read_part(macro, body, index + is_pasted)
        if is_pasted:
            part.is_pasted = True
            for side in (parts[-1], part):
                side.action = "raw" if side.action == "expand" else side.action
        parts.append(part)
    return parts


def read_part(macro: Macro, body: list[Token], index: int) -> tuple[Part, int]:
    """The part that starts at `index`, and where the next one starts."""
    token = body[index]
    if token.text == "#" and macro.parameters is not None:
        if index + 1 < len(body) and body[index + 1].kind == "name":
            part, end = read_part(macro, body, index + 1)
            if part.action != "copy":
                part.action = "raw" if part.action == "expand" else part.action
                part.quoted_by = token
                return part, end
        raise CompileError("'#' must be followed by a parameter of the macro", token)
    if token.text == "__VA_OPT__" and macro.is_variadic:
        if index + 1 == len(body) or body[index + 1].text != "(":
            raise CompileError("__VA_OPT__ needs parentheses after it", token)
        end = closing_parenthesis(body, index + 1)
        part = Part("optional", token)
        part.inner = read_parts(macro, body[index + 2 : end])
        return part, end + 1
    if token.text in (macro.parameters or ()):
        return Part("expand", token), index + 1
    if token.text == "__VA_ARGS__":
        raise CompileError("__VA_ARGS__ belongs in a macro whose parameters end in '...'", token)
    return Part("copy", token), index + 1
