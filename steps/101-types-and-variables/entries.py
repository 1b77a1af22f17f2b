"""Print the tree of entries in an object file: python entries.py FILE.o"""

import sys

from elftools.dwarf.dwarf_expr import DWARFExprParser
from elftools.elf.elffile import ELFFile

NUMBERS = ("byte_size", "data_member_location", "call_line")

(unit,) = ELFFile.load_from_path(sys.argv[1]).get_dwarf_info().iter_CUs()
depth = 0
for entry in unit.iter_DIEs():
    if entry.is_null():
        depth -= 1
        continue
    values = {name.removeprefix("DW_AT_"): each.value for name, each in entry.attributes.items()}
    words = [entry.tag.removeprefix("DW_TAG_"), values.get("name", b"").decode()]
    words += [f"{name}={values[name]}" for name in NUMBERS if name in values]
    words += [f"type=<{values['type']}>"] if "type" in values else []
    for name in sorted(values.keys() & {"location", "count"}):
        steps = DWARFExprParser(unit.structs).parse_expr(values[name])
        spelt = [" ".join([step.op_name[6:], *map(str, step.args)]) for step in steps]
        words.append(f"{name}=[{'; '.join(spelt)}]")
    print(f"<{entry.offset}>".ljust(6) + "  " * depth + " ".join(filter(None, words)))
    depth += entry.has_children
