"""A judge that does not run the same assembly twice.

Most steps change nothing in what an earlier test compiles to, and running costs three times as
much as compiling. So every step compiles every test, and only new assembly is run.
"""

import hashlib
import os
from typing import IO

import weicc
from weicc.cache import Cache, fingerprint
from weicc.course.cases import Case
from weicc.course.execution import Runner
from weicc.course.failures import Failure
from weicc.course.judge import Judge


class RememberingRunner(Runner):
    def __init__(self) -> None:
        super().__init__(align_local_calls=True)
        self.passes = Cache("passes", fingerprint(os.path.dirname(weicc.__file__)))

    def verdict(self, case: Case, units: dict[str, str], seconds: float) -> Failure | None:
        facts = case.step.name, case.name, case.text, case.status, case.output, case.report, units
        key = hashlib.sha256(ascii(facts).encode()).hexdigest()
        if self.passes.load(key) is not None:
            return None
        failure = super().verdict(case, units, seconds)
        if failure is None:
            self.passes.store(key, b"")
        return failure


class RememberingJudge(Judge):
    def prepare(self, hang_log: IO[bytes]) -> None:
        super().prepare(hang_log)
        self.runner = RememberingRunner()
