"""Seeded random signatures, as two C files: one of callers and one of the functions they call.

Each side checks every value that it receives, and prints the name of any that is wrong.
"""

import random

INTEGERS = {"char": 8, "unsigned char": 8, "short": 16, "unsigned short": 16, "int": 32, "long": 64}
SCALARS = [*INTEGERS, "_Bool", "void *", "long double", *["float", "double"] * 3]
PROMOTED = ["int", "long", "double", "double", "long double", "void *"]
PRELUDE = """
#include <stdarg.h>
int puts(const char *);
void check_stack(void);
#define CHECK(holds) if (!(holds)) puts(__func__), puts(#holds)
"""


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.header, self.callers, self.callees = [PRELUDE], [], []
        # For each type, the path to each scalar in it, with its type and its width as a bit-field.
        self.leaves = {scalar: [("", scalar, 0)] for scalar in SCALARS}
        self.nestable, self.records = [], []

    def member(self, name, may_be_bit_field):
        """Its declaration and its leaves."""
        choice, kind = self.random.choice, self.random.random()
        if kind < 0.15 and may_be_bit_field:
            type = choice(list(INTEGERS))
            width = self.random.randint(2, INTEGERS[type])
            return f"{type} {name} : {width};", [(f".{name}", type, width)]
        type = choice(self.nestable if kind > 0.8 and self.nestable else SCALARS)
        length = choice([0, 0, 0, 1, 2, 3])
        places = [f".{name}[{index}]" for index in range(length)] or [f".{name}"]
        leaves = [(place + path, *rest) for place in places for path, *rest in self.leaves[type]]
        return f"{type} {name}{f'[{length}]' if length else ''};", leaves

    def add_record(self):
        choice = self.random.choice
        keyword = choice(["struct", "struct", "struct", "union"])
        attribute = choice([""] * 12 + ["packed"] * 3 + [f"aligned({n})" for n in (8, 16, 32, 64)])
        count = choice([0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4])
        members = [self.member(f"m{index}", keyword == "struct") for index in range(count)]
        body = " ".join(declaration for declaration, _ in members)
        set_members = members[:1] if keyword == "union" else members
        leaves = [leaf for _, each in set_members for leaf in each]
        self.define(f"{keyword} __attribute__(({attribute})) {{ {body} }}", leaves)

    def define(self, definition, leaves):
        name = f"T{len(self.records)}"
        self.header.append(f"typedef {definition} {name};")
        self.leaves[name] = leaves
        self.records.append(name)
        if len(self.leaves[name]) <= 3:
            self.nestable.append(name)

    def constant(self, type, width):
        if type in INTEGERS:
            bits = width or INTEGERS[type]
            lowest = 0 if "unsigned" in type else -(1 << bits - 1)
            return f"{lowest + self.random.getrandbits(bits)}L"
        if type == "_Bool":
            return str(self.random.getrandbits(1))
        fraction = "" if type == "void *" else ".0L / 7"
        return f"({type})({self.random.getrandbits(62)}{fraction})"

    def variable(self, type, name):
        """Code that declares it and gives it a value, and code that checks for that value."""
        values = [(name + path, self.constant(*rest)) for path, *rest in self.leaves[type]]
        setting = "".join(f" {place} = {value};" for place, value in values)
        checking = "".join(f" CHECK({place} == {value});" for place, value in values)
        return f"{type} {name};{setting}", checking

    def some_types(self, count, scalars):
        choice = self.random.choice
        return [choice(choice([scalars, self.records])) for _ in range(count)]

    def add_function(self):
        name = f"f{len(self.callees)}"
        result, *fixed = self.some_types(self.random.randint(2, 14), SCALARS)
        extra = self.some_types(self.random.choice([0, 0, 3, 12]), PROMOTED)
        if extra:
            fixed = [*fixed[: self.random.randint(0, 8)], "int"]
        types = {f"a{index}": type for index, type in enumerate(fixed + extra)}
        names = list(types)
        variables = [self.variable(type, each) for each, type in types.items()]
        set_result, check_result = self.variable(result, "result")
        parameters = [f"{types[each]} {each}" for each in names[: len(fixed)]]
        prototype = f"{result} {name}({', '.join(parameters + ['...'] * bool(extra))})"
        self.header.append(f"{prototype};")

        body = ["check_stack();"]
        if extra:
            body.append(f"va_list list; va_start(list, {names[len(fixed) - 1]});")
        body += [f"{types[a]} {a} = va_arg(list, {types[a]});" for a in names[len(fixed) :]]
        body += [checking for _, checking in variables]
        self.callees.append("\n".join([prototype, "{", *body, set_result, "return result; }"]))

        body = [setting for setting, _ in variables]
        body += [f"{result} result = {name}({', '.join(names)});", check_result]
        self.callers.append("\n".join([f"void call_{name}(void) {{", *body, "check_stack(); }"]))

    def files(self, count):
        """The callers and the callees. A `main` that makes every call is among the callers."""
        for _ in range(count):
            self.add_function()
        calls = "".join(f"guarded(call_f{index});\n" for index in range(count))
        main = f'void guarded(void (*)(void));\nint main(void) {{\n{calls}puts("done"); }}\n'
        callers = "\n".join([*self.header, *self.callers, main])
        return callers, "\n".join([*self.header, *self.callees])


def generate(seed, count):
    generator = Generator(seed)
    for _ in range(count):
        generator.add_record()
    return generator.files(count)
