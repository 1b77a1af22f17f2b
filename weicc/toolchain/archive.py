"""Static libraries: the `ar` archives of object files that are named like libm.a.

Each member has a 60-byte header of text. The member named `/` is an index from symbols to members,
and `//` holds the names that are too long for a header. A member is read only when it is wanted.
"""

from __future__ import annotations

from .errors import ToolchainError
from .objects import ObjectFile, decode_text

MAGIC = b"!<arch>\n"
HEADER_SIZE = 60
INDEX_WIDTHS = {b"/": 4, b"/SYM64/": 8}  # the size of the numbers in each kind of index


class Archive:
    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        self.members: dict[int, tuple[bytes, bytes]] = {}  # offset: name, contents
        self.loaded: dict[int, ObjectFile] = {}
        self.index: dict[str, int] = {}  # symbol: the offset of the member that defines it
        self.long_names = b""
        if data.startswith(b"!<thin>\n"):
            raise ToolchainError(f"{name}: error: thin archives are not supported")
        if not data.startswith(MAGIC):
            raise ToolchainError(f"{name}: error: this is not an archive of object files")
        self._read_members(data)
        if not set(self.index.values()) <= self.members.keys():
            raise self._damaged()
        if not self.index:  # ranlib was never run on it
            for offset, (_, contents) in self.members.items():
                if contents.startswith(b"\x7fELF"):
                    for symbol in self._load(offset).defined_names():
                        self.index.setdefault(symbol, offset)

    def find(self, symbol: str) -> ObjectFile | None:
        """The first member that defines a symbol."""
        return self._load(self.index[symbol]) if symbol in self.index else None

    def _damaged(self) -> ToolchainError:
        return ToolchainError(f"{self.name}: error: this archive is damaged")

    def _read_members(self, data: bytes) -> None:
        offset = len(MAGIC)
        while offset < len(data):
            start = offset + HEADER_SIZE
            header = data[offset:start]
            name, size = header[:16].rstrip(), header[48:58].strip()
            if header[58:] != b"`\n" or not size.isdigit() or start + int(size) > len(data):
                raise self._damaged()
            contents = data[start : start + int(size)]
            if name in INDEX_WIDTHS:
                self._read_index(contents, INDEX_WIDTHS[name])
            elif name == b"//":
                self.long_names = contents
            elif name.startswith(b"#1/") and name[3:].isdigit():  # BSD: the name leads the contents
                length = int(name[3:])
                self.members[offset] = (contents[:length].rstrip(b"\0"), contents[length:])
            else:
                self.members[offset] = (name, contents)
            offset = start + len(contents) + len(contents) % 2

    def _read_index(self, data: bytes, width: int) -> None:
        count = int.from_bytes(data[:width])
        names = data[width * (count + 1) :].split(b"\0")
        if len(names) <= count:
            raise self._damaged()
        for number, name in enumerate(names[:count], 1):
            offset = int.from_bytes(data[width * number : width * (number + 1)])
            self.index.setdefault(decode_text(name), offset)

    def _load(self, offset: int) -> ObjectFile:
        from .elf import read_object

        if offset not in self.loaded:
            name, contents = self.members[offset]
            if name[:1] == b"/" and name[1:].isdigit():
                name = self.long_names[int(name[1:]) :].partition(b"\n")[0]
            shown = f"{self.name}({decode_text(name).removesuffix('/')})"
            self.loaded[offset] = read_object(contents, shown)
        return self.loaded[offset]
