"""Pictures in lessons, drawn with the real course's compilers."""

import re
import shutil
from xml.etree import ElementTree

import pytest

from upkeep import lessons, rules
from upkeep.blocks import count_words, read_blocks
from upkeep.pictures import draw
from weicc.course.steps import Course, CourseError
from weicc.machine import loader

IMAGE = "![Two\nlines](a.svg)\n"


def words_in(step, comment):
    [block] = read_blocks(f"<!-- picture: {comment} -->\n{IMAGE}", "")
    svg = ElementTree.fromstring(draw(Course().find(step), block))
    return " | ".join(filter(None, ("".join(t.itertext()) for t in svg.findall(".//{*}text"))))


def test_a_tree_starts_at_the_chosen_node():
    assert words_in("5", "tree\nof: 1<2*3\nnode: Binary *") == "Binary * | Number 2 | Number 3"


def test_a_graph_has_what_emit_ir_prints(weicc):
    program = "int f(int n) { int s=0; while (n) s += n--; return s; }"
    printed = [
        line.strip() for line in weicc("--step=62", "-O2", "--emit=ir", program)[1].split("\n")
    ]
    drawn = words_in("62", f"graph\nof: -O2 '{program}'").split(" | ")
    assert [each for each in drawn if each not in ("yes", "no")] == list(filter(None, printed))
    assert any("phi" in each for each in drawn)


def test_a_stack_owes_nothing_to_what_ran_before_main(monkeypatch):
    comment = "stack\nof: 'int abs(); int a, b=abs(-4); abs(1,2,3,4,5,6,-b)'\nat: add rsp"
    words = words_in("13", comment)
    assert "saved rbp | the C library's" in words and "b | 4" in words
    assert "not set" in words and words.endswith("-4") and "0x" not in words
    monkeypatch.setattr(loader, "STACK_TOP", loader.STACK_TOP - 0x1230)
    assert words_in("13", comment) == words


def test_a_variadic_frame_shows_its_save_area_and_cursors():
    program = "int f(int n, ...) { __builtin_va_list v; __builtin_va_start(v, n); return n; }"
    words = words_in("35", f"stack\nof: '{program} int main() {{ f(1, 22, 33); }}'\nat: leave")
    for row in ("copy of rsi | 22", "copy of rdx | 33", "next integer | 8", "next vector | 48"):
        assert row in words


@pytest.mark.parametrize(
    ("comment", "message"),
    [
        ("shrub\nof: 1", "a picture is one of tree, graph"),
        ("tree", "needs 'of:'"),
        ("tree\nof: 1+", "does not compile"),
        ("tree\nof: lost.c", "lost.c"),
        ("graph\nof: 1\nfunction: f", "has no function f"),
        ("dominators\nof: 1", "has no optimiser"),
        ("stack\nof: 1\nat: imul", "no such moment"),
        ("stack\nof: 'int f(void); f()'", "cannot run"),
    ],
)
def test_a_bad_picture_is_named(comment, message):
    with pytest.raises(CourseError, match=f"steps/14-[^:]*:1: .*{message}"):
        words_in("14", comment)


def test_refresh_draws_a_picture_and_fresh_checks_it(tmp_path, monkeypatch):
    for step in Course().numbered[:5]:
        shutil.copytree(step.folder, tmp_path / "steps" / step.name)
    monkeypatch.setenv("WEICC_COURSE", str(tmp_path))
    course = Course()
    step = course.find("5")
    for program in ("1+2", "1+3"):
        (tmp_path / step.lesson_name).write_text(f"<!-- picture: tree\nof: {program} -->\n{IMAGE}")
        assert "a.svg is out of date" in rules.lesson_is_fresh(course, step)[0]
        assert lessons.refresh(course, step) == ["a.svg"]
        assert rules.lesson_is_fresh(course, step) == []


def test_a_terminal_gets_the_description_and_the_sketch(made_up, weicc):
    sketch = "<details><summary>Text</summary>\n\n```\n/ \\\n```\n\n</details>\n"
    text = f"# Two\n\n<!-- picture: tree\nof: 1 -->\n{IMAGE}\n{sketch}\nEnd\n"
    (made_up / "steps/02-two/README.md").write_text(text)
    output = re.sub(r"`.*02-two.a\.svg`", "PATH", weicc("lesson", "2")[1])
    assert output == "# Two\n\n> Picture: Two\n> lines\n> \n> PATH\n\n```\n/ \\\n```\n\nEnd\n"
    assert count_words(text) == 2
