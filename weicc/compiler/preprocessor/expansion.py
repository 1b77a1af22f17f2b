"""Expanding macros (6.10.3).

The tokens still to be read are a stack, `pending`, with the next one on top. A macro's
replacement is pushed there, so that it is scanned again together with whatever follows. Under
it goes an EndOfMacro: until that comes off, the macro is active and may not expand again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..errors import CompileError
from ..lexer import Token, classify, is_one_token
from .definitions import Macro, Part

# A few short macros can ask for billions of tokens, so expansion has a budget.
TOKEN_BUDGET = 4_000_000
CHARACTERS_PER_TOKEN = 4  # What # and ## make is charged by its length.
BUDGET_PER_WRITTEN_TOKEN = 20


class EndOfMacro(Token):
    __slots__ = ()


class Painted(Token):
    """A macro's name that was met while the macro was active. It never expands."""

    __slots__ = ()


class Computed(Macro):
    """A macro such as __LINE__, whose replacement a function works out."""

    def __init__(self, compute: Callable[[Token, list[Token]], list[Token]]) -> None:
        self.compute = compute  # Is given the macro's name, and the pending tokens.


class Use:
    """One use of a macro, with its arguments as written and, once needed, as expanded."""

    def __init__(self, macro: Macro, token: Token, arguments: list[list[Token]]) -> None:
        self.macro = macro
        self.token = token
        self.written = dict(zip(macro.parameters or (), [*arguments, []], strict=False))
        self.expanded: dict[str, list[Token]] = {}
        self.count = len(arguments)


class Expander:
    def __init__(self) -> None:
        self.macros: dict[str, Macro] = {}
        self.active: set[str] = set()
        self.budget = TOKEN_BUDGET

    def expand(self, tokens: list[Token], more: Iterator[list[Token]] | None = None) -> list[Token]:
        """Expand `tokens`. A list of arguments that they leave open goes on in `more`."""
        macros = self.macros
        pending = tokens[::-1]
        output = []
        while pending:
            token = pending.pop()
            if token.text not in macros or type(token) is Painted:
                output.append(token)
            elif type(token) is EndOfMacro:
                self.active.remove(token.text)
            elif token.text in self.active:
                output.append(copy(token, Painted, token.spaced))
            elif isinstance(macro := macros[token.text], Computed):
                output += macro.compute(token, pending)
            elif macro.parameters is None:
                self.replace(Use(macro, token, []), pending)
            elif self.peek(pending) == "(":
                arguments = self.arguments(macro, token, pending, more)
                self.replace(Use(macro, token, arguments), pending)
            else:
                output.append(token)
        return output

    def peek(self, pending: list[Token]) -> str:
        while pending and type(pending[-1]) is EndOfMacro:
            self.active.remove(pending.pop().text)
        return pending[-1].text if pending else ""

    def arguments(
        self, macro: Macro, name: Token, pending: list[Token], more: Iterator[list[Token]] | None
    ) -> list[list[Token]]:
        """Take "(" argument ("," argument)* ")" off `pending`."""
        wanted = len(macro.parameters or ())
        pending.pop()
        argument: list[Token] = []
        arguments = [argument]
        depth = 0
        while True:
            while not pending:
                if more is None or (text := next(more, None)) is None:
                    raise CompileError(f"the arguments of '{name.text}' have no closing ')'", name)
                pending += text[::-1]
            token = pending.pop()
            if token.text == "(":
                depth += 1
            elif token.text == ")":
                if depth == 0:
                    break
                depth -= 1
            elif token.text == ",":
                if depth == 0 and not (macro.is_variadic and len(arguments) == wanted):
                    argument = []
                    arguments.append(argument)
                    continue
            elif token.text in self.active:
                if type(token) is EndOfMacro:
                    self.active.remove(token.text)
                    continue
                token = copy(token, Painted, token.spaced)
            argument.append(token)
        if arguments == [[]] and wanted == macro.is_variadic:
            return []
        if not wanted - macro.is_variadic <= len(arguments) <= wanted:
            message = f"the macro '{name.text}' takes {wanted} argument(s), not {len(arguments)}"
            raise CompileError(message, name)
        return arguments

    def replace(self, use: Use, pending: list[Token]) -> None:
        name = use.token
        replacement = self.substitute(use.macro.parts, use)
        self.spend(len(replacement) + 4, name)
        if replacement:
            self.active.add(name.text)
            pending.append(EndOfMacro("end", name.text, name.source, name.offset))
            pending += spaced_like(name, replacement)[::-1]
        elif name.spaced and self.peek(pending):  # The macro goes, but the space before it stays.
            pending[-1:] = spaced_like(name, pending[-1:])

    def spend(self, tokens: int, name: Token) -> None:
        self.budget -= tokens
        if self.budget < 0:
            message = f"macros and #include have made more than {TOKEN_BUDGET:,} tokens"
            raise CompileError(message, name.root())

    def spend_on_text(self, tokens: list[Token], name: Token) -> None:
        self.spend(sum([len(token.text) for token in tokens]) // CHARACTERS_PER_TOKEN, name)

    def substitute(self, parts: list[Part], use: Use) -> list[Token]:
        result: list[Token] = []
        origin = use.token
        joinable = False  # An empty argument leaves ## nothing to join.
        gap = None  # An empty argument with a space before it, which the next token inherits.
        for part in parts:
            token = part.token
            if part.action == "copy":
                kind, text = token.kind, token.text
                piece = [Token(kind, text, token.source, token.offset, token.spaced, origin)]
            else:
                piece = self.argument(part, use)
            if not piece:
                gap = token if token.spaced and not part.is_pasted else gap
            elif gap:
                piece, gap = spaced_like(gap, piece), None
            if not part.is_pasted:
                result += piece
                joinable = bool(piece) and not (part.inner and ends_in_nothing(part, use))
            elif joinable and result[-1].text == "," and is_variadic_part(part, use.macro):
                # GNU: in `, ## __VA_ARGS__` the comma goes if there are no arguments for it.
                if use.count < len(use.written):
                    result.pop()
                result += piece
            elif joinable and piece:
                self.spend_on_text([result[-1], piece[0]], origin)
                result += [paste(result.pop(), piece[0]), *piece[1:]]
            elif piece:
                result += piece
                joinable = True
        return result

    def argument(self, part: Part, use: Use) -> list[Token]:
        if part.action == "expand":
            tokens = self.expanded(part.token.text, use)
        elif part.action == "raw":
            tokens = use.written[part.token.text]
        elif self.expanded(next(reversed(use.written)), use):
            tokens = self.substitute(part.inner, use)
        else:
            tokens = []
        self.spend(len(tokens), use.token)
        if part.quoted_by:
            self.spend_on_text(tokens, use.token)
            tokens = [stringize(tokens, part.quoted_by, use.token)]
        return spaced_like(part.quoted_by or part.token, tokens)

    def expanded(self, parameter: str, use: Use) -> list[Token]:
        if parameter not in use.expanded:
            self.spend(len(use.written[parameter]), use.token)
            use.expanded[parameter] = self.expand(use.written[parameter])
        return use.expanded[parameter]


def ends_in_nothing(optional: Part, use: Use) -> bool:
    """Does this __VA_OPT__ end in `a ## b`, with both arguments empty?"""
    for part in reversed(optional.inner):
        if part.action != "raw" or part.quoted_by or use.written[part.token.text]:
            return False
        if not part.is_pasted:
            break
    return not optional.quoted_by


def is_variadic_part(part: Part, macro: Macro) -> bool:
    return macro.is_variadic and [part.token.text] == (macro.parameters or [])[-1:]


def copy(token: Token, kind: type[Token], spaced: bool) -> Token:
    return kind(token.kind, token.text, token.source, token.offset, spaced, token.origin)


def spaced_like(model: Token, tokens: list[Token]) -> list[Token]:
    """A replacement has a space before it if what it replaces had one; # can tell."""
    if not tokens or tokens[0].spaced == model.spaced:
        return tokens
    return [copy(tokens[0], type(tokens[0]), model.spaced), *tokens[1:]]


def paste(left: Token, right: Token) -> Token:
    text = left.spelling() + right.spelling()
    if not is_one_token(text):
        message = f"joining '{left.text}' and '{right.text}' does not give a valid token"
        raise CompileError(message, left)
    return left.replaced(*classify(text))


def stringize(tokens: list[Token], hash: Token, name: Token) -> Token:
    words = []
    for token in tokens:
        text = token.spelling()
        if token.kind in ("string", "character"):
            text = text.replace("\\", "\\\\").replace('"', '\\"')
        words.append(" " * token.spaced + text)
    literal = '"' + "".join(words).lstrip(" ") + '"'
    if not is_one_token(literal):
        raise CompileError("'#' cannot make a valid string out of this argument", name)
    return Token("string", literal, hash.source, hash.offset, hash.spaced, name)
