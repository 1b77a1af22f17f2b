"""The bundled C library: headers in include/, sources in src/, built by library.py."""

import os

INCLUDE_FOLDER = os.path.join(os.path.dirname(__file__), "include")
