"""The compiler once more, for the data model IP16, in which int and pointers have 16 bits.

Modules read the model as they are imported, so a second model needs a second import of them. This
package finds its modules first here and then in the compiler's folder. So `ip16.types` is made
from the usual types.py, but when that says `from . import model`, it gets the model.py beside us.
"""

import sys
from copy import copy
from importlib import import_module

from .. import __path__ as compiler_folder
from .. import errors, lexer, options, source

# These would want a wider multiplier, a conditional move, or more registers and memory.
UNSUITED_PASSES = "division library selects words induction hoist-constants recursion unrolling"

__path__ += compiler_folder
# There must be only one CompileError, and one of whatever else passes between the two compilers.
for shared in (errors, lexer, options, source):
    sys.modules[f"{__name__}.{shared.__name__.rpartition('.')[2]}"] = shared


def compile_source(program: source.Source, given: options.Options) -> str:
    given = copy(given)
    given.without = given.without + UNSUITED_PASSES.split()
    text: str = import_module(".pipeline", __name__).compile_source(program, given)
    return text
