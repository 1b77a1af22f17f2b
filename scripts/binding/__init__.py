"""The parts of scripts/book.py."""
