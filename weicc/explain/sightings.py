"""What the spy saw of one compilation: the compiler's own objects, and which came from which."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .flow import Snapshot
    from .passes import PassLog


class Sightings:
    """A stage that the compiler lacks, or did not reach, leaves its part empty."""

    def __init__(self) -> None:
        self.positions: dict[Any, int] = {}  # The user's tokens, numbered. The last is the end.
        self.header_tokens = 0
        self.tree: Any = None
        self.tree_printer: Any = None
        self.spans: dict[Any, tuple[int, int]] = {}  # a node's first and last token
        self.declarations: list[tuple[int, int, list[Any]]] = []  # the same, and the statements
        self.contexts: list[Any] = []  # Lowering has one for each function.
        self.origins: dict[Any, Any] = {}  # from an IR instruction, or its token, to a node
        self.logs: dict[Any, PassLog] = {}  # by function
        self.snapshots: dict[Any, Snapshot] = {}
        # A line of assembly, its IR function and its instruction. Before step 11: None and a node.
        self.emitted: list[tuple[str, Any, Any]] = []
        self.addresses: dict[Any, str] = {}  # before step 11: from a variable to "[rbp-8]"

    def origin(self, instruction: Any) -> Any:
        """The node that an IR instruction was made for, if that is known."""
        token = getattr(instruction, "token", None)
        return self.origins.get(instruction) or self.origins.get(token)


def as_written(token: Any) -> Any:
    """The token itself, or the use of a macro that led to it."""
    return token.root() if getattr(token, "origin", None) else token


def is_the_users(token: Any) -> bool:
    return not getattr(getattr(as_written(token), "source", None), "is_system", False)
