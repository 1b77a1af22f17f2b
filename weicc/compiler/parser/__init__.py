"""Tokens to a typed tree, by recursive descent.

A function is named after the grammar rule that it parses, which stands in its docstring. The
rules call each other in circles, so these modules import each other whole.
"""
