"""The assembler and the static linker: assembly text in, a Linux executable out.

Assembling    assembler -> intel | att -> encoder -> draft -> layout -> resolve -> ObjectFile
Linking       linker -> symbol_table -> image -> relocate -> ELF bytes
Files         elf (objects), archive (libraries)
"""
