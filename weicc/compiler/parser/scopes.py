"""The symbol table: what each name means at this point of the program."""

from __future__ import annotations

from ..tree import Expression, Variable
from ..types import Type

# A Type is a typedef or a tag, and an Expression is a constant such as an enumerator.
Meaning = Variable | Type | Expression


class Scopes:
    """One dictionary holds all that is visible, so a look-up costs the same at any depth.

    Tags have names of their own in C; here the tag `node` is the name "tag node".
    """

    def __init__(self) -> None:
        self.visible: dict[str, Meaning] = {}
        # For each open scope: the names that it declares, and what each one hides.
        self.hidden: list[dict[str, Meaning | None]] = [{}]

    def enter(self) -> None:
        self.hidden.append({})

    def leave(self) -> dict[str, Meaning]:
        """Close the innermost scope, and return what it declared."""
        declared = {}
        for name, meaning in self.hidden.pop().items():
            declared[name] = self.visible.pop(name)
            if meaning is not None:
                self.visible[name] = meaning
        return declared

    def declare(self, name: str, meaning: Meaning) -> None:
        self.hidden[-1].setdefault(name, self.visible.get(name))
        self.visible[name] = meaning

    def innermost(self, name: str) -> Meaning | None:
        """What `name` means, if the innermost scope declares it."""
        return self.visible[name] if name in self.hidden[-1] else None
