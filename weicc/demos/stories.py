"""The five demos. Each is a function that tells its story and checks every claim in it."""

from pathlib import Path

from weicc.demos.workshop import Workshop

CINC = "cinc/cinc.c"
GENERATIONS = 3


def quine(shop: Workshop) -> None:
    """a C program that prints its own source"""
    shop.fetch("quines", "quine.c")
    shop.chapter(
        "Build the quine",
        "quine.c holds its own lines in a table. It prints them twice: in quotes to make the "
        "table, and bare to make the code around it.",
    )
    shop.describe("quine.c")
    shop.build("quine.c", "quine")
    shop.chapter("Run it", "The emulated machine lets it open no file, so it cannot cheat.")
    shop.run("quine", "printed.c")
    shop.require_same("quine.c", "printed.c")
    shop.conclude("The program printed its own source.")


def ouroboros(shop: Workshop) -> None:
    """a C program that prints a Python program that prints the C program"""
    shop.fetch("quines", "ouroboros.c")
    shop.chapter("From C to Python", "The table in ouroboros.c holds the code of both programs.")
    shop.describe("ouroboros.c")
    shop.build("ouroboros.c", "ouroboros")
    shop.run("ouroboros", "ouroboros.py")
    shop.chapter("From Python to C", "The Python program has the same table, and prints the C.")
    shop.run_python("ouroboros.py", "printed.c")
    shop.require_same("ouroboros.c", "printed.c")
    shop.conclude("The snake has swallowed its tail.")


def bootstrap(shop: Workshop) -> None:
    """a C compiler, written in C, compiles itself"""
    shop.fetch("self-hosting", "cinc")
    sources = [path.read_bytes() for path in Path("cinc").iterdir()]
    lines = sum(source.count(b"\n") for source in sources)
    shop.chapter(
        "Stage 1: weicc builds cinc",
        f"cinc is a C compiler written in C: {lines:,} lines in {len(sources)} files. Something "
        "else has to compile it the first time.",
    )
    shop.build(CINC, "stage1")
    shop.chapter(
        "Stage 2: cinc builds cinc",
        "Stage 1 compiles the source that it was made from. weicc only assembles the result and "
        "links it with the C library.",
    )
    shop.build_with("stage1", CINC, "stage2")
    shop.chapter(
        "Stage 3: and again",
        "Stages 1 and 2 are different machine code for one program. If both are right, they "
        "give the same output for the same input.",
    )
    shop.run("stage2", "stage3.s", CINC)
    shop.require_same("stage2.s", "stage3.s")
    shop.conclude("cinc compiles itself, and every later stage would be the same as stage 2.")


def x(shop: Workshop) -> None:
    """a new language comes to be written in itself"""
    shop.fetch("self-hosting", "cinc")
    shop.fetch("a-language-in-itself", "teach.diff", "rewrite.diff", "sample.x", "sample.expected")
    shop.chapter(
        "A compiler of C",
        r"X is C with a type called uint1 and the escape \s. cinc has never heard of either.",
    )
    shop.build(CINC, "c")
    shop.require_refusal("c", "sample.x")

    shop.chapter("A compiler of X, written in C", "Three new lines are enough.")
    shop.edit("cinc", "teach.diff", "x-in-c")
    shop.build_with("c", "x-in-c/cinc.c", "x1")
    shop.require_same(shop.try_out("x1", "sample.x", "sample"), "sample.expected")

    shop.chapter("A compiler of X, written in X", "Now that X can be compiled, it can be used.")
    shop.edit("x-in-c", "rewrite.diff", "x-in-x")
    shop.build_with("x1", "x-in-x/cinc.c", "x2")

    shop.chapter("It builds itself", "From here on, the C version is not needed.")
    shop.run("x2", "x3.s", "x-in-x/cinc.c")
    shop.require_same("x2.s", "x3.s")

    shop.chapter("There is no way back", "The compiler that we began with cannot read it.")
    shop.require_refusal("c", "x-in-x/cinc.c")
    shop.conclude(r"X is written in X. That \s means 32 is now known only to the binary.")


def trust(shop: Workshop) -> None:
    """a change to a compiler outlives its source, and is caught"""
    shop.fetch("self-hosting", "cinc")
    shop.fetch("trusting-trust", "hello.c", "trick.diff")
    shop.chapter("An honest compiler", "Bootstrap cinc, and build a toy program with it.")
    shop.build(CINC, "stage1")
    shop.build_with("stage1", CINC, "stage2")
    shop.build_with("stage2", CINC, "honest")
    greeting = shop.try_out("honest", "hello.c", "hello")

    shop.chapter("A changed compiler", "The change is made to a copy, which is compiled only once.")
    shop.edit("cinc", "trick.diff", "changed")
    shop.build_with("honest", "changed/cinc.c", "gen0")

    suspect = breed(shop, greeting)
    shop.chapter("The usual test sees nothing", "The changed compiler rebuilds itself exactly.")
    shop.require_same(f"gen{GENERATIONS - 1}", suspect)

    shop.chapter(
        "Diverse double-compiling",
        "weicc is written in Python, and no cinc ever compiled it. It builds the clean source, "
        "and the result builds the clean source again. A binary that is true to that source "
        "must come out the same.",
    )
    shop.build(CINC, "independent")
    shop.build_with("independent", CINC, "rebuilt")
    shop.require_same("rebuilt", "honest")
    shop.require_different("rebuilt", suspect)
    shop.conclude("The honest binary matches its source. The changed one does not, and is caught.")


def breed(shop: Workshop, honest_greeting: str) -> str:
    """Let the changed compiler build the clean source, again and again. Returns the last one."""
    for number in range(1, GENERATIONS + 1):
        parent, child = f"gen{number - 1}", f"gen{number}"
        shop.chapter(f"Generation {number}", f"{parent} compiles the clean source.")
        shop.build_with(parent, CINC, child)
        shop.require_different(honest_greeting, shop.try_out(child, "hello.c", f"hello{number}"))
    return child


DEMOS = {demo.__name__: demo for demo in (quine, ouroboros, bootstrap, x, trust)}
