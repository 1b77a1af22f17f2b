"""The table of system calls, and the few calls that belong nowhere else.

A call's number is in RAX and its arguments are in RDI, RSI, RDX, R10, R8 and R9. The table gives
each call a function and a letter for each argument that it needs: `i` for an int, `l` for a long,
and `u` for a pointer or a size. A function that returns None has succeeded with 0. A call that is
not in the table fails with ENOSYS.
"""

from __future__ import annotations

import os
import struct

from . import cpu
from .clock import Clock
from .descriptors import DESCRIPTOR_LIMIT, O_WRONLY, Descriptors
from .heap import Heap
from .linux import ERROR_NUMBERS, SIGPIPE, CallError, Ending, linux_error_number
from .memory import STACK_BOTTOM, STACK_TOP, WRITABLE, Memory
from .paths import AT_FDCWD, AT_REMOVEDIR, AT_SYMLINK_NOFOLLOW, O_CREAT, O_TRUNC, Paths
from .signals import Signals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Calls = dict[int, tuple[Callable[..., int | None], str]]

REGISTERS = cpu.RAX, cpu.RDI, cpu.RSI, cpu.RDX, cpu.R10, cpu.R8, cpu.R9
LAYOUTS = str.maketrans({"i": "i4x", "l": "q", "u": "Q"})
ARCH_SET_GS, ARCH_SET_FS, ARCH_GET_FS, ARCH_GET_GS = range(0x1001, 0x1005)
RLIMIT_STACK, RLIMIT_NOFILE = 3, 7
SYSTEM_NAME = b"Linux", b"weicc", b"6.1.0", b"weicc", b"x86_64", b"(none)"


class Kernel:
    def __init__(self, memory: Memory, descriptors: Descriptors, end: int, files: bool) -> None:
        self.memory = memory
        self.cpu = memory.cpu
        self.descriptors = descriptors
        self.heap = Heap(memory, descriptors, end)
        self.clock = Clock(memory)
        self.signals = Signals(memory)
        paths = Paths(memory, descriptors, files)
        self.calls = {
            **descriptor_calls(descriptors),
            **path_calls(paths),
            **older_path_calls(paths),
            **memory_calls(self.heap),
            **time_calls(self.clock),
            **signal_calls(self.signals),
            **self.process_calls(),
        }
        self.read_registers = self.cpu.reader(REGISTERS)

    def close(self) -> None:
        self.heap.stop_sharing(0, STACK_TOP)
        for fd in list(self.descriptors.table):
            self.descriptors.close(fd)

    def serve(self) -> None:
        registers = self.read_registers()
        try:
            if registers[0] not in self.calls:
                raise CallError("ENOSYS")
            function, letters = self.calls[registers[0]]
            arguments = struct.unpack_from("<8x" + letters.translate(LAYOUTS), registers)
            result = function(*arguments) or 0
        except CallError as error:
            result = -error.number
        except OSError as error:
            result = -linux_error_number(error)
        except MemoryError:
            result = -ERROR_NUMBERS["ENOMEM"]
        except (OverflowError, UnicodeError):  # a number or a name that the host cannot take
            result = -ERROR_NUMBERS["EINVAL"]
        if result == -ERROR_NUMBERS["EPIPE"]:
            self.signals.kill(0, SIGPIPE)
        self.cpu.set(cpu.RAX, result)

    def process_calls(self) -> Calls:
        user, group = (getattr(os, name, lambda: 0) for name in ("getuid", "getgid"))
        return {
            24: (lambda: 0, ""),  # sched_yield
            39: (os.getpid, ""),
            60: (self.exit, "i"),
            63: (self.uname, "u"),
            97: (self.getrlimit, "iu"),
            102: (user, ""),  # getuid
            104: (group, ""),  # getgid
            107: (user, ""),  # geteuid
            108: (group, ""),  # getegid
            110: (os.getppid, ""),
            158: (self.arch_prctl, "iu"),
            186: (os.getpid, ""),  # gettid
            218: (os.getpid, ""),  # set_tid_address
            231: (self.exit, "i"),  # exit_group
            302: (self.prlimit64, "iiuu"),
            318: (self.getrandom, "uu"),
        }

    def exit(self, status: int) -> None:
        raise Ending("exit", status & 0xFF)

    def uname(self, buffer: int) -> None:
        self.memory.write(buffer, b"".join(field.ljust(65, b"\0") for field in SYSTEM_NAME))

    def getrlimit(self, resource: int, buffer: int) -> None:
        limits = {RLIMIT_STACK: STACK_TOP - STACK_BOTTOM, RLIMIT_NOFILE: DESCRIPTOR_LIMIT}
        self.memory.pack("<qq", buffer, *[limits.get(resource, -1)] * 2)

    def prlimit64(self, _process: int, resource: int, new: int, old: int) -> None:
        if new:
            raise CallError("EPERM")
        self.getrlimit(resource, old)

    def arch_prctl(self, request: int, address: int) -> None:
        register = cpu.FS_BASE if request in (ARCH_SET_FS, ARCH_GET_FS) else cpu.GS_BASE
        if request in (ARCH_SET_FS, ARCH_SET_GS):
            self.cpu.set(register, address)
        elif request in (ARCH_GET_FS, ARCH_GET_GS):
            self.memory.pack("<Q", address, self.cpu.get(register))
        else:
            raise CallError("EINVAL")

    def getrandom(self, buffer: int, size: int) -> int:
        self.memory.require(buffer, size, WRITABLE)
        self.memory.fill(buffer, os.urandom(size))
        return size


def descriptor_calls(descriptors: Descriptors) -> Calls:
    return {
        0: (descriptors.read, "iuu"),
        1: (descriptors.write, "iuu"),
        3: (descriptors.close, "i"),
        5: (descriptors.fstat, "iu"),
        8: (descriptors.lseek, "ili"),
        16: (descriptors.ioctl, "iiu"),
        17: (descriptors.pread, "iuul"),
        18: (descriptors.pwrite, "iuul"),
        19: (descriptors.readv, "iui"),
        20: (descriptors.writev, "iui"),
        32: (descriptors.dup, "i"),
        33: (descriptors.dup2, "ii"),
        72: (descriptors.fcntl, "iiu"),
        73: (descriptors.accept, "i"),  # flock
        74: (descriptors.fsync, "i"),
        75: (descriptors.fsync, "i"),  # fdatasync
        77: (descriptors.ftruncate, "il"),
        93: (descriptors.accept, "i"),  # fchown
        217: (descriptors.getdents64, "iuu"),
        292: (descriptors.dup2, "iii"),  # dup3
    }


def path_calls(paths: Paths) -> Calls:
    return {
        76: (paths.truncate, "ul"),
        79: (paths.getcwd, "uu"),
        80: (paths.chdir, "u"),
        81: (paths.fchdir, "i"),
        91: (paths.fchmod, "ii"),
        95: (paths.umask, "i"),
        132: (paths.utime, "uu"),
        235: (paths.utimes, "uu"),
        257: (paths.openat, "iuii"),
        258: (paths.mkdirat, "iui"),
        260: (paths.fchownat, "iu"),
        262: (paths.newfstatat, "iuui"),
        263: (paths.unlinkat, "iui"),
        264: (paths.renameat, "iuiu"),
        265: (paths.linkat, "iuiu"),
        266: (paths.symlinkat, "uiu"),
        267: (paths.readlinkat, "iuui"),
        268: (paths.fchmodat, "iui"),
        269: (paths.faccessat, "iui"),
        280: (paths.utimensat, "iuu"),
    }


def older_path_calls(paths: Paths) -> Calls:
    """The calls that always start from the working folder."""

    def here(call: Callable[..., int | None], *last: int) -> Callable[..., int | None]:
        return lambda *arguments: call(AT_FDCWD, *arguments, *last)

    def creat(path: int, mode: int) -> int:
        return paths.openat(AT_FDCWD, path, O_WRONLY | O_CREAT | O_TRUNC, mode)

    return {
        2: (here(paths.openat), "uii"),
        4: (here(paths.newfstatat), "uu"),  # stat
        6: (here(paths.newfstatat, AT_SYMLINK_NOFOLLOW), "uu"),  # lstat
        21: (here(paths.faccessat), "ui"),
        82: (lambda old, new: paths.renameat(AT_FDCWD, old, AT_FDCWD, new), "uu"),
        83: (here(paths.mkdirat), "ui"),
        84: (here(paths.unlinkat, AT_REMOVEDIR), "u"),  # rmdir
        85: (creat, "ui"),
        86: (lambda old, new: paths.linkat(AT_FDCWD, old, AT_FDCWD, new), "uu"),
        87: (here(paths.unlinkat), "u"),
        88: (lambda target, path: paths.symlinkat(target, AT_FDCWD, path), "uu"),
        89: (here(paths.readlinkat), "uui"),
        90: (here(paths.fchmodat), "ui"),
        92: (here(paths.fchownat), "u"),
        94: (here(paths.fchownat), "u"),  # lchown
    }


def memory_calls(heap: Heap) -> Calls:
    return {
        9: (heap.mmap, "uuiiil"),
        10: (heap.mprotect, "uui"),
        11: (heap.munmap, "uu"),
        12: (heap.brk, "u"),
        25: (heap.mremap, "uuui"),
        26: (heap.msync, "uu"),
        28: (heap.madvise, "uui"),
    }


def time_calls(clock: Clock) -> Calls:
    return {
        34: (clock.sleep, ""),  # pause
        35: (clock.nanosleep, "u"),
        96: (clock.gettimeofday, "uu"),
        98: (clock.getrusage, "iu"),
        100: (clock.times, "u"),
        201: (clock.time, "u"),
        228: (clock.clock_gettime, "iu"),
        229: (clock.clock_getres, "iu"),
        230: (clock.clock_nanosleep, "iiu"),
    }


def signal_calls(signals: Signals) -> Calls:
    return {
        13: (signals.rt_sigaction, "iuu"),
        14: (signals.rt_sigprocmask, "iuu"),
        15: (signals.rt_sigreturn, ""),
        62: (signals.kill, "ii"),
        127: (signals.rt_sigpending, "u"),
        131: (signals.sigaltstack, "uu"),
        200: (signals.kill, "ii"),  # tkill
        234: (signals.tgkill, "iii"),
    }
