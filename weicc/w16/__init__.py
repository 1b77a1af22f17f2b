"""w16, a 16-bit computer: its assembler, linker, emulator and C library. See docs/w16.md.

The code that compiles C for it is in weicc/compiler/w16/.
"""

import os

INCLUDE_FOLDER = os.path.join(os.path.dirname(__file__), "include")
IMAGE_MAGIC = b"W16\0"
