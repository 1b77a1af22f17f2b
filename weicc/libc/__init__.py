"""The bundled C library: headers in include/, sources in src/, built by library.py."""

import os

INCLUDE_FOLDER = os.path.join(os.path.dirname(__file__), "include")
# The few headers that go with the host's C library, under --system.
SYSTEM_INCLUDE_FOLDER = os.path.join(os.path.dirname(__file__), "system")


def include_folder(backend: str) -> str:
    if backend != "w16":
        return INCLUDE_FOLDER
    from weicc import w16

    return w16.INCLUDE_FOLDER
