"""The compiler: C text in, x86-64 assembly text out. Start reading at pipeline.py."""
