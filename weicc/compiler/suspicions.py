"""Which of the named warnings are shown, and which are errors. The names and options are gcc's."""

import re
import sys

from .errors import Reporter, render
from .lexer import Token

# Each name, and the groups that it is in. gcc gives only those in no group without being asked.
GROUPS = {"format": ["all"], "format-extra-args": ["format", "all"], "parentheses": ["all"]}
GROUPS |= {"unused-variable": ["unused", "all"], "uninitialized": ["extra", "all"]}
GROUPS |= {"return-type": ["all"], "return-local-addr": []}
PRAGMA = r'#pragma ?GCC diagnostic (?:(push|pop)|(ignored|warning|error) ?"-W(.*)")'
PRAGMA_WORDS = {"ignored": ["no-"], "warning": ["", "no-error="], "error": ["error="]}


def deliver(report: Reporter, tokens: list[Token]) -> None:
    pragmas = words_by_pragma(tokens)
    for name, error, token, is_sure in sorted(report.suspicions, key=lambda s: s[2].position()):
        words = report.options.warnings + pragmas.get(token, [])
        is_asked_for, is_error = wishes([name, *GROUPS[name]], words)
        if not (is_sure if is_asked_for is None else is_asked_for):
            continue
        if is_error is None:  # What passes gcc's -Werror must pass ours.
            is_error = report.options.warnings_are_errors and (is_asked_for or not GROUPS[name])
        error.message += f" [-W{'error=' * is_error}{name}]"
        if is_error:
            report.errors.append(error)
        else:
            sys.stderr.write(render("warning", error.message, error.token, error.hint) + "\n")
    report.stop_if_wrong()


def wishes(names: list[str], words: list[str]) -> tuple[bool | None, bool | None]:
    """Is it wanted, and as an error? The last word counts, but a name outweighs its groups."""
    wanted: dict[str, bool] = {}
    fatal: dict[str, bool] = {}
    for word in words:
        is_on = not word.startswith("no-") and not word.endswith("=0")
        word = word.removeprefix("no-")
        name = word.removeprefix("error=").partition("=")[0]
        if word.startswith("error="):
            fatal[name] = is_on
        if is_on or not word.startswith("error="):
            wanted[name] = is_on
    first, second = (next((said[n] for n in names if n in said), None) for said in (wanted, fatal))
    return first, second


def words_by_pragma(tokens: list[Token]) -> dict[Token, list[str]]:
    """For each token, the -W options that `#pragma GCC diagnostic` has added by then."""
    found = {}
    stack: list[list[str]] = [[]]
    for token in tokens:
        if token.kind == "pragma" and (match := re.fullmatch(PRAGMA, token.text)):
            if match[1]:
                stack = [*stack, stack[-1]] if match[1] == "push" else stack[:-1] or [[]]
            else:
                stack[-1] = stack[-1] + [start + match[3] for start in PRAGMA_WORDS[match[2]]]
        elif stack[-1]:
            found[token] = stack[-1]
    return found
