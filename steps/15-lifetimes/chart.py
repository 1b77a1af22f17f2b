"""Draw the lifetimes in a program's first function, beside its IR: python chart.py PROGRAM

Run it in a folder that holds step 15's compiler/.
"""

import sys

from compiler.ir.liveness import measure_lifetimes
from compiler.ir.printer import Printer
from compiler.lexer import tokenize
from compiler.lower.unit import lower
from compiler.parser.unit import parse
from compiler.source import Source

function = lower(parse(tokenize(Source.one_liner(sys.argv[1])))).functions[0]
registers = measure_lifetimes(function)
printer = Printer(function)
printer.text()  # This numbers the temporaries as --emit ir does.

print(" " * 38 + "".join(f"{printer.operand(each):4}" for each in registers).rstrip())
time = 2
for block in function.blocks:
    label = printer.labels[block] + ":"
    for instruction in block.instructions:
        marks = ["|" if each.start <= time + 1 and time <= each.end else "" for each in registers]
        text = printer.instruction(instruction, block)
        print(f"{time:3}  {label:4}{text:30}{''.join(f'{mark:4}' for mark in marks)}".rstrip())
        label = ""
        time += 2
