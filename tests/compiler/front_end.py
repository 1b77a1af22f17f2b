"""Compiling a piece of text, for the tests of the front end."""

from pathlib import Path

import pytest
from common import options_of

from weicc.compiler.errors import CompileError
from weicc.compiler.pipeline import compile_source
from weicc.compiler.source import Source

HERE = Path(__file__).parent
INCLUDE = HERE.parents[1] / "weicc" / "libc" / "include"


def compiled(program, *flags):
    """The output for a Source, or for the text of a file named t.c."""
    options = options_of("-isystem", str(INCLUDE), *flags)
    return compile_source(Source("t.c", program) if isinstance(program, str) else program, options)


def refusal(program, *flags):
    with pytest.raises(CompileError) as caught:
        compiled(program, *flags)
    return caught.value


def cases_in(name):
    """From title to text. Blank lines part the cases, and each starts with `// title`."""
    cases = (HERE / name).read_text(encoding="utf-8").strip().split("\n\n")
    return {case.partition("\n")[0].removeprefix("// "): case + "\n" for case in cases}
