"""Print the unwinding rules of the first function in an object file: python rules.py FILE.o"""

import sys

from elftools.elf.elffile import ELFFile

NAMES = "rax rdx rcx rbx rsi rdi rbp rsp r8 r9 r10 r11 r12 r13 r14 r15 return".split()

elf = ELFFile.load_from_path(sys.argv[1])
function = elf.get_dwarf_info().EH_CFI_entries()[1]
for row in function.get_decoded().table:
    offset, cfa = row.pop("pc") - function["initial_location"], row.pop("cfa")
    saved = ", ".join(f"{NAMES[number]} at CFA{rule.arg}" for number, rule in row.items())
    print(f"from byte {offset:2}:  CFA = {NAMES[cfa.reg]}+{cfa.offset:<3} {saved}")
