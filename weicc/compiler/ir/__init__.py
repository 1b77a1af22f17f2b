"""The intermediate representation: three-address code in basic blocks, with no C left in it."""
