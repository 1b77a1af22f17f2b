"""Linux's error and signal numbers, which need not be the host's, and the ways a program ends."""

from __future__ import annotations

import errno

ERROR_NUMBERS = {
    "EPERM": 1, "ENOENT": 2, "ESRCH": 3, "EINTR": 4, "EIO": 5, "ENXIO": 6, "EBADF": 9,
    "ECHILD": 10, "EAGAIN": 11, "EWOULDBLOCK": 11, "ENOMEM": 12, "EACCES": 13, "EFAULT": 14,
    "EBUSY": 16, "EEXIST": 17, "EXDEV": 18, "ENODEV": 19, "ENOTDIR": 20, "EISDIR": 21,
    "EINVAL": 22, "ENFILE": 23, "EMFILE": 24, "ENOTTY": 25, "ETXTBSY": 26, "EFBIG": 27,
    "ENOSPC": 28, "ESPIPE": 29, "EROFS": 30, "EMLINK": 31, "EPIPE": 32, "ERANGE": 34,
    "ENAMETOOLONG": 36, "ENOSYS": 38, "ENOTEMPTY": 39, "ELOOP": 40, "EOVERFLOW": 75,
    "EILSEQ": 84, "ENOTSUP": 95, "EOPNOTSUPP": 95, "EDQUOT": 122,
}  # fmt: skip

SIGINT, SIGILL, SIGTRAP, SIGABRT, SIGFPE, SIGKILL, SIGSEGV, SIGPIPE = 2, 4, 5, 6, 8, 9, 11, 13
SIGSTOP, SIGXFSZ = 19, 25
SIGNAL_NAMES = (
    "0 HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP "
    "TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS"
)

# The processor's exceptions.
DIVIDE_ERROR, DEBUG, BREAKPOINT, INVALID_OPCODE, PROTECTION_FAULT, PAGE_FAULT = 0, 1, 3, 6, 13, 14


def signal_name(number: int) -> str:
    names = SIGNAL_NAMES.split()
    return f"SIG{names[number]}" if number < len(names) else f"signal {number}"


class CallError(Exception):
    """A system call fails with the error of this name."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.number = ERROR_NUMBERS[name]


def linux_error_number(error: OSError) -> int:
    name = errno.errorcode.get(error.errno or 0, "EIO")
    return ERROR_NUMBERS.get(name, ERROR_NUMBERS["EIO"])


class Ending(Exception):
    """The run is over.

    `cause` is "exit", "fault", "signal", "timeout", "interrupt", "output-limit" or "budget".
    """

    def __init__(self, cause: str, status: int) -> None:
        super().__init__(cause, status)
        self.cause = cause
        self.status = status


class Fault(Ending):
    """The processor could not carry out an instruction. `address` is that of a page fault."""

    def __init__(self, exception: int, address: int = 0) -> None:
        signals = {
            DIVIDE_ERROR: SIGFPE,
            DEBUG: SIGTRAP,
            BREAKPOINT: SIGTRAP,
            INVALID_OPCODE: SIGILL,
        }
        self.signal = signals.get(exception, SIGSEGV)
        self.exception = exception
        self.address = address
        super().__init__("fault", 128 + self.signal)
