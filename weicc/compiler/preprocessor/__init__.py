"""The preprocessor: tokens in, tokens out, with directives obeyed and macros expanded."""
