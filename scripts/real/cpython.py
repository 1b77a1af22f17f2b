"""The closed loop: weicc builds CPython, and that Python runs weicc to build CPython again."""

import re
import shutil
from pathlib import Path

from real.workshop import Tree, Workshop, require

# The language, the built-in types and the modules written in C. None uses the network.
TESTS = """
    grammar syntax ast compile peepholer dis tokenize symtable opcodes scope patma fstring
    exceptions exception_group except_star raise with generators coroutines yield_from genexps
    class descr super property metaclass decorators call extcall keywordonlyarg positional_only_arg
    builtin types bool int long float complex pow range slice list tuple dict dictviews set sort
    unicode bytes memoryview format string_literals iter enumerate hash richcmp binop index
    gc weakref finalization frame code marshal sys sys_settrace traceback context
    math cmath decimal fractions statistics random struct array bisect heapq deque collections
    ordered_dict itertools functools operator re json csv pickle copy datetime time
    codecs unicodedata codecencodings_jp codecencodings_cn binascii base64 zlib bz2 lzma hashlib
    memoryio fileio bufio posix mmap thread threading_local queue pyexpat xml_etree_c sqlite3
    ctypes capi dataclasses enum typing
""".split()


def check_cpython(workshop: Workshop) -> str:
    tree = workshop.tree("python3.11")
    first = Tree(tree.folder.with_name(f"{tree.folder.name}-first"), tree.environment)
    if not first.folder.exists():
        options = f"OPT='-DNDEBUG -fwrapv {workshop.level}' --without-ensurepip"
        tree.run_unless("Makefile", f"./configure {options}")
        report("built", tree.run("make").seconds)
        shutil.copytree(tree.folder, first.folder, symlinks=True)
        tree.run("make clean")
    count = run_tests(first, workshop.jobs)

    # In the same folder as before, since its name is compiled into some of the objects.
    path = workshop.path_with_weicc(f"bin{workshop.level}-loop", first.folder / "python")
    report("built again", Tree(tree.folder, tree.environment | {"PATH": path}).run("make").seconds)
    before, after = objects(first.folder), objects(tree.folder)
    different = [str(name) for name in before | after if before.get(name) != after.get(name)]
    require(before and not different, f"these objects differ: {' '.join(different)}")
    return (
        f"{count:,} tests in {len(TESTS)} files pass; all {len(before)} objects come out the same"
    )


def run_tests(tree: Tree, jobs: int) -> int:
    names = " ".join(f"test_{name}" for name in TESTS)
    command = f"./python -m test -j{jobs} -W --timeout 900 --junit-xml running.xml {names}"
    tree.run_unless("passed.xml", f"{command}; mv running.xml passed.xml")
    results = tree.read("passed.xml")
    return len(re.findall(rb"<testcase ", results)) - len(re.findall(rb"<skipped", results))


def objects(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.o")}


def report(what: str, seconds: float) -> None:
    print(f"CPython {what} in {seconds:.0f} s of CPU time", flush=True)
