"""Going on after an error, so that one run can report several.

The statement or declaration that failed is skipped whole. A later error may be only an echo of
that, so one about a name which the skipped text might have declared is passed over in silence.
"""

from __future__ import annotations

from .. import tree, types
from ..errors import MOST_ERRORS, CompileError, GivingUp
from ..source import ONE_LINER
from . import specifiers, statements
from .keywords import KEYWORDS
from .state import Parser

MOST_FAILURES = 200  # Echoes included.
SPOILT = tree.Expression()  # The meaning of a name whose declaration failed. It has no valid use.
GOING_ON = ("else", "while", "{", ")", "]", ":")
TAGS = ("struct", "union", "enum")


def recover(parser: Parser, error: CompileError, start: int, depth: int) -> None:
    """The item at `start` has failed, with `depth` scopes open around it. Go on after it."""
    errors, visible = parser.report.errors, parser.scopes.visible
    name = error.unknown_name or error.token.text
    if name not in parser.skipped or visible.get(name, SPOILT) is not SPOILT:
        errors.append(error)
    parser.failures += 1
    if len(errors) == MOST_ERRORS or parser.failures == MOST_FAILURES or not can_go_on(parser):
        raise GivingUp
    while len(parser.scopes.hidden) > depth:
        parser.scopes.leave()
    parser.sizes, parser.prototype_depth = [], 0
    # Some errors are noticed only when the item's last token has been read.
    end = end_of_item(parser, start, parser.index - (error.token is not parser.token))
    spoil_names(parser, start, end)
    parser.index = end - 1
    parser.advance()


def can_go_on(parser: Parser) -> bool:
    """If a brace is missing, there is no telling where anything ends."""
    depth = 0
    for text in parser.texts if parser.failures == 1 else []:
        depth += (text == "{") - (text == "}")
        if depth < 0:
            return False
    return depth == 0 and parser.tokens[-1].source.name != ONE_LINER


def end_of_item(parser: Parser, start: int, earliest: int) -> int:
    """Where the next surely begins. Skipping too much loses an error; too little invents one."""
    braces = parentheses = 0
    is_for = False
    for index in range(start, len(parser.texts) - 1):
        text, next = parser.texts[index : index + 2]
        braces += (text == "{") - (text == "}")
        if braces < 0:
            return index
        is_for |= text == "for"
        parentheses += (text == "(") - (text == ")")
        if braces or index < earliest or next in GOING_ON:
            continue
        if text == ";" and not (is_for and parentheses > 0) or text == "}" and begins(parser, next):
            return index + 1
    return len(parser.texts) - 1


def begins(parser: Parser, text: str) -> bool:
    """After a '}', must this start something new? A name may be the rest of a declaration."""
    may_go_on = text in (";", "[", "__attribute__") or text in types.QUALIFIERS
    is_start = text in statements.STATEMENTS or specifiers.starts_specifiers(parser, text)
    return is_start and not may_go_on


def spoil_names(parser: Parser, start: int, end: int) -> None:
    """Guess what the skipped tokens declare. An outer meaning must not show through for those."""
    scopes, before, braces = parser.scopes, "", 0
    for token, text in zip(parser.tokens[start:end], parser.texts[start:end], strict=True):
        braces += (text == "{") - (text == "}")
        if token.kind == "name" and text not in KEYWORDS and before not in (".", "->"):
            parser.skipped.add(f"{before} {text}" if before in TAGS else text)
            meaning = scopes.innermost(text)
            is_new = isinstance(meaning, tree.Variable) and meaning.token is token
            if text in scopes.visible and not braces and (is_new or is_like_a_type(parser, before)):
                scopes.declare(text, SPOILT)
        before = before if text == "*" else text


def is_like_a_type(parser: Parser, text: str) -> bool:
    if text in specifiers.TYPE_WORDS:
        return True
    is_name = text.isidentifier() and text not in KEYWORDS
    return is_name and not isinstance(parser.scopes.visible.get(text), tree.Variable | tree.Number)
