"""The optimiser: passes that rewrite the IR into faster IR. Start reading at passes.py."""
