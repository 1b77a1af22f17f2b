"""The macros that a program starts with."""

from __future__ import annotations

import itertools
import os
import time
from collections.abc import Callable
from functools import cache

from .. import types
from ..lexer import Token
from ..literals import quoted
from ..model import MACHINE_MACROS
from ..options import Options
from ..source import Source
from .definitions import Macro
from .expansion import Computed
from .files import File
from .gnu_macros import base_file, include_level

VERSIONS = {1999: "199901L", 2011: "201112L", 2017: "201710L", 2023: "202311L"}
ALWAYS_ONE = f"""__STDC__ __STDC_HOSTED__ __STDC_UTF_16__ __STDC_UTF_32__ __STDC_NO_COMPLEX__
    __STDC_NO_THREADS__ __weicc__ {MACHINE_MACROS}""".split()
NAMED_TYPES = {"SIZE": types.SIZE_T, "PTRDIFF": types.PTRDIFF_T, "WCHAR": types.WCHAR_T}
NAMED_TYPES |= {"WINT": types.UNSIGNED[4], "INTMAX": types.LONG, "UINTMAX": types.UNSIGNED_LONG}
NAMED_TYPES |= {"INTPTR": types.PTRDIFF_T, "UINTPTR": types.SIZE_T}
NAMED_TYPES |= {"CHAR16": types.UNSIGNED_SHORT, "CHAR32": types.UNSIGNED[4]}
SIZED_TYPES = {"SHORT": types.SHORT, "INT": types.INT, "LONG": types.LONG, "FLOAT": types.FLOAT}
SIZED_TYPES |= {"LONG_LONG": types.LONG_LONG, "DOUBLE": types.DOUBLE, "SIZE_T": types.SIZE_T}
SIZED_TYPES |= {"LONG_DOUBLE": types.LONG_DOUBLE, "POINTER": types.SIZE_T, "INT128": types.INT128}
SIZED_TYPES = {name: type for name, type in SIZED_TYPES.items() if not types.is_missing(type)}
MEMORY_ORDERS = ["RELAXED", "CONSUME", "ACQUIRE", "RELEASE", "ACQ_REL", "SEQ_CST"]


def predefined_file(options: Options) -> File:
    values: dict[str, object] = dict.fromkeys(ALWAYS_ONE, 1)
    values |= {f"__{name}_TYPE__": type for name, type in NAMED_TYPES.items()}
    values |= {f"__SIZEOF_{name}__": type.size for name, type in SIZED_TYPES.items()}
    values |= {f"__ATOMIC_{name}": number for number, name in enumerate(MEMORY_ORDERS)}
    values |= {"__ORDER_LITTLE_ENDIAN__": 1234, "__ORDER_BIG_ENDIAN__": 4321}
    values |= {"__BYTE_ORDER__": 1234, "__CHAR_BIT__": 8}
    if options.standard in VERSIONS:
        values["__STDC_VERSION__"] = VERSIONS[options.standard]
    if options.shared:
        values["__PIC__"] = values["__pic__"] = 2
    if options.optimize:  # Not __OPTIMIZE__, for which glibc's headers need more of gcc's magic.
        values["__weicc_optimize__"] = 1
    if not options.gnu:
        values["__STRICT_ANSI__"] = 1
    lines = [f"#define {name} {value}" for name, value in values.items()]
    return file_of("\n\n".join([*lines, *options.directives]))


@cache
def file_of(text: str) -> File:
    return File(Source("<command line>", text))


def computed_macros() -> dict[str, Macro]:
    def macro(kind: str, text: Callable[[Token], str]) -> Macro:
        return Computed(lambda token, _: [token.replaced(kind, text(token))])

    # Builds that must be reproducible agree on this variable.
    epoch = os.environ.get("SOURCE_DATE_EPOCH", "")
    now = time.asctime(time.gmtime(int(epoch)) if epoch.isdecimal() else time.localtime())
    counter = itertools.count()
    return {
        "__FILE__": macro("string", lambda token: quoted(token.position()[0])),
        "__BASE_FILE__": macro("string", lambda token: quoted(base_file(token))),
        "__FILE_NAME__": macro(
            "string", lambda token: quoted(os.path.basename(token.position()[0]))
        ),
        "__INCLUDE_LEVEL__": macro("number", lambda token: str(include_level(token))),
        "__LINE__": macro("number", lambda token: str(token.position()[1])),
        "__COUNTER__": macro("number", lambda _: str(next(counter))),
        "__DATE__": macro("string", lambda _: quoted(now[4:11] + now[20:])),
        "__TIME__": macro("string", lambda _: quoted(now[11:19])),
    }
