"""The text of --help, and the guesses at what a mistyped word was meant to be."""

from __future__ import annotations

import os
import re

from weicc.cli.errors import did_you_mean
from weicc.cli.main import COMMANDS

USAGE = """\
weicc: a C compiler in Python, and a course on writing one

usage:
  weicc '5+20-4'                       print the assembly for a one-liner
  weicc [OPTION...] FILE... [-o OUT]   compile and link .c .i .s .S .o .a; - is standard input
  weicc run [OPTION...] PROGRAM... [-- ARG...]
                                       PROGRAM is a one-liner, files, or a static executable
  weicc explain [OPTION...] PROGRAM... [-o PAGE.html] [-- ARG...]
  weicc help COMMAND                   the arguments of another command
"""

OPTIONS = """\
options:
  -o OUT                  write to OUT (default a.out); - is standard output
  -E  -S  -c              stop after preprocessing, compiling or assembling
  --emit tokens|tree|ir   print one stage of the compiler
  --step N                use the compiler as it stands after step N of the course
  --backend ir            with run: interpret the program, and stop at any mistake with memory
  --backend llvm          compile through LLVM (needs llvmlite); with -S, print its IR
  --backend w16           compile for w16, a 16-bit computer
  -I DIR  -isystem DIR    look for headers in DIR
  -D NAME[=VALUE]         define a macro
  -U NAME                 undefine a macro
  -L DIR  -l NAME         link libNAME.a, found in DIR
  -O0  -O1  -O2           how hard to optimise (default -O0)
  --print-after PASS,...  with -O1 or -O2: print the IR after these passes, or after all
  --without PASS,...      with -O1 or -O2: leave these passes out
  -std=DIALECT            c89, c99, c11, c17, c23 or their gnu forms (default gnu17)
  -g  -g1                 describe the program for a debugger; record only its lines
  -w  -Wall  -Werror      hide warnings; show doubtful ones too; make them errors
  -Wno-NAME               hide the warning whose message ends in [-WNAME]
  -pedantic               warn about what ISO C does not allow
  -pedantic-errors        refuse what ISO C does not allow
  -fpermissive            accept old-style C, with warnings
  --system[=CC]           use the host's headers, libraries and linker, found through gcc or CC
  -shared  -fPIC          with --system: make a shared library; compile code for one
  -MD  -MMD  -MF FILE     write rules for make as well (most of cc's other options work too)
  --timeout SECONDS       with run, count or explain: stop the program after this long
  --trace                 with run: show each instruction, and what it changes
  --instructions N        with explain or --trace: follow this many (default 10000)
  --input FILE            with explain: the program's standard input
  --help  --version
"""


def help_text() -> str:
    commands = "".join(f"  {name:<10}{summary}\n" for name, (_, summary) in COMMANDS.items())
    return f"{USAGE}\ncommands:\n{commands}\n{OPTIONS}"


def suggest_option(option: str) -> str:
    known = re.findall(r"(?<= )--?[a-zA-Z][\w-]*=?", OPTIONS)
    name, equals, _ = option.partition("=")
    same_but_for_case = [each for each in known if each.lower() == name.lower()]
    if same_but_for_case and not equals:
        return f"; did you mean '{same_but_for_case[0]}'?"
    return did_you_mean(name + equals, known, 0.65) or "; 'weicc --help' lists the options"


def describe_missing_file(path: str, may_be_command: bool) -> str:
    if path in COMMANDS:
        return f"the command comes first: 'weicc {path} ...'"
    if may_be_command and "." not in path and (suggestion := did_you_mean(path, COMMANDS)):
        return f"no such file or command: '{path}'{suggestion}"
    return f"no such file: '{path}'{suggest_file(path, may_be_command)}"


def suggest_file(path: str, is_first: bool) -> str:
    folder, name = os.path.split(path)
    try:
        suggestion = did_you_mean(name, os.listdir(folder or "."), cutoff=0.75)
    except OSError:
        return ""
    if suggestion or is_first or "." in name:
        return suggestion
    return "; a program's arguments go after '--'"
