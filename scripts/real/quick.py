"""zlib, bzip2, Lua and tcc, by their own makefiles."""

from benchmark_measure import WEICC
from benchmark_programs import OWN_FOLDER, load_program

from real.workshop import Workshop, quoted, require

LUA_MODULE = b"""#include "lauxlib.h"
static int twice(lua_State *state) {
    lua_pushinteger(state, 2 * luaL_checkinteger(state, 1));
    return 1;
}
int luaopen_twice(lua_State *state) { lua_pushcfunction(state, twice); return 1; }
"""


def check_zlib(workshop: Workshop) -> str:
    tree = workshop.tree("zlib")
    tree.run_unless("configure.log", f"CFLAGS={workshop.level} ./configure")
    tree.run("make all")
    report = tree.output("make -j1 test")
    for kind in ("zlib", "zlib shared", "zlib 64-bit"):
        require(f"*** {kind} test OK ***".encode() in report, f"the {kind} test did not run")
    return "its static, shared and 64-bit tests pass"


def check_bzip2(workshop: Workshop) -> str:
    tree = workshop.tree("bzip2")
    tree.run(f'make CC="$CC" CFLAGS="-Wall {workshop.level} -g -D_FILE_OFFSET_BITS=64" all')
    return "its tests pass"


def check_lua(workshop: Workshop) -> str:
    """Lua's own tests are not in its source package, so it runs a workload of ours."""
    ours, theirs = workshop.tree("lua5.4"), workshop.tree("lua5.4", "gcc")
    outputs = []
    for tree, level in ((ours, workshop.level), (theirs, "-O0")):
        tree.run(f'make linux CC="$CC" MYCFLAGS={level}; make test')
        tree.run(f"src/luac -o workload.luac {quoted(OWN_FOLDER / 'workload.lua')}")
        outputs.append((tree.read("workload.luac"), tree.output("src/lua workload.luac 8")))
    require(outputs[0] == outputs[1], "Lua's bytecode or output is not the same as with gcc")
    ours.output(f"$CC {workshop.level} -shared -fPIC -Isrc -o twice.so -x c -", LUA_MODULE)
    ours.run("""src/lua -e 'assert(require("twice")(21) == 42)'""")
    return "the same bytecode and output as gcc's build, and it loads a module written in C"


def check_llvm(workshop: Workshop) -> str:
    lua, outputs = load_program("lua", small=True), []
    for compiler in ([WEICC, "--backend=llvm", workshop.level], ["gcc"]):
        lua.build(compiler, workshop.folder / "lua")
        outputs.append(lua.run([workshop.folder / "lua"]).output)
    require(outputs[0] == outputs[1], "Lua's output is not the same as with gcc")
    return "Lua, built through LLVM, gives the same output as gcc's build"


def check_tcc(workshop: Workshop) -> str:
    ours, theirs = workshop.tree("tcc"), workshop.tree("tcc", "gcc")
    for tree, level in ((ours, workshop.level), (theirs, "-O0")):
        tree.run_unless("config.mak", f'./configure --cc="$CC" --extra-cflags={level}')
        tree.run("make")
    ours.run("make -j1 -C tests/pp; make -j1 -C tests/tests2")

    # Both build the same tree, since configure writes the name of its compiler into config.h.
    def build_tcc(compiler: str, libraries: str, name: str) -> bytes:
        triplet = """'-DCONFIG_TRIPLET="x86_64-linux-gnu"'"""
        ours.run(f"{compiler} -B{libraries} -Iinclude {triplet} tcc.c -lm -ldl -lpthread -o {name}")
        return ours.read(name)

    second = build_tcc("./tcc", ".", "second")
    reference = build_tcc(quoted(theirs.folder / "tcc"), quoted(theirs.folder), "reference")
    require(second == reference, "our tcc and gcc's tcc do not build the same tcc")
    require(second == build_tcc("./second", ".", "third"), "that tcc does not build itself again")
    return f"its tests pass, and it builds the same tcc as gcc's tcc does ({len(second):,} bytes)"
