"""weicc: a C compiler in Python, and a course on writing one."""

__version__ = "0.1.0"
