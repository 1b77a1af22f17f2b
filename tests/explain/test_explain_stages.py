"""What an explanation holds, without a browser."""

import re
import subprocess
from xml.etree import ElementTree

import pytest

from weicc.cli.driver import translate
from weicc.cli.explain import explanation_from_arguments
from weicc.cli.request import Request
from weicc.course.steps import Course
from weicc.explain.drawing.graph import draw_graphs
from weicc.explain.drawing.stack import draw_stack
from weicc.explain.drawing.tree import draw_trees
from weicc.explain.page import render_page

LOOP = "int a=3; while (a<9) a=a*a; a;"
CALLS = (
    "int f(int n) { int s=1; while (n>1) { s=s*n; n=n-1; } return s; } int main() { return f(4); }"
)
MIXED = """\
#include <stdio.h>
#define TWICE(x) ((x) + \\
    (x))
struct pair { short low; unsigned flag : 3; int deep : 5; double weight; };
static int pick(int n) {
    switch (n) { case 0: return 5; case 1: return 7; case 2: return 1; case 3: return 9; }
    return __builtin_popcount(n) + __builtin_bswap32(n) % 7;
}
int main(int argc, char **argv) {
    struct pair pairs[2] = {{-3, 5, -7, 0.25}, {9, 1, 2, -1e100}};
    long double third = 1.0L / 4;
    char word[6] = "hi\\n", *literal = "constant";
    struct pair *second = pairs + 1;
    int total = 0;
    for (int i = 0; i < 5; i++)
        total += TWICE(pick(i + argc));
    printf("%d %d %Lg %s%s\\n", total, second->low, third, word, literal);
    return total;
}
"""


def printed(*arguments):
    request = Request(list(arguments))
    return translate(request.inputs[0], request)


def tree_text(explanation):
    depths, lines = {-1: -1}, []
    for number, node in enumerate(explanation.forest.nodes):
        depths[number] = depths[node.parent] + 1
        lines.append("  " * depths[number] + node.heading)
    return lines


def instructions(explanation):
    return [
        line for line in explanation.listing.lines if line.code and line.text.split()[0][0] != "."
    ]


def rows_at(explanation, text):
    """The innermost frame's values, just before the first instruction that has `text` in it."""
    lines = explanation.listing.lines
    moment = next(m for m in explanation.recording.moments if text in lines[m.line].text)
    frame = moment.frames[-1]
    return {row.name: row.value for row in frame.registers + frame.memory}


@pytest.mark.parametrize("level", ["-O0", "-O1", "-O2"])
def test_watching_changes_nothing_and_links_every_instruction(explain, level):
    explanation = explain(MIXED, level, "-g")
    assembly = [line.text for line in explanation.listing.lines]
    assert assembly == printed(level, "program.c").splitlines()
    assert tree_text(explanation) == printed("--emit", "tree", "program.c").splitlines()
    assert all(line.line >= 0 for line in instructions(explanation))
    call = next(line for line in instructions(explanation) if "call printf" in line.text)
    assert explanation.sources.lines[call.line].number == 17
    assert "\n".join(line.text for line in explanation.sources.lines) + "\n" == MIXED


def test_the_run_is_gccs_and_the_bytes_are_those_of_gnu_as(explain, gcc, tmp_path):
    explanation = explain(MIXED, "-O2")
    subprocess.run([gcc, "program.c"], check=True)
    native = subprocess.run([tmp_path / "a.out"], capture_output=True)
    recording = explanation.recording
    assert (recording.output, recording.outcome.status) == (native.stdout, native.returncode)

    assembly = "".join(line.text + "\n" for line in explanation.listing.lines)
    command = ["as", "-aln", "--listing-lhs-width=4"]
    listing = subprocess.check_output(command, input=assembly, text=True)
    rows = re.findall(r"^ *(\d+) [0-9a-f]{4} ([0-9A-F ]+)\t", listing, re.MULTILINE)
    expected = {int(number): bytes.fromhex(code) for number, code in rows}
    for line in instructions(explanation):
        assert len(line.code) == len(expected[line.number])
        if not re.search(r"rip|call|\bj", line.text):  # GNU as leaves these to the linker.
            assert line.code == expected[line.number]


def test_variables_are_shown_by_their_types(explain):
    explanation = explain(MIXED)
    expected = {
        **{"pairs[0].low": "-3", "pairs[0].flag": "5", "pairs[0].deep": "-7"},
        **{"pairs[0].weight": "0.25", "pairs[1].weight": "-1e+100", "third": "0.25"},
        **{"word": r'"hi\n"', "literal": '"constant"', "second": "&pairs[1]", "argc": "1"},
    }
    assert expected.items() <= rows_at(explanation, "call pick").items()
    (macro,) = explanation.sources.macros
    assert (macro.use, macro.definitions) == (
        "TWICE(pick(i + argc))",
        ["#define TWICE(x) ((x) + (x))"],
    )


def test_the_passes_lead_from_the_first_ir_to_the_last(explain):
    def shape(lines):
        return [re.sub(r"%[\w.]+|\bb\d+", "_", line) for line in lines if "phi" not in line]

    explanation = explain(MIXED, "-O2")
    pick, main = sorted(explanation.histories, key=lambda history: history.function, reverse=True)
    assert (pick.is_kept, main.is_kept) == (False, True)
    lines = []
    for change in main.changes:
        for start, count, added in reversed(change.edits):
            lines[start : start + count] = [text for text, _ in added]
    emitted = printed("-O2", "--emit", "ir", "program.c")
    assert shape(lines) == shape(emitted[emitted.index("function") :].splitlines())


def test_calls_are_counted_through_callbacks_and_longjmp(explain):
    text = """#include <setjmp.h>
#include <stdlib.h>
jmp_buf back;
int order(const void *a, const void *b) { return *(int *)a - *(int *)b; }
void dive(int n) { if (n) dive(n - 1); longjmp(back, 1); }
int main(void) { int a[] = {3, 1, 2}; qsort(a, 3, 4, order); if (!setjmp(back)) dive(1); }
"""
    moments = explain(text).recording.moments
    stacks = [" ".join(view.title.partition("(")[0] for view in each.frames) for each in moments]
    changes = [now for before, now in zip(["", *stacks], stacks, strict=False) if now != before]
    assert changes == ["main", "main order", "main", "main dive", "main dive dive", "main"]


def test_a_long_replay_has_each_instruction_exactly_once(explain):
    text = ".globl main\nmain: mov $6000, %ecx\n1: push %rcx\npop %rax\ndec %ecx\njnz 1b\nret"
    recording = explain(text, "--instructions=30000", name="a.s").recording
    assert len(recording.moments) == 2 + 4 * 6000


def some_steps():
    """Every early step, since each changes how the compiler is built, and a sample of the rest."""
    steps = [step for step in Course().numbered if step.has_patch]
    return [int(step.label) for step in steps[:22] + steps[22::9]]


@pytest.mark.parametrize("step", some_steps())
def test_a_step_shows_the_stages_that_it_has(step):
    program, status = ("5+20-4", 21) if step < 9 else (LOOP, 9) if step < 14 else (CALLS, 24)
    arguments = ["--step", str(step), *["-O2"] * (step >= 60), program]
    explanation = explanation_from_arguments(arguments)
    assert [line.text for line in explanation.listing.lines] == printed(*arguments).splitlines()
    assert explanation.recording.outcome.status == status
    has = explanation.sources.tokens, explanation.forest.nodes, explanation.flow.graphs
    has += explanation.flow.bars, explanation.histories
    assert list(map(bool, has)) == [step >= first for first in (4, 5, 10, 15, 60)]
    if step >= 5:
        tree = printed("--emit", "tree", *arguments).splitlines()
        assert tree_text(explanation) == [line.rstrip() for line in tree]
        assert all(line.line == 0 for line in instructions(explanation))
    if 9 <= step < 14:
        assert rows_at(explanation, "leave")["a"] == "9"
    assert "<html" in render_page(explanation)


def test_an_error_at_a_step_keeps_that_steps_stages():
    explanation = explanation_from_arguments(["--step", "7", LOOP])
    assert "needs step 9" in explanation.error
    assert len(explanation.sources.tokens) == 19 and not explanation.flow.graphs


def test_drawings_stand_alone_as_svg(explain):
    explanation = explain(
        'int main(void) { char s[] = "<&\\1"; int n = 2; while (n) n--; return *s; }'
    )
    forest, flow, moment = explanation.forest, explanation.flow, explanation.recording.moments[-4]
    for drawing, words in [
        (draw_trees(forest.nodes, forest.roots), ["Loop", "<&"]),
        (draw_graphs(flow, flow.graphs), ["yes", "%n", "rax"]),
        (draw_stack(moment.frames, moment.registers), ["return address", '"<&\\x01"', "rsp"]),
    ]:
        svg = ElementTree.fromstring(drawing.standalone())
        shown = " ".join("".join(each.itertext()) for each in svg.iterfind(".//{*}text"))
        assert all(word in shown for word in words)
    nodes = [piece for piece in draw_trees(forest.nodes, forest.roots).pieces if piece.item]
    nodes.sort(key=lambda piece: (piece.top, piece.left))
    assert all(a.top < b.top or a.right < b.left for a, b in zip(nodes, nodes[1:], strict=False))
