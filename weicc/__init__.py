"""weicc: a C compiler in Python, and a course on writing one."""
