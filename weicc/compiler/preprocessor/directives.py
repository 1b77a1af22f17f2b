"""Walking through a file and the files that it includes, obeying each directive."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from .. import literals
from ..errors import CompileError, Reporter, did_you_mean
from ..lexer import Token, tokenize
from ..source import Source
from .conditions import Condition
from .definitions import Macro, macro_name, read_definition
from .expansion import BUDGET_PER_WRITTEN_TOKEN, Computed, Expander
from .files import BRANCHES, OPENERS, Directive, File, advice, read_header
from .gnu_macros import gnu_macros
from .predefined import computed_macros, predefined_file

DEEPEST_INCLUDE = 200
MOST_INCLUDES = 100_000
LONGEST_PROGRAM = 100_000_000
HEADER_NAME = re.compile(r'"([^"\n]+)"|<([^>\n]+)>')
DIRECTIVES = [*OPENERS, *BRANCHES, "endif", "define", "undef", "include", "line", "pragma", "error"]


def preprocess(source: Source, report: Reporter, headers: list[str]) -> list[Token]:
    """The tokens of the whole translation unit, as if it began by including `headers`."""
    preprocessor = Preprocessor(report)
    preprocessor.headers, source.macros = source.headers, preprocessor.macros
    lines = [*report.options.forced_includes, *(f"#include <{name}>" for name in headers)]
    prelude = File(Source("<command line>", "\n".join(lines)))
    main = File(source, preprocessor.trigraphs and not source.is_preprocessed)
    files = [main] if source.is_preprocessed else [predefined_file(report.options), prelude, main]
    tokens = preprocessor.marker(main.source, 0, "")
    for file in files:
        text = preprocessor.walk(file, depth=0)
        for run in text:
            tokens += preprocessor.expander.expand(run, text)
    if sum([len(token.text) for token in tokens]) > LONGEST_PROGRAM:
        message = f"after preprocessing, the program has over {LONGEST_PROGRAM:,} characters"
        raise CompileError(message, tokens[-1].root())
    return [*tokens, Token("end", "", main.source, len(main.source.text.rstrip()))]


class Preprocessor:
    def __init__(self, report: Reporter) -> None:
        self.report = report
        self.options = report.options
        self.trigraphs = not self.options.gnu and self.options.standard < 2023
        self.expander = Expander()
        self.macros = self.expander.macros
        self.macros |= computed_macros()
        self.macros["_Pragma"] = Computed(self.pragma_operator)
        self.macros["__has_include"] = Computed(self.has_include)
        self.macros["__has_include_next"] = Computed(self.has_include)
        for question in ("__has_builtin", "__has_attribute", "__has_c_attribute"):
            self.macros[question] = Computed(self.has_feature)
        self.macros |= gnu_macros(self.options)
        self.includes = 0
        self.headers: dict[str, bool] = {}
        self.walked: set[File] = set()
        self.included_once: set[str] = set()
        self.later_folders: dict[str, list[tuple[str, bool]]] = {}  # For a header's #include_next.
        self.pushed_macros: dict[str, list[Macro | None]] = {}

    def walk(self, file: File, depth: int) -> Iterator[list[Token]]:
        """Yield the runs of text that count, obeying the directives on the way."""
        parts = file.parts
        del file.source.renumberings[1:]
        is_repeat = file in self.walked
        if not is_repeat:
            self.walked.add(file)
            self.expander.budget += BUDGET_PER_WRITTEN_TOKEN * file.token_count
        index = 0
        while index < len(parts):
            part = parts[index]
            if is_repeat:  # Including a file again multiplies text, just as a macro does.
                tokens = part if isinstance(part, list) else [part.token, *part.arguments]
                self.expander.spend(len(tokens), tokens[0])
            if isinstance(part, list):
                yield part
            elif part.name == "define":
                self.define(part)
            elif part.name in OPENERS or part.name in BRANCHES:
                index = self.choose_branch(parts, index)
            elif part.name in ("include", "include_next"):
                if header := self.include(part, depth):
                    yield self.marker(file.source, part.token.offset, "")
                    yield self.marker(header.source, 0, "1")
                    yield from self.walk(header, depth + 1)
                    yield self.marker(file.source, part.token.offset, "2")
            elif part.name == "pragma":
                yield self.pragma(part.token, part.arguments)
            else:
                self.obey(part)
            index += 1

    def marker(self, source: Source, offset: int, flag: str) -> list[Token]:
        """A token that only -E wants: see markers.py."""
        is_wanted = self.options.emit == "preprocessed"
        return [Token("marker", flag, source, offset)] if is_wanted else []

    def obey(self, directive: Directive) -> None:
        name, token = directive.name, directive.token
        if name == "endif":
            self.expect_end(directive, 0)
        elif name == "undef":
            self.macros.pop(self.only_name(directive), None)
        elif name == "line":
            self.renumber(token, self.expander.expand(directive.arguments))
        elif token.kind == "number":  # A line marker, as -E writes them.
            self.renumber(token, [token, *directive.arguments[:1]])
        elif name == "error":
            raise CompileError(f"#error {spell(directive.arguments)}", token)
        elif name == "warning":
            self.report.warn(f"#warning {spell(directive.arguments)}", token)
        elif name != "ident":
            hint = did_you_mean(name, DIRECTIVES)
            raise CompileError(f"unknown directive '#{name}'", token, hint)

    def define(self, directive: Directive) -> None:
        if directive.macro is None:
            directive.macro = read_definition(directive.arguments, directive.token)
        macro = directive.macro
        if macro.parameters is None and macro.body and not macro.body[0].spaced:
            self.report.violation("a macro's name needs a space after it", macro.body[0])
        old = self.macros.get(macro.token.text, macro)
        if old is not macro and (isinstance(old, Computed) or not old.same_as(macro)):
            message = f"the macro '{macro.token.text}' is defined again, differently"
            self.report.violation(message, macro.token)
        self.macros[macro.token.text] = macro

    def only_name(self, directive: Directive) -> str:
        name = macro_name(directive.arguments, directive.token)
        self.expect_end(directive, 1)
        return name.text

    def expect_end(self, directive: Directive, count: int) -> None:
        if len(directive.arguments) > count:
            message = f"there is extra text after this #{directive.name}"
            self.report.violation(message, directive.arguments[count])

    # Conditionals

    def choose_branch(self, parts: list[Directive | list[Token]], index: int) -> int:
        """The index of the directive after which the text goes on."""
        # Coming to an #elif or #else from above means that an earlier branch was taken.
        searching = False
        while True:
            directive = parts[index]
            assert isinstance(directive, Directive)
            searching |= directive.name in OPENERS
            if directive.name in ("else", "endif"):
                self.expect_end(directive, 0)
            if directive.name == "endif" or searching and self.holds(directive):
                return index
            index = directive.next_branch

    def holds(self, directive: Directive) -> bool:
        if directive.name == "else":
            return True
        if directive.name.endswith("def"):
            is_defined = self.only_name(directive) in self.macros
            return is_defined != directive.name.endswith("ndef")
        self.macros["defined"] = Computed(self.defined)
        tokens = self.expander.expand(directive.arguments)
        del self.macros["defined"]
        return Condition(tokens, directive.token, self.report).holds()

    def defined(self, token: Token, pending: list[Token]) -> list[Token]:
        """ "defined" name | "defined" "(" name ")" """
        if self.expander.peek(pending) == "(":
            operand = self.parenthesised(token, pending)
        else:
            operand = [pending.pop()] if pending else []
        if len(operand) > 1:
            raise CompileError("expected ')' after the name of the macro", operand[1])
        return truth(macro_name(operand, token).text in self.macros, token)

    def parenthesised(self, operator: Token, pending: list[Token]) -> list[Token]:
        if self.expander.peek(pending) != "(":
            raise CompileError(f"'{operator.text}' needs parentheses after it", operator)
        one_argument = Macro(operator)
        one_argument.parameters = ["operand"]
        return self.expander.arguments(one_argument, operator, pending, None)[0]

    # Other files

    def include(self, directive: Directive, depth: int) -> File | None:
        token = directive.token
        name, is_quoted = self.header_name(directive.arguments, token)
        found = self.find(name, is_quoted, token.source, directive.name == "include_next")
        if found is None:
            folders = [os.path.dirname(token.source.name)] * is_quoted
            folders += self.options.include_folders + self.options.system_folders
            hint = advice(name, folders)
            raise CompileError(f"cannot find the header '{name}'", directive.arguments[0], hint)
        path, is_system = found
        self.includes += 1
        if depth >= DEEPEST_INCLUDE:
            hint = "a header that includes itself needs an #ifndef guard"
            raise CompileError(f"#include is nested more than {DEEPEST_INCLUDE} deep", token, hint)
        if self.includes > MOST_INCLUDES:
            raise CompileError(f"more than {MOST_INCLUDES:,} files have been included", token)
        if self.included_once and os.path.realpath(path) in self.included_once:
            return None
        try:
            file = read_header(path, self.trigraphs)
        except OSError as error:
            raise CompileError(f"cannot read '{path}': {error.strerror}", token) from None
        file.source.is_system = is_system
        file.source.included_by = token
        self.headers.setdefault(path, is_system)
        return file

    def header_name(self, tokens: list[Token], where: Token) -> tuple[str, bool]:
        """The name in "name" or <name>, which a macro may supply, and whether it has quotes."""
        if tokens and tokens[0].kind == "name":
            tokens = self.expander.expand(tokens)
        text = spell(tokens)
        match = HEADER_NAME.match(text)
        if match and match[0] != text:
            self.report.violation("there is extra text after the name of the header", where)
        if not match and tokens:  # In <a//b.h>, the lexer has seen a comment.
            match = HEADER_NAME.match(tokens[0].source.text, tokens[0].offset)
        if not match:
            raise CompileError('expected the name of a header, as "name.h" or <name.h>', where)
        return match[1] or match[2], bool(match[1])

    def find(
        self, name: str, is_quoted: bool, includer: Source, next_only: bool = False
    ) -> tuple[str, bool] | None:
        """The header's path, and whether it belongs to the system."""
        folders = [(folder, False) for folder in self.options.include_folders]
        folders += [(folder, True) for folder in self.options.system_folders]
        if is_quoted:
            folders[:0] = [(folder, False) for folder in self.options.quote_folders]
        if next_only:
            folders = self.later_folders.get(includer.name, folders)
        elif is_quoted:
            folders.insert(0, (os.path.dirname(includer.name), includer.is_system))
        for index, (folder, is_system) in enumerate(folders):
            path = os.path.join(folder, name).replace(os.sep, "/")
            if os.path.isfile(path):
                self.later_folders[path] = folders[index + 1 :]
                return path, is_system
        return None

    def has_include(self, token: Token, pending: list[Token]) -> list[Token]:
        name, is_quoted = self.header_name(self.parenthesised(token, pending), token)
        found = self.find(name, is_quoted, token.root().source, token.text.endswith("next"))
        return truth(found is not None, token)

    def has_feature(self, token: Token, pending: list[Token]) -> list[Token]:
        from .features import answer

        operand = self.expander.expand(self.parenthesised(token, pending))
        number = answer(token.text, "".join(each.text for each in operand))
        return [token.replaced("number", str(number))]

    def renumber(self, token: Token, arguments: list[Token]) -> None:
        """ "#line" number string?"""
        match = re.fullmatch(r'([0-9]{1,10})( ?".*")?', spell(arguments))
        if not match or len(arguments) > 2:
            raise CompileError("#line needs a line number, and may have a file name", token)
        name = token.position()[0]
        if match[2]:
            name = literals.encode(arguments[1], 1, self.report).decode("utf-8", "surrogateescape")
        next_line = token.source.locate(token.offset)[0] + 1
        token.source.renumberings.append((next_line, int(match[1]), name))

    # Pragmas

    def pragma(self, token: Token, arguments: list[Token]) -> list[Token]:
        """Obey a pragma that concerns the preprocessor; pass any other on as one token."""
        text = spell(arguments)
        if text == "once":
            self.included_once.add(os.path.realpath(token.root().source.name))
        elif match := re.fullmatch(r'(push|pop)_macro ?\( ?"(\w+)" ?\)', text):
            self.save_or_restore(match[2], save=match[1] == "push")
        else:
            return [token.replaced("pragma", f"#pragma {text}")]
        return []

    def save_or_restore(self, name: str, save: bool) -> None:
        saved = self.pushed_macros.setdefault(name, [])
        if save:
            saved.append(self.macros.get(name))
        elif saved and name not in self.expander.active:
            self.macros.pop(name, None)
            if macro := saved.pop():
                self.macros[name] = macro

    def pragma_operator(self, token: Token, pending: list[Token]) -> list[Token]:
        """ "_Pragma" "(" string ")" """
        operand = self.expander.expand(self.parenthesised(token, pending))
        if len(operand) != 1 or operand[0].kind != "string":
            raise CompileError("_Pragma needs one string between its parentheses", token)
        text = re.sub(r'\\(["\\])', r"\1", operand[0].text.partition('"')[2][:-1])
        return self.pragma(token, sum(tokenize(Source("<_Pragma>", text)), []))


def spell(tokens: list[Token]) -> str:
    return "".join(" " * token.spaced + token.spelling() for token in tokens).lstrip()


def truth(holds: bool, token: Token) -> list[Token]:
    return [token.replaced("number", str(int(holds)))]
