"""The program's table of open files, and the system calls that take a descriptor.

Behind every descriptor is a Python binary stream, so a host file and a buffer in memory look alike.
The numbers are the program's own: it cannot name a descriptor of the host's.
"""

from __future__ import annotations

import errno
import io
import os
import stat
import struct

from .linux import SIGXFSZ, CallError, Ending
from .memory import WRITABLE, Memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import BinaryIO

O_RDONLY, O_WRONLY, O_RDWR, O_ACCMODE = 0, 1, 2, 3
O_APPEND, O_NONBLOCK, O_CLOEXEC = 0x400, 0x800, 0x80000
F_DUPFD, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW = range(8)
F_DUPFD_CLOEXEC, F_UNLCK = 1030, 2
TCGETS, TIOCGWINSZ = 0x5401, 0x5413
# A `struct termios` for a terminal that echoes and hands over whole lines.
TERMINAL_SETTINGS = struct.pack("<4I20x", 0x500, 0x5, 0xBF, 0x8A3B)
STAT = struct.Struct("<3Q3I4xQ3q6q24x")
DESCRIPTOR_LIMIT = 1024
LONGEST_READ = 0x7FFF_F000


class OpenFile:
    """What `open` makes and `dup` shares. `path` is None for a stream that the run was lent."""

    def __init__(self, stream: BinaryIO, flags: int, path: str | None = None) -> None:
        self.stream = stream
        self.flags = flags
        self.path = path
        self.readable = flags & O_ACCMODE != O_WRONLY
        self.writable = flags & O_ACCMODE != O_RDONLY
        self.users = 0
        self.remove_on_close = False

    def retain(self) -> OpenFile:
        self.users += 1
        return self

    def release(self) -> None:
        self.users -= 1
        if self.users == 0 and self.path is not None:
            self.stream.close()
            if self.remove_on_close:
                os.unlink(self.path)

    def read(self, size: int) -> bytes:
        if not self.readable:
            raise CallError("EBADF")
        # A buffered stream's `read` would wait for all of `size`, which is no good for a dialogue.
        data: bytes | None = getattr(self.stream, "read1", self.stream.read)(size)
        if data is None:
            raise CallError("EAGAIN")
        return data

    def write(self, data: bytes) -> int:
        if not self.writable:
            raise CallError("EBADF")
        if self.flags & O_APPEND and self.stream.seekable():
            self.stream.seek(0, os.SEEK_END)
        try:
            count: int | None = self.stream.write(data)
            self.stream.flush()
        except OSError as error:
            if os.name == "nt" and error.errno == errno.EINVAL:  # its word for a closed pipe
                raise CallError("EPIPE") from error
            raise
        if count is None:
            raise CallError("EAGAIN")
        return count

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        if not self.stream.seekable():
            raise CallError("ESPIPE")
        if whence not in (0, 1, 2) or whence == os.SEEK_SET and offset < 0:
            raise CallError("EINVAL")
        return self.stream.seek(offset, whence)

    def read_at(self, offset: int, size: int) -> bytes:
        position = self.seek(0, os.SEEK_CUR)
        try:
            self.seek(offset)
            return self.read(size)
        finally:
            self.seek(position)

    def write_at(self, offset: int, data: bytes) -> int:
        position = self.seek(0, os.SEEK_CUR)
        try:
            self.seek(offset)
            return self.write(data)
        finally:
            self.seek(position)

    def status(self) -> bytes:
        try:
            return pack_status(os.fstat(self.stream.fileno()))
        except io.UnsupportedOperation:  # a stream in memory passes for a pipe
            return STAT.pack(0, 0, 1, stat.S_IFIFO | 0o600, 0, 0, 0, 0, 4096, 0, *[0] * 6)


class OpenFolder(OpenFile):
    """A folder, whose position counts the entries read so far."""

    def __init__(self, path: str, flags: int) -> None:
        super().__init__(io.BytesIO(), flags, path)
        self.folder = path
        self.names: list[str] = []

    def read(self, size: int) -> bytes:
        raise CallError("EISDIR")

    def status(self) -> bytes:
        return pack_status(os.stat(self.folder))

    def read_entries(self, room: int) -> bytes:
        if self.stream.tell() == 0:
            self.names = [".", "..", *sorted(os.listdir(self.folder))]
        records = bytearray()
        for index in range(self.stream.tell(), len(self.names)):
            record = self.record(index)
            if len(records) + len(record) > room:
                if not records:
                    raise CallError("EINVAL")
                break
            records += record
            self.stream.seek(index + 1)
        return bytes(records)

    def record(self, index: int) -> bytes:
        """A `struct linux_dirent64`, or nothing if the entry has since been removed."""
        try:
            status = os.lstat(os.path.join(self.folder, self.names[index]))
        except FileNotFoundError:
            return b""
        name = os.fsencode(self.names[index])
        size = (19 + len(name) + 8) & -8
        head = struct.pack("<QqHB", status.st_ino % 2**64, index + 1, size, status.st_mode >> 12)
        return (head + name).ljust(size, b"\0")


def pack_status(status: os.stat_result) -> bytes:
    times = status.st_atime_ns, status.st_mtime_ns, status.st_ctime_ns
    return STAT.pack(
        *(status.st_dev % 2**64, status.st_ino % 2**64, status.st_nlink, status.st_mode),
        *(status.st_uid, status.st_gid, 0, status.st_size, 4096, (status.st_size + 511) // 512),
        *(part for time in times for part in divmod(time, 10**9)),
    )


class Descriptors:
    def __init__(
        self, memory: Memory, streams: Sequence[BinaryIO | None], output_limit: int | None
    ) -> None:
        self.memory = memory
        self.table: dict[int, OpenFile] = {}
        self.close_on_exec: set[int] = set()  # only remembered, as there is no exec
        self.output_left = output_limit
        for fd, stream in enumerate(streams):
            if stream is not None:
                self.install(OpenFile(stream, O_WRONLY if fd else O_RDONLY), fd)

    def get(self, fd: int) -> OpenFile:
        if fd not in self.table:
            raise CallError("EBADF")
        return self.table[fd]

    def lowest_free(self, fd: int = 0) -> int:
        while fd in self.table:
            fd += 1
        if fd >= DESCRIPTOR_LIMIT:
            raise CallError("EMFILE")
        return fd

    def install(self, file: OpenFile, fd: int, flags: int = 0) -> int:
        file.retain()
        if fd in self.table:
            self.close(fd)
        self.table[fd] = file
        if flags & O_CLOEXEC:
            self.close_on_exec.add(fd)
        return fd

    def close(self, fd: int) -> None:
        file = self.get(fd)
        del self.table[fd]
        self.close_on_exec.discard(fd)
        file.release()

    def dup(self, fd: int) -> int:
        return self.install(self.get(fd), self.lowest_free())

    def dup2(self, fd: int, new: int, flags: int = 0) -> int:
        file = self.get(fd)
        if not 0 <= new < DESCRIPTOR_LIMIT:
            raise CallError("EBADF")
        return new if new == fd else self.install(file, new, flags)

    # Reading and writing

    def read(self, fd: int, buffer: int, size: int) -> int:
        return self.scatter(self.get(fd), [(buffer, size)])

    def readv(self, fd: int, vector: int, count: int) -> int:
        return self.scatter(self.get(fd), self.buffers(vector, count))

    def scatter(self, file: OpenFile, buffers: list[tuple[int, int]]) -> int:
        for buffer, size in buffers:
            self.memory.require(buffer, size, WRITABLE)  # before any input is used up
        data = file.read(min(sum(size for _, size in buffers), LONGEST_READ))
        position = 0
        for buffer, size in buffers:
            self.memory.fill(buffer, data[position : position + size])
            position += size
        return len(data)

    def pread(self, fd: int, buffer: int, size: int, offset: int) -> int:
        file = self.get(fd)
        self.memory.require(buffer, size, WRITABLE)
        data = file.read_at(offset, size)
        self.memory.fill(buffer, data)
        return len(data)

    def write(self, fd: int, buffer: int, size: int) -> int:
        return self.send(self.get(fd), self.memory.read(buffer, size))

    def writev(self, fd: int, vector: int, count: int) -> int:
        pieces = [self.memory.read(*buffer) for buffer in self.buffers(vector, count)]
        return self.send(self.get(fd), b"".join(pieces))

    def send(self, file: OpenFile, data: bytes) -> int:
        if self.output_left is None or file.path is not None:
            return file.write(data)
        if len(data) > self.output_left:
            file.write(data[: self.output_left])
            raise Ending("output-limit", 128 + SIGXFSZ)
        count = file.write(data)
        self.output_left -= count
        return count

    def pwrite(self, fd: int, buffer: int, size: int, offset: int) -> int:
        return self.positioned(fd).write_at(offset, self.memory.read(buffer, size))

    def buffers(self, vector: int, count: int) -> list[tuple[int, int]]:
        if not 0 <= count <= 1024:
            raise CallError("EINVAL")
        return list(struct.iter_unpack("<QQ", self.memory.read(vector, 16 * count)))

    def positioned(self, fd: int) -> OpenFile:
        """A file to seek in. Limited output acts as a pipe, lest a seek get round the limit."""
        file = self.get(fd)
        if self.output_left is not None and file.path is None and file.writable:
            raise CallError("ESPIPE")
        return file

    def lseek(self, fd: int, offset: int, whence: int) -> int:
        return self.positioned(fd).seek(offset, whence)

    def getdents64(self, fd: int, buffer: int, size: int) -> int:
        folder = self.get(fd)
        if not isinstance(folder, OpenFolder):
            raise CallError("ENOTDIR")
        records = folder.read_entries(size)
        self.memory.write(buffer, records)
        return len(records)

    # The rest

    def fstat(self, fd: int, buffer: int) -> None:
        self.memory.write(buffer, self.get(fd).status())

    def ftruncate(self, fd: int, size: int) -> None:
        file = self.positioned(fd)
        if size < 0 or not file.writable or not file.stream.seekable():
            raise CallError("EINVAL")
        file.stream.truncate(size)

    def fsync(self, fd: int) -> None:
        file = self.get(fd)
        if file.writable and isinstance(file.stream, io.FileIO):
            os.fsync(file.stream)

    def accept(self, fd: int) -> None:
        """For calls with nothing to do here, such as those on owners and locks."""
        self.get(fd)

    def ioctl(self, fd: int, request: int, argument: int) -> None:
        stream = self.get(fd).stream
        if request not in (TCGETS, TIOCGWINSZ) or not stream.isatty():
            raise CallError("ENOTTY")
        if request == TCGETS:
            self.memory.write(argument, TERMINAL_SETTINGS)
            return
        try:
            columns, rows = os.get_terminal_size(stream.fileno())
        except OSError:  # Windows knows the size of its output only
            columns, rows = 80, 24
        self.memory.pack("<HH4x", argument, rows, columns)

    def fcntl(self, fd: int, command: int, argument: int) -> int:
        file = self.get(fd)
        if command != F_GETLK:
            argument &= 0xFFFF_FFFF  # an int, not a pointer
        if command in (F_DUPFD, F_DUPFD_CLOEXEC) and argument < DESCRIPTOR_LIMIT:
            flags = O_CLOEXEC if command == F_DUPFD_CLOEXEC else 0
            return self.install(file, self.lowest_free(argument), flags)
        if command == F_GETFD:
            return int(fd in self.close_on_exec)
        if command == F_GETFL:
            return file.flags
        if command == F_SETFD:
            (self.close_on_exec.add if argument & 1 else self.close_on_exec.discard)(fd)
        elif command == F_SETFL:
            changeable = O_APPEND | O_NONBLOCK
            file.flags = file.flags & ~changeable | argument & changeable
        elif command == F_GETLK:
            self.memory.pack("<h", argument, F_UNLCK)
        elif command not in (F_SETLK, F_SETLKW):
            raise CallError("EINVAL")
        return 0
