"""SQLite's amalgamation and shell. Its parser generator, Lemon, is built by weicc too."""

from pathlib import Path

from benchmark_measure import measure, print_table

from real.workshop import Workshop, require

WORKLOAD = Path(__file__).with_name("workload.sql")
FEATURES = "--enable-fts5 --enable-rtree --disable-tcl --disable-readline"


def check_sqlite(workshop: Workshop) -> str:
    trees = {"weicc": workshop.tree("sqlite3"), "gcc": workshop.tree("sqlite3", "gcc")}
    rows, outputs = [], []
    for name, tree in trees.items():
        tree.run_unless("Makefile", f"./configure {FEATURES}")
        tree.run("make sqlite3.c shell.c; rm -f sqlite3 work.db*")
        build = tree.run(f"make sqlite3 CFLAGS='{workshop.level} -DSQLITE_OS_UNIX=1'")
        run = measure(tree.shell("./sqlite3 -bail -init /dev/null work.db"), WORKLOAD.read_bytes())
        rows.append((name, build.seconds, f"{build.peak_megabytes:.0f}", run.seconds))
        outputs.append((tree.read("sqlite3.c"), run.output, tree.read("work.db")))
    for what, ours, theirs in zip(("amalgamation", "output", "database"), *outputs, strict=True):
        require(ours == theirs, f"SQLite's {what} is not the same as with gcc")
    lines = outputs[0][0].count(b"\n") + trees["weicc"].read("shell.c").count(b"\n")
    print_table(
        f"sqlite3.c and shell.c, {lines:,} lines, at {workshop.level}",
        ["Compiler", "Compile, s", "Peak memory, MB", "Workload, s"],
        rows,
    )
    return "the same amalgamation, query results and database file as gcc's build"
