"""Running a step's compiler, or a learner's, inside this process.

The effect is that of `python -m compiler ARGUMENT...`, but the modules come from memory: there
is no folder to keep up to date, and a warm start is one read from the cache.
"""

from __future__ import annotations

import io
import marshal
import os
import sys
import zlib
from contextlib import suppress
from functools import cache
from importlib.machinery import ModuleSpec

from weicc.cache import Cache
from weicc.course.steps import Course, CourseError, Files, Step, read_tree
from weicc.libc import INCLUDE_FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import CodeType, ModuleType

MAIN = "compiler/__main__.py"
CRASHED = 70  # the exit code for an exception that nothing caught, as for weicc's own
FRAMES_SHOWN = 4
IN_MEMORY = "<memory>"


class Flood(BaseException):
    """The compiler will not stop writing. Not an Exception, so that it cannot catch this."""


class LimitedBuffer(io.BytesIO):
    def __init__(self, limit: int) -> None:
        self.limit = limit

    def write(self, data: object, /) -> int:
        if self.tell() > self.limit:
            raise Flood
        return super().write(data)  # type: ignore[arg-type]

    def close(self) -> None:
        """Stay readable, whatever the compiler does with its streams."""


class Compilation:
    """What one run of a compiler did."""

    def __init__(self, status: int, output: bytes, messages: bytes) -> None:
        self.status = status
        self.output = as_text(output)
        self.messages = as_text(messages)


def as_text(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape").replace("\r\n", "\n")


@cache
def bytecode_of(source: bytes, path: str) -> bytes:
    """Remembered, since a search through the steps meets most files many times."""
    return marshal.dumps(compile(source, path, "exec", dont_inherit=True))


class PythonCompiler:
    """The package `compiler`, and the importer that serves its modules."""

    def __init__(self, files: Files, folder: str = "", bytecode: Files | None = None) -> None:
        self.files = files
        self.folder = folder  # where the files are, if they are on disk
        self.bytecode = bytecode or {}

    @classmethod
    def of_step(cls, course: Course, step: Step) -> PythonCompiler:
        stats = [(s.name, os.stat(s.patch_path)) for s in course.numbered if s.has_patch]
        facts = [(name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for name, stat in stats]
        key = zlib.crc32(ascii((sys.version, course.root, facts)).encode())
        entries = Cache("steps", f"{key:08x}")
        if stored := entries.load(step.label):
            files, bytecode = marshal.loads(stored)
            return cls(files, bytecode=bytecode)
        compiler = cls(course.files_at(step))
        compiler.compile_modules()
        entries.store(step.label, marshal.dumps((compiler.files, compiler.bytecode)))
        return compiler

    @classmethod
    def of_workspace(cls, folder: str) -> PythonCompiler:
        files = read_tree(os.path.join(folder, "compiler"), "compiler/")
        if MAIN not in files:
            is_inside = os.path.isfile(os.path.join(folder, "__main__.py"))
            hint = "name the folder above it" if is_inside else "`weicc start` makes a workspace"
            raise CourseError(f"there is no {MAIN} in '{folder}': {hint}")
        return cls(files, os.path.abspath(folder))

    def compile_modules(self) -> None:
        for path in self.files:
            if path.endswith(".py"):
                with suppress(SyntaxError):  # it is met again, and reported, when the module runs
                    self.code(path)

    def code(self, path: str) -> CodeType:
        if path not in self.bytecode:
            self.bytecode[path] = bytecode_of(self.files[path], path)
        code: CodeType = marshal.loads(self.bytecode[path])
        return code

    # What a compiler's command line takes is read from its source, which cannot be out of date:
    # it takes the words that stand in quotes in the files that read the command line.

    def knows(self, word: str) -> bool:
        sources = (self.files.get(path, b"") for path in (MAIN, "compiler/options.py"))
        return any(os.fsencode(f'"{word}"') in source for source in sources)

    def takes_option(self, option: str) -> bool:
        """Whether it knows `option`, or a start of it to which a value is joined, as in -DX."""
        if option.startswith("--"):
            return self.knows(option.partition("=")[0])
        return any(self.knows(option[:length]) for length in range(2, len(option) + 1))

    def takes_files(self) -> bool:
        return self.knows(".c")

    def header_options(self, folders: Sequence[str] = (INCLUDE_FOLDER,)) -> list[str]:
        """The options that give it the standard headers, once it has a use for them."""
        options = [word for folder in folders for word in ("-isystem", folder)]
        return options if self.knows("-isystem") else []

    def run(self, arguments: list[str], limit: int = sys.maxsize) -> Compilation:
        """Run it with its streams captured. Raises Flood if one passes `limit` bytes."""
        if self not in sys.meta_path:
            self.import_afresh()
        output, messages = LimitedBuffer(limit), LimitedBuffer(limit)
        streams = [
            io.TextIOWrapper(buffer, "utf-8", "surrogateescape", write_through=True)
            for buffer in (output, messages)
        ]
        saved = sys.argv, sys.stdout, sys.stderr
        sys.argv, (sys.stdout, sys.stderr) = [MAIN, *arguments], streams
        try:
            status = self.run_main()
        finally:
            sys.argv, sys.stdout, sys.stderr = saved
        return Compilation(status, output.getvalue(), messages.getvalue())

    def run_main(self) -> int:
        names = {"__name__": "__main__", "__package__": "compiler", "__file__": self.locate(MAIN)}
        try:
            __import__("compiler")
            exec(self.code(MAIN), names)
        except SystemExit as exit:
            if exit.code is None or isinstance(exit.code, int):
                return exit.code or 0
            print(exit.code, file=sys.stderr)
            return 1
        except Exception as error:
            print(self.describe_crash(error), file=sys.stderr)
            return CRASHED
        return 0

    def describe_crash(self, error: Exception) -> str:
        """The end of a traceback, with only the compiler's own frames in it."""
        import traceback

        frames = []
        for frame, number in traceback.walk_tb(error.__traceback__):
            path, function = frame.f_code.co_filename, frame.f_code.co_name
            if path in self.files:
                line = as_text(self.files[path]).split("\n")[number - 1].strip()
                frames.append(f"{path}:{number}, in {function}\n    {line}\n")
        return "".join(frames[-FRAMES_SHOWN:] + traceback.format_exception_only(error)).rstrip()

    def import_afresh(self) -> None:
        """Make `import compiler` mean this one, with no state left from earlier runs."""
        others = [finder for finder in sys.meta_path if not isinstance(finder, PythonCompiler)]
        sys.meta_path[:] = [self, *others]
        for name in [name for name in sys.modules if name.partition(".")[0] == "compiler"]:
            del sys.modules[name]

    def locate(self, path: str) -> str:
        return os.path.join(self.folder, *path.split("/"))

    # Python's import system calls the next three.

    def find_spec(self, name: str, folders: Sequence[str] | None, *_: object) -> ModuleSpec | None:
        """`folders` is the parent's `__path__`. Ours are under IN_MEMORY, and not on disk."""
        for folder in (folders or []) if "." in name else [IN_MEMORY]:
            stem = f"{folder}/{name.rpartition('.')[2]}".removeprefix(IN_MEMORY + "/")
            is_package = any(path.startswith(stem + "/") for path in self.files)
            path = f"{stem}/__init__.py" if is_package else f"{stem}.py"
            if is_package or path in self.files:
                spec = ModuleSpec(name, self, origin=path)  # type: ignore[arg-type]
                spec.submodule_search_locations = [f"{IN_MEMORY}/{stem}"] if is_package else None
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave it to Python."""

    def exec_module(self, module: ModuleType) -> None:
        path = module.__spec__.origin if module.__spec__ else None
        if path in self.files:  # a package need not have an __init__.py
            module.__file__ = self.locate(path)
            exec(self.code(path), module.__dict__)
