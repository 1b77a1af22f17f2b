"""From the tree to the IR. After this, no stage knows any C.

A scalar's value is an operand. A struct's value is the address at which it can be found.
"""
