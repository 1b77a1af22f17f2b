"""Makes an x86-64 object of the text that `--backend llvm` writes, with llvmlite."""
