"""One run of one program: its processor, memory and kernel, and the loop that drives them.

The program runs in a thread of its own, because Python notices Ctrl-C only in its main thread and
only between Python statements. A run that was stopped from outside must never be resumed: Unicorn
may have stopped in the middle of a block.
"""

from __future__ import annotations

import _thread
import os
import time

from . import cpu
from .descriptors import Descriptors
from .kernel import Kernel
from .linux import INVALID_OPCODE, PAGE_FAULT, PROTECTION_FAULT, SIGINT, Ending, Fault
from .loader import Executable, LoadError, build_stack, load
from .memory import MEMORY_LIMIT, Memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import BinaryIO

TIMEOUT_STATUS = 124
POLL_SECONDS = 0.02  # on Windows, Ctrl-C does not interrupt a wait
TRIPWIRE_SPACING = 1.1  # ever rarer, since each one empties the cache that it enlarges


class Process:
    """Use it in a `with` statement. Hooks may be added to `cpu` before `run`."""

    def __init__(
        self,
        executable: Executable,
        arguments: Sequence[str],
        environment: Mapping[str, str],
        streams: Sequence[BinaryIO | None],
        *,
        files: bool,
        output_limit: int | None = None,
        memory_limit: int = MEMORY_LIMIT,
        paging: bool = True,
    ) -> None:
        self.executable = executable
        code_size = sum(len(segment.data) for segment in executable.code)
        self.cpu = cpu.Cpu(min((1 << 20) + 64 * code_size, 128 << 20))
        self.memory = Memory(self.cpu, memory_limit, paging)
        descriptors = Descriptors(self.memory, streams, output_limit)
        self.kernel = Kernel(self.memory, descriptors, executable.end, files)
        self.running = _thread.allocate_lock()
        self.in_system_call = False
        self.paused = False
        self.uses_tripwires = True  # Each makes an instruction start twice, which a hook would see.
        self.cut_short: Ending | None = None
        self.result: BaseException | None = None
        try:
            self.prepare(arguments, environment)
        except BaseException:
            self.close()
            raise

    def prepare(self, arguments: Sequence[str], environment: Mapping[str, str]) -> None:
        try:
            load(self.executable, self.memory)
        except MemoryError:
            raise LoadError("this program's variables need more memory than there is") from None
        argv = [os.fsencode(argument) for argument in arguments or ["a.out"]]
        variables = [os.fsencode(f"{name}={value}") for name, value in environment.items()]
        self.cpu.set(cpu.RSP, build_stack(self.executable, self.memory, argv, variables))
        self.cpu.set(cpu.RIP, self.executable.entry)
        self.cpu.on_system_call(self.system_call)
        self.cpu.on_interrupt(self.interrupt)
        self.cpu.save_checkpoint()

    def __enter__(self) -> Process:
        return self

    def __exit__(self, *_: object) -> None:
        if self.running.locked():  # stuck in a read or a write: tidy up whenever that returns
            _thread.start_new_thread(self.close, ())
        else:
            self.close()

    def close(self) -> None:
        with self.running:
            try:
                self.kernel.close()
            finally:
                self.cpu.close()
                self.memory.close()

    # In the caller's thread

    def run(self, timeout: float | None = None, count: int = 0) -> Ending:
        """Run to the end, or for `count` instructions. After a "budget" ending it can run on."""
        self.result = None
        self.running.acquire()
        _thread.start_new_thread(self.work, (count,))
        try:
            # Stopping at a tripwire would start the count again.
            tripwires = self.uses_tripwires and not count
            if not self.supervise(float("inf") if timeout is None else timeout, tripwires):
                return self.stop(Ending("timeout", TIMEOUT_STATUS))
        except KeyboardInterrupt:
            return self.stop(Ending("interrupt", 128 + SIGINT))
        except BaseException:
            self.stop(Ending("interrupt", 128 + SIGINT))
            raise
        assert self.result is not None
        if not isinstance(self.result, Ending):
            raise self.result
        return self.result

    def supervise(self, timeout: float, tripwires: bool) -> bool:
        """Wait for the program's thread. False if time runs out first."""
        start = time.monotonic()
        elapsed = next_tripwire = 0.0
        while not self.wait(min(POLL_SECONDS, timeout - elapsed)):
            elapsed = time.monotonic() - start
            if elapsed >= timeout:
                return False
            if tripwires and elapsed >= next_tripwire:
                self.memory.set_tripwire()
                next_tripwire = elapsed * TRIPWIRE_SPACING
        return True

    def wait(self, seconds: float) -> bool:
        finished = self.running.acquire(timeout=max(seconds, 0))
        if finished:
            self.running.release()
        return finished

    def stop(self, ending: Ending) -> Ending:
        self.cut_short = ending
        self.kernel.clock.wake()
        while True:
            self.cpu.stop()  # again and again, as it is lost if the processor is about to start
            if self.wait(POLL_SECONDS) or self.in_system_call or self.result:
                return ending

    # In the program's thread

    def work(self, count: int) -> None:
        try:
            while not self.cut_short:
                try:
                    self.resume(count)
                except Fault as fault:
                    if fault.exception == PAGE_FAULT and self.memory.clear_tripwire():
                        self.cpu.forget_exception()
                    elif not self.kernel.signals.catch(fault):
                        raise
        except BaseException as ending:
            self.result = ending
        finally:
            self.running.release()

    def resume(self, count: int) -> None:
        """Run until the kernel has something to do that needs the processor stopped."""
        self.paused = False
        try:
            self.cpu.start(self.cpu.get(cpu.RIP), count)
        except cpu.EngineError as error:
            invalid = error.code == cpu.ERR_INSN_INVALID
            raise Fault(INVALID_OPCODE if invalid else PROTECTION_FAULT) from None
        if self.cut_short:
            return
        if not self.paused:
            raise self.silent_stop(count)
        if self.memory.code_changed:
            self.memory.code_changed = False
            self.cpu.control(cpu.CTL_TB_FLUSH)
        self.kernel.signals.deliver()

    def silent_stop(self, count: int) -> Ending:
        """Unicorn says nothing when it has used up its count, nor when it has met `hlt`."""
        if count:
            return Ending("budget", TIMEOUT_STATUS)
        self.cpu.set(cpu.RIP, self.cpu.get(cpu.RIP) - 1)
        return Fault(PROTECTION_FAULT)

    def system_call(self) -> None:
        self.in_system_call = True
        try:
            if not self.cut_short:
                self.kernel.serve()
        finally:
            self.in_system_call = False
        if self.cut_short or self.memory.code_changed or self.kernel.signals.due():
            self.paused = True
            self.cpu.stop()

    def interrupt(self, exception: int) -> None:
        raise Fault(exception, self.cpu.get(cpu.CR2) if exception == PAGE_FAULT else 0)
