"""Links and runs what `--backend ir` makes of a program, with the C library and system calls."""
