"""scripts/course.py, on the made-up course."""

import tempfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from upkeep import fold, rules, series
from upkeep.blocks import count_words
from upkeep.lessons import Lesson
from weicc.course.patches import PatchError, apply_patch
from weicc.course.steps import Course, CourseError, Step, read_tree


def edit(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def text_at(label, path="compiler/words.py"):
    course = Course()
    return course.files_at(course.find(label))[path].decode()


def is_whole():
    return series.last_state(Course()) == series.finished_compiler(Course())


LINES = st.lists(
    st.sampled_from([b"a\n", b"b\n", b"\n", b"-- x\n", b"@@ -1\n", b"\\\n"]), max_size=12
)
CONTENTS = st.builds(lambda lines, end: b"".join(lines) + end, LINES, st.sampled_from([b"", b"z"]))
PATHS = st.sampled_from(["compiler/a.py", "compiler/b.py", "compiler/c/d.py"])


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.dictionaries(PATHS, CONTENTS, min_size=1), min_size=2, max_size=4), st.data())
def test_any_history_survives_patches_and_folding(trees, data):
    trees = [tree | {"compiler/n.py": b"%d\n" % n} for n, tree in enumerate(trees)]
    with tempfile.TemporaryDirectory() as root:
        series.write_states([(Step(root, f"0{n}-x"), tree) for n, tree in enumerate(trees, 1)])
        states = Course(root).states()
        assert [files for _, files in states] == trees
        assert fold.fold(states, trees[-1], None)[0] == states
        target = {path: data.draw(CONTENTS) for path in trees[-1]}
        assert fold.fold(states, target, None)[0][-1][1] == target


def test_a_patch_that_does_not_fit_is_refused(made_up):
    patch = (made_up / "steps/02-two/change.patch").read_bytes()
    with pytest.raises(PatchError, match="does not fit compiler/words.py"):
        apply_patch({"compiler/words.py": b"other\n"}, patch)
    with pytest.raises(PatchError, match="not under compiler/"):
        apply_patch({}, patch.replace(b"compiler/", b"compiler/../"))


def test_fold_takes_each_hunk_to_the_step_that_wrote_it(made_up, script):
    lesson = made_up / "steps/01-one/README.md"
    lesson.write_text("# One\n<!-- excerpt: compiler/words.py value_of -->\n```\n```\n")
    edit(made_up / "weicc/compiler/words.py", "unknown program", "what?")
    edit(made_up / "weicc/compiler/words.py", '"2": 2', '"2": 1 + 1')
    status, output = script("fold")
    assert status == 0, output
    assert "words.py:5 -> 02-two\ncompiler/words.py:13 -> 01-one\n" in output
    assert "what?" in text_at("1") and "1 + 1" not in text_at("1") and "1 + 1" in text_at("2")
    assert "what?" in lesson.read_text()
    assert is_whole()


def test_fold_does_not_mind_a_later_change_on_the_next_line(made_up, script):
    edit(made_up / "weicc/compiler/words.py", '"1": 1,', '"1": 1,  # one')
    assert script("fold", "--no-test")[0] == 0
    assert '"1": 1,  # one\n}' in text_at("1")
    assert is_whole()


def test_fold_reports_the_steps_that_it_broke(made_up, script):
    edit(made_up / "weicc/compiler/words.py", '"2": 2', '"2": 3')
    status, output = script("fold")
    assert status == 1 and "02-two: FAILED" in output and "01-one:" not in output


def test_fold_into_a_named_step(made_up, script):
    edit(made_up / "weicc/compiler/words.py", "unknown program", "what?")
    (made_up / "weicc/compiler/more.py").write_text("MORE = 1\n")
    before = read_tree(made_up / "steps")
    assert "say in which step" in script("fold")[1]
    assert script("fold", "--into", "2", "--dry-run")[0] == 0
    assert read_tree(made_up / "steps") == before
    assert script("fold", "--into", "2", "--no-test")[0] == 0
    assert "what?" not in text_at("1") and "what?" in text_at("2")
    assert text_at("2", "compiler/more.py") == "MORE = 1\n"
    assert is_whole()


def test_fold_will_not_go_before_the_lines_exist(made_up, script):
    edit(made_up / "weicc/compiler/words.py", '"2": 2', '"2": 3')
    assert "is not there until 02-two" in script("fold", "--into", "1")[1]


def test_new_refuses_a_number_that_is_taken(made_up, script):
    assert "already a step 02-two" in script("new", "02-other")[1]


def test_new_appends_a_step(made_up, script):
    assert "would change nothing" in script("new", "more")[1]
    (made_up / "weicc/compiler/words.py").rename(made_up / "weicc/compiler/values.py")
    assert script("new", "more")[0] == 0
    assert b"rename to compiler/values.py" in (made_up / "steps/05-more/change.patch").read_bytes()
    assert is_whole()


def test_open_and_save_change_nothing(made_up, script, git, tmp_path):
    script("open", tmp_path / "h")
    assert git(tmp_path / "h", "log", "--format=%s").split() == ["04-files", "02-two", "01-one"]
    assert script("save", tmp_path / "h") == (0, "nothing changed\n")


def test_save_renumbers_and_updates_the_compiler(made_up, script, git, tmp_path):
    history = tmp_path / "h"
    script("open", history)
    edit(history / "compiler/words.py", "unknown program", "what?")
    git(history, "commit", "-a", "--amend", "-m", "05-files")
    assert script("save", history)[0] == 0
    assert (made_up / "steps/05-files/README.md").exists() and (
        made_up / "test-c/05-files"
    ).exists()
    assert "what?" in text_at("5") and is_whole()
    git(history, "reset", "--hard", "HEAD~")
    assert "no commit is called 05-files" in script("save", history)[1]


def test_save_takes_a_range_from_any_repository(made_up, script, weicc, git, tmp_path):
    work = tmp_path / "work"
    weicc("checkout", "4", work)
    git(work, "init")
    git(work, "add", ".")
    git(work, "commit", "-m", "Whatever came before")
    before = read_tree(made_up)
    edit(work / "compiler/words.py", "unknown program", "what?")
    git(work, "commit", "-am", "05-terse")
    assert "is not a step's folder name" in script("save", work)[1]
    assert script("save", work, "HEAD~..HEAD") == (0, "wrote steps/05-terse/change.patch\n")
    assert read_tree(made_up).keys() - before.keys() == {"steps/05-terse/change.patch"}
    assert before.items() <= read_tree(made_up).items()
    assert "what?" in text_at("5")


def test_index_and_sizes(made_up, script):
    script("index")
    index = (made_up / "steps/README.md").read_text()
    assert "| 1 | [One](01-one/README.md) | the first |\n| 2 | [Two](02-two/README.md) |" in index
    assert index.index("(03-pause") < index.index("### Large") < index.index("(A-extra")
    assert ["02-two", "1", "1", "1"] in [line.split() for line in script("sizes")[1].splitlines()]


MISTAKE = """<!-- mistake: m
     replace: "1": 1, "2": 2,
     with: "1": 1,
     with: "2": 7,{} -->
```
```
"""


def lesson_with(root, text):
    (root / "steps/02-two/README.md").write_text(text)
    course = Course()
    return Lesson(course, course.find("2"))


@pytest.mark.parametrize(
    ("comment", "content"),
    [
        ("excerpt: compiler/words.py VALUES", 'VALUES = {\n    "1": 1,\n    "2": 2,\n}'),
        ("excerpt: compiler/words.py VALUES\nstep: 1", 'VALUES = {\n    "1": 1,\n}'),
        ("excerpt: compiler/words.py value_of\nlines: 1", "# Only known programs have values."),
        (
            "excerpt: compiler/words.py\nfrom: if pro\nuntil: return",
            'if program not in VALUES:\n    sys.exit("error: unknown program")',
        ),
        ("excerpt: test-c/01-one/one-liners.txt", "1 1\nerror ?"),
        ("diff: compiler/words.py VALUES", ' VALUES = {\n     "1": 1,\n+    "2": 2,\n }'),
        (
            "run: weicc --step 2 2\nfrom: main:\nto: mov",
            "$ weicc --step 2 2\n...\nmain:\n  mov eax, 2\n...",
        ),
        ("run: weicc run --step 2 '2'", "$ weicc run --step 2 '2'\n[exit code 2]"),
        (
            "run: python -m compiler 2 > a.s\nrun: weicc run a.s\nmistake: m",
            "$ python -m compiler 2 > a.s\n$ weicc run a.s\n[exit code 7]",
        ),
        ("run: python shown.py", "$ python shown.py\n42"),
    ],
)
def test_refresh_fills_a_block(made_up, comment, content):
    start = MISTAKE.format("") + "<!-- file: shown.py -->\n```\nprint(42)\n```\n"
    text = lesson_with(
        made_up, f"{start}<!-- {comment} -->\n```text\nstale\n```\nEnd\n"
    ).refreshed()
    assert text.endswith(f"-->\n```text\n{content}\n```\nEnd\n")
    assert '-    "2": 2,\n+    "2": 7,\n' in text


@pytest.mark.parametrize(
    ("comment", "message"),
    [
        ("excerpt: compiler/words.py nothing", "no definition of nothing"),
        ("excerpt: compiler/words.py\nfrom: nothing", "no line contains 'nothing'"),
        ("exerpt: x", "'exerpt' is not one of"),
        ("run: weicc lessons\nform: x", "'form' does not go with 'run'"),
        ("run: gcc x.c", "a command starts with weicc or python"),
        ("diff: compiler/__main__.py", "nothing changes there"),
        ("mistake: m\nreplace: print\nwith: x", "must occur once, and occurs 5 times"),
        ("mistake: m\nreplace: VALUES = {\nwith: (", "not even Python"),
    ],
)
def test_refresh_names_a_bad_comment(made_up, comment, message):
    with pytest.raises(CourseError, match=f"steps/02-two/README.md:2: .*{message}"):
        lesson_with(made_up, f"# Two\n<!-- {comment} -->\n```\n```\n").refreshed()


def test_the_rules_notice_faults(made_up):
    def faults(rule, text):
        lesson = lesson_with(made_up, text)
        return "".join(rules.RULES[rule](lesson.course, lesson.step))

    assert faults("mistakes", MISTAKE.format("\nreport: exit code 7")) == ""
    assert "lacks 'cqo'" in faults("mistakes", MISTAKE.format("\nreport: cqo"))
    assert "no test catches" in faults("mistakes", MISTAKE.replace("7,{}", "1 + 1,"))
    assert "refresh 2" in faults("fresh", MISTAKE.format(""))
    assert "has 2 words" in faults("length", "# Too short\n")
    assert faults("new", "") == ""
    (made_up / "test-c/02-two/one-liners.txt").write_text("1 1\n")
    assert "pass at 01-one already" in faults("new", "")


def test_only_prose_is_counted():
    assert count_words("# One two\n<!-- run: x -->\n```c\nint a;\n```\n| three | - |\n") == 3
