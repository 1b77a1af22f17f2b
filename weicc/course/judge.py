"""Deciding whether a compiler passes one case. This runs in a worker process."""

import faulthandler
import gc
import os
import re
from contextlib import chdir
from typing import IO

from weicc.course.cases import STAGE_OPTIONS, Case, Pattern
from weicc.course.compilers import CRASHED, Compilation, Flood, PythonCompiler
from weicc.course.execution import Runner
from weicc.course.failures import Failure
from weicc.course.foreign import ForeignCompiler
from weicc.course.steps import read_text
from weicc.includes import include_folder

OUTPUT_LIMIT = 2 << 20  # bytes from a compiler, on either stream
ONE_LINER_SECONDS, FILE_SECONDS = 3.0, 10.0
LAST_EXIT_CODE = 255  # beyond it lie the codes that Windows gives to a crash


class Failed(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class Judge:
    """With `strict`, as for the course's own compilers, a refusal must name the marked line."""

    def __init__(
        self,
        compiler: PythonCompiler | ForeignCompiler,
        strict: bool = False,
        timeout: float | None = None,
    ) -> None:
        self.compiler = compiler
        self.strict = strict
        self.timeout = timeout

    def prepare(self, hang_log: IO[bytes]) -> None:
        """If a Python compiler hangs, its stack goes to `hang_log` and this process ends."""
        self.hang_log = hang_log
        # gcc leaves the stack misaligned for a function of its own that it knows will not mind.
        self.runner = Runner(align_local_calls=isinstance(self.compiler, PythonCompiler))
        if isinstance(self.compiler, PythonCompiler):
            self.compiler.compile_modules()

    def suits(self, case: Case) -> bool:
        return isinstance(self.compiler, PythonCompiler) or case.suits_any_compiler

    def seconds(self, case: Case) -> float:
        is_quick = case.file is None and isinstance(self.compiler, PythonCompiler)
        return self.timeout or (ONE_LINER_SECONDS if is_quick else FILE_SECONDS)

    def verdict(self, case: Case) -> Failure | None:
        failure = self.attempt(case)
        if failure and not failure.stuck and isinstance(self.compiler, PythonCompiler):
            # Modules are kept from case to case, for speed, and a learner's may have globals.
            self.compiler.import_afresh()
            return self.attempt(case)
        return failure

    def attempt(self, case: Case) -> Failure | None:
        try:
            compilation = self.compile(case, case.file)
            if case.status is None:
                self.check_refusal(case, compilation)
            elif "--emit" in case.options:  # There is nothing to run.
                self.accepted(case, compilation)
            else:
                self.check_behaviour(case, compilation)
            if isinstance(self.compiler, PythonCompiler):
                for pattern in case.patterns:
                    self.check_pattern(case, pattern, compilation)
        except Failed as failed:
            return failed.failure
        return None

    def compile(self, case: Case, file: str | None, stage: str = "assembly") -> Compilation:
        try:
            if isinstance(self.compiler, PythonCompiler):
                headers = self.compiler.header_options([include_folder(case.backend)])
                options = [*case.options, *STAGE_OPTIONS[stage], *headers]
                result = self.run_in_process(self.compiler, [*options, file or case.text], case)
            elif file:
                path = os.path.join(case.step.tests_folder, file)
                result = self.compiler.compile_file(path, self.seconds(case), OUTPUT_LIMIT)
            else:
                result = self.compiler.compile_one_liner(
                    case.text, self.seconds(case), OUTPUT_LIMIT
                )
        except Flood:
            got = f"the compiler floods its output: it was stopped at {OUTPUT_LIMIT >> 20} MB"
            raise Failed(Failure(case.expectation, got, stuck=True)) from None
        except TimeoutError:
            raise Failed(self.hang(case)) from None
        except OSError as error:
            got = f"the compiler could not be started: {error.strerror}"
            raise Failed(Failure(case.expectation, got)) from None
        if result.status == CRASHED or not 0 <= result.status <= LAST_EXIT_CODE:
            how = f" (signal {-result.status})" if result.status < 0 else ""
            details = {"messages": result.messages}
            raise Failed(Failure(case.expectation, f"the compiler crashed{how}", details))
        return result

    def run_in_process(
        self, compiler: PythonCompiler, arguments: list[str], case: Case
    ) -> Compilation:
        # The watchdog is a thread of the interpreter's own, which no Python code can hold up.
        faulthandler.dump_traceback_later(self.seconds(case), exit=True, file=self.hang_log)
        try:
            with chdir(case.step.tests_folder):  # so that messages have short paths
                return compiler.run(arguments, OUTPUT_LIMIT)
        finally:
            faulthandler.cancel_dump_traceback_later()
            gc.enable()  # a compiler may turn it off, expecting to exit soon

    def hang(self, case: Case, stack: str = "") -> Failure:
        """`stack` is what the watchdog wrote."""
        frames = re.findall(r'File "(compiler/.*)", line (\d+) in (.*)', stack)
        where = "\n".join(f"{path}:{line}, in {name}" for path, line, name in frames[3::-1])
        got = f"the compiler hangs: it was stopped after {self.seconds(case):g} s"
        return Failure(case.expectation, got, {"it was at": where}, stuck=True)

    def check_refusal(self, case: Case, compilation: Compilation) -> None:
        if compilation.status == 0:
            raise Failed(Failure(case.expectation, "the compiler accepted it, and exited with 0"))
        if self.strict and case.file:
            lines = "|".join(map(str, case.error_lines))
            place = rf"(^|from ){re.escape(case.file)}:({lines}):(\d+: error|$)"
            if not re.search(place, compilation.messages, re.MULTILINE):
                expected = f"an error on line {case.error_lines[0]}"
                details = {"messages": compilation.messages}
                raise Failed(Failure(expected, "a refusal that does not name it", details))

    def check_behaviour(self, case: Case, compilation: Compilation) -> None:
        units = {"assembly": self.accepted(case, compilation)}
        for name in case.companions:
            if name.endswith(".s"):
                units[name] = read_text(os.path.join(case.step.tests_folder, name))
            else:
                units[f"assembly of {name}"] = self.accepted(case, self.compile(case, name))
        if failure := self.runner.verdict(case, units, self.seconds(case)):
            raise Failed(failure)

    def accepted(self, case: Case, compilation: Compilation) -> str:
        details = {"messages": compilation.messages}
        if compilation.status:
            raise Failed(Failure(case.expectation, "the compiler refused the program", details))
        if not compilation.output.strip():
            raise Failed(Failure(case.expectation, "the compiler printed no assembly", details))
        return compilation.output

    def check_pattern(self, case: Case, pattern: Pattern, compilation: Compilation) -> None:
        option = " ".join(STAGE_OPTIONS[pattern.stage])
        source = f"the output of {option}" if option else f"the {pattern.stage}"
        amount = "a" if pattern.wanted else "no"
        expected = f"{amount} match in {source} for  {pattern.regex.pattern}"
        if option:
            compilation = self.compile(case, case.file, pattern.stage)
            if compilation.status:
                details = {"messages": compilation.messages}
                raise Failed(Failure(expected, f"the compiler refused {option}", details))
        text = compilation.messages if pattern.stage == "messages" else compilation.output
        match = pattern.regex.search(text)
        if bool(match) != pattern.wanted:
            got = f"'{match[0]}' is there" if match else "nothing matches"
            raise Failed(Failure(expected, got, {pattern.stage: text}))
