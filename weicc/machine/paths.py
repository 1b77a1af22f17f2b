"""The system calls that take a path.

Each is written in its newest form, whose first argument is the folder that a relative path starts
from. The program has a working folder and a umask of its own, and never changes the host's.
"""

from __future__ import annotations

import io
import os
import stat
import time

from .descriptors import (
    O_ACCMODE,
    O_APPEND,
    O_NONBLOCK,
    O_RDONLY,
    Descriptors,
    OpenFile,
    OpenFolder,
    pack_status,
)
from .linux import CallError
from .memory import Memory

O_CREAT, O_EXCL, O_TRUNC, O_DIRECTORY, O_NOFOLLOW = 0x40, 0x80, 0x200, 0x10000, 0x20000
HOST_FLAGS = {O_CREAT: os.O_CREAT, O_EXCL: os.O_EXCL, O_TRUNC: os.O_TRUNC, O_APPEND: os.O_APPEND}
HOST_MODES = (os.O_RDONLY, "r"), (os.O_WRONLY, "w"), (os.O_RDWR, "r+")
AT_FDCWD, AT_SYMLINK_NOFOLLOW, AT_REMOVEDIR, AT_EMPTY_PATH = -100, 0x100, 0x200, 0x1000
UTIME_NOW, UTIME_OMIT = (1 << 30) - 1, (1 << 30) - 2
STANDARD_STREAMS = b"/dev/stdin", b"/dev/stdout", b"/dev/stderr"


def own_descriptor(name: bytes) -> int | None:
    """The descriptor that a name like /dev/stdout means. The host would open its own."""
    if name in STANDARD_STREAMS:
        return STANDARD_STREAMS.index(name)
    folder, _, number = name.rpartition(b"/")
    return int(number) if folder in (b"/dev/fd", b"/proc/self/fd") and number.isdigit() else None


def from_linux_to_windows(path: str) -> str:
    if path == "/dev/null":
        return "//./nul"
    if (path + "/").startswith("/tmp/"):
        import tempfile

        return tempfile.gettempdir() + path.removeprefix("/tmp")
    return path[1:] if path[:1] + path[2:3] == "/:" else path  # /C:/work, as getcwd gives it


class Paths:
    def __init__(self, memory: Memory, descriptors: Descriptors, allowed: bool) -> None:
        self.memory = memory
        self.descriptors = descriptors
        self.allowed = allowed
        self.working_folder = os.curdir
        self.mask = 0o022

    def resolve(self, folder: int, address: int) -> str:
        """The host's name for a path in the program's memory."""
        path = os.fsdecode(self.memory.path(address))
        if not path or not self.allowed:
            raise CallError("ENOENT")
        if os.name == "nt":
            path = from_linux_to_windows(path)
        if folder == AT_FDCWD or path.startswith("/"):
            return os.path.join(self.working_folder, path)
        return os.path.join(self.folder_of(folder), path)

    def folder_of(self, fd: int) -> str:
        file = self.descriptors.get(fd)
        if not isinstance(file, OpenFolder):
            raise CallError("ENOTDIR")
        return file.folder

    def open_file(self, fd: int) -> str | int:
        """An open file in a form that `os.chmod` and `os.utime` take on this host."""
        file = self.descriptors.get(fd)
        if file.path is None:
            raise CallError("EPERM")
        by_name = isinstance(file, OpenFolder) or os.utime not in os.supports_fd
        return file.path if by_name else file.stream.fileno()

    def openat(self, folder: int, address: int, flags: int, mode: int) -> int:
        fd = self.descriptors.lowest_free()
        own = own_descriptor(self.memory.path(address))
        if own is None:
            file = self.open_on_host(self.resolve(folder, address), flags, mode)
        elif own in self.descriptors.table:
            file = self.descriptors.get(own)
        else:
            raise CallError("ENOENT")
        return self.descriptors.install(file, fd, flags)

    def open_on_host(self, path: str, flags: int, mode: int) -> OpenFile:
        kept = flags & (O_ACCMODE | O_APPEND | O_NONBLOCK)
        if flags & O_ACCMODE == O_ACCMODE:
            raise CallError("EINVAL")
        if flags & O_NOFOLLOW and os.path.islink(path):
            raise CallError("ELOOP")
        if os.path.isdir(path):
            if flags & O_CREAT and flags & O_EXCL:
                raise CallError("EEXIST")
            if flags & O_ACCMODE != O_RDONLY or flags & O_CREAT:
                raise CallError("EISDIR")
            return OpenFolder(path, kept)
        if flags & O_DIRECTORY:
            os.stat(path)
            raise CallError("ENOTDIR")
        access, letters = HOST_MODES[flags & O_ACCMODE]
        access |= sum(host for linux, host in HOST_FLAGS.items() if flags & linux)
        host_fd = os.open(path, access | getattr(os, "O_BINARY", 0), mode & 0o7777 & ~self.mask)
        return OpenFile(io.FileIO(host_fd, letters), kept, path)

    def newfstatat(self, folder: int, address: int, buffer: int, flags: int = 0) -> None:
        name = self.memory.path(address)
        fd = folder if flags & AT_EMPTY_PATH and not name else own_descriptor(name)
        if fd is not None:
            self.descriptors.fstat(fd, buffer)
            return
        follow = not flags & AT_SYMLINK_NOFOLLOW
        status = os.stat(self.resolve(folder, address), follow_symlinks=follow)
        self.memory.write(buffer, pack_status(status))

    def faccessat(self, folder: int, address: int, mode: int) -> None:
        path = self.resolve(folder, address)
        os.stat(path)
        if not os.access(path, mode & 7):
            raise CallError("EACCES")

    def unlinkat(self, folder: int, address: int, flags: int = 0) -> None:
        path = self.resolve(folder, address)
        if flags & AT_REMOVEDIR:
            os.rmdir(path)
            return
        if stat.S_ISDIR(os.lstat(path).st_mode):  # hosts disagree on the error; `remove` needs it
            raise CallError("EISDIR")
        still_open = [file for file in self.descriptors.table.values() if file.path == path]
        if still_open and os.name == "nt":  # it cannot remove an open file, as `tmpfile` does
            still_open[0].remove_on_close = True
        else:
            os.unlink(path)

    def renameat(self, old_folder: int, old: int, new_folder: int, new: int) -> None:
        os.replace(self.resolve(old_folder, old), self.resolve(new_folder, new))

    def linkat(self, old_folder: int, old: int, new_folder: int, new: int) -> None:
        os.link(self.resolve(old_folder, old), self.resolve(new_folder, new))

    def symlinkat(self, target: int, folder: int, address: int) -> None:
        os.symlink(os.fsdecode(self.memory.path(target)), self.resolve(folder, address))

    def readlinkat(self, folder: int, address: int, buffer: int, size: int) -> int:
        if self.memory.path(address).startswith(b"/proc/self/"):  # that would describe Python
            raise CallError("ENOENT")
        path = self.resolve(folder, address)
        if size <= 0 or not stat.S_ISLNK(os.lstat(path).st_mode):
            raise CallError("EINVAL")
        target = os.fsencode(os.readlink(path))[:size]
        self.memory.write(buffer, target)
        return len(target)

    def mkdirat(self, folder: int, address: int, mode: int) -> None:
        os.mkdir(self.resolve(folder, address), mode & 0o7777 & ~self.mask)

    def truncate(self, address: int, size: int) -> None:
        os.truncate(self.resolve(AT_FDCWD, address), size)

    def fchmodat(self, folder: int, address: int, mode: int) -> None:
        os.chmod(self.resolve(folder, address), mode & 0o7777)

    def fchmod(self, fd: int, mode: int) -> None:
        os.chmod(self.open_file(fd), mode & 0o7777)

    def fchownat(self, folder: int, address: int) -> None:
        """Owners are left as they are."""
        os.lstat(self.resolve(folder, address))

    def umask(self, mask: int) -> int:
        old, self.mask = self.mask, mask & 0o777
        return old

    # Times

    def utimensat(self, folder: int, address: int, times: int) -> None:
        file = self.resolve(folder, address) if address else self.open_file(folder)
        given = self.memory.unpack("<4q", times) if times else (0, UTIME_NOW) * 2
        status = os.stat(file)
        accessed = choose_time(given[0], given[1], status.st_atime_ns)
        os.utime(file, ns=(accessed, choose_time(given[2], given[3], status.st_mtime_ns)))

    def utimes(self, address: int, times: int) -> None:
        if not times:
            self.utimensat(AT_FDCWD, address, 0)
            return
        given = self.memory.unpack("<4q", times)
        accessed, modified = (given[i] * 10**9 + given[i + 1] * 1000 for i in (0, 2))
        os.utime(self.resolve(AT_FDCWD, address), ns=(accessed, modified))

    def utime(self, address: int, times: int) -> None:
        accessed, modified = self.memory.unpack("<2q", times) if times else (time.time(),) * 2
        os.utime(self.resolve(AT_FDCWD, address), (accessed, modified))

    # The working folder

    def getcwd(self, buffer: int, size: int) -> int:
        path = os.path.abspath(self.working_folder).replace(os.sep, "/") if self.allowed else "/"
        name = b"/" + os.fsencode(path).removeprefix(b"/") + b"\0"
        if len(name) > size:
            raise CallError("ERANGE")
        self.memory.write(buffer, name)
        return len(name)

    def chdir(self, address: int) -> None:
        self.enter(self.resolve(AT_FDCWD, address))

    def fchdir(self, fd: int) -> None:
        self.enter(self.folder_of(fd))

    def enter(self, path: str) -> None:
        if not stat.S_ISDIR(os.stat(path).st_mode):
            raise CallError("ENOTDIR")
        self.working_folder = os.path.realpath(path)


def choose_time(seconds: int, nanoseconds: int, old: int) -> int:
    special = {UTIME_NOW: time.time_ns(), UTIME_OMIT: old}
    return special.get(nanoseconds, seconds * 10**9 + nanoseconds)
