"""Count a program's instructions after each pass: python sizes.py FILE.c

Run it in a folder that holds step 63's compiler/.
"""

import sys

from compiler.options import Options
from compiler.pipeline import compile_source
from compiler.source import Source


def show(name, function):
    phis = sum(len(block.phis) for block in function.blocks)
    others = sum(len(block.instructions) for block in function.blocks)
    print(f"{function.symbol.name:8}{name:12}{others:3} instructions{phis:3} phis")


options = Options()
options.optimize, options.watch_pass = 2, show
compile_source(Source.read(sys.argv[1]), options)
