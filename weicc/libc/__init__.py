"""The bundled C library: headers in include/, sources in src/, built by library.py."""
