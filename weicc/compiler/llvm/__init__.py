"""The IR as LLVM's, in text, for --backend llvm. weicc/llvm/ makes an object of it."""
