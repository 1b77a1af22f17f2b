"""How a case can fail. A `Failure` is plain text, so that a worker process can send it back."""

from dataclasses import dataclass, field


@dataclass
class Failure:
    expected: str
    got: str
    details: dict[str, str] = field(default_factory=dict)  # by heading, such as "assembly"
    stuck: bool = False  # it ran out of time, as the cases after it probably would
