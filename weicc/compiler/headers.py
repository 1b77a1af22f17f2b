"""Which standard header declares a name. It is asked only after an error, so it just looks."""

import os
import re

from .source import Source

# Where several declare a name, as with size_t and NULL, the first of these is the one to suggest.
HEADERS = """stddef stdbool stdarg stdint limits float stdio stdlib string ctype math time errno
    assert setjmp signal locale inttypes stdalign stdatomic wchar wctype uchar fenv unistd fcntl
    strings alloca sys/stat sys/time""".split()


def header_declaring(name: str, folders: list[str]) -> str:
    if not name:
        return ""
    name = re.escape(name)
    declaration = re.compile(
        rf"^#\s*define {name}\b|^{name} \{{|^[\w}}][^(\n]*[ *]{name}[(;\[]|^typedef .*\*{name}\)",
        re.MULTILINE,
    )
    for folder in folders:
        for header in HEADERS:
            path = os.path.join(folder, f"{header}.h")
            if os.path.isfile(path) and declaration.search(text_of(path)):
                return f"{header}.h"
    return ""


def text_of(path: str) -> str:
    """A header may be one line that includes another machine's."""
    text = Source.read(path).text
    other = re.fullmatch(r'#include "(.*)"\s*', text)
    return text_of(os.path.join(os.path.dirname(path), other[1])) if other else text
