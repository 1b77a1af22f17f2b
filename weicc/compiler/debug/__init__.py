"""What -g tells a debugger about the program, in the format DWARF 4."""
