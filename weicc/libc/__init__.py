"""The bundled C library: headers in include/, sources in src/, built by library.py."""

import os

INCLUDE_FOLDER = os.path.join(os.path.dirname(__file__), "include")
# The few headers that go with the host's C library, under --system.
SYSTEM_INCLUDE_FOLDER = os.path.join(os.path.dirname(__file__), "system")
