"""The book, made of the made-up course, and the rule for a lesson's main example."""

import re
from importlib.util import find_spec

import pytest
from common import do_without

from binding.links import broken_links
from upkeep.examples import main_example
from weicc.course.steps import Course, CourseError, write_tree

pytestmark = pytest.mark.filterwarnings("ignore:.*myst_parser")  # its use of Sphinx


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ('<a href="../b%20c.html#there">', None),
        ('<a href="#here"><a href="#"><a href="https://example.invalid/">', None),
        ('<p>&lt;a href="lost.html"&gt;', None),
        ('<a href="b%20c.html">', "b%20c.html is not in the book"),
        ('<a href="../../outside.html">', "../../outside.html is not in the book"),
        ('<a href="../b%20c.html#here">', "../b%20c.html#here has no such anchor"),
        ('<a href="#there">', "#there has no such anchor"),
        ('<img src="lost.svg">', "lost.svg is not in the book"),
        ('<link href="//example.invalid/f">', "//example.invalid/f is loaded from another host"),
    ],
)
def test_the_check_of_links(tmp_path, html, fault):
    pages = {"site/in/a.html": f'<h1 id="here">{html}', "site/b c.html": '<span id="there">'}
    write_tree(tmp_path, {"outside.html": b""} | {k: v.encode() for k, v in pages.items()})
    assert broken_links(tmp_path / "site") == ([f"in/a.html: {fault}"] if fault else [])


def example_of(root, *comments):
    text = "".join(f"<!-- {comment} -->\n```\n```\n" for comment in comments)
    (root / "steps/04-files/README.md").write_text(text)
    example = main_example(Course().find("4"))
    return example and " ".join(example[1])


def test_the_main_example_is_the_first_for_x86_unless_another_is_named(made_up):
    others = ["run: weicc lessons", "run: weicc --step 4 --backend w16 2"]
    first = "run: weicc run --step 2 -O2 --emit ir 1 -- word > out.txt"
    assert example_of(made_up, *others) is None
    assert example_of(made_up, *others, first, "run: weicc --step 4 2") == "--step 4 -O2 1 -- word"
    assert example_of(made_up, first, "run: weicc lessons\nexplain: 3") == "--step 4 3"
    assert example_of(made_up, first, "run: weicc lessons\nexplain: none") is None
    with pytest.raises(CourseError, match="README.md:1: the program does not compile"):
        example_of(made_up, "run: weicc --step 4 3")


@pytest.fixture
def book(made_up):
    if not find_spec("sphinx"):
        do_without("needs the book extra")
    from book import main

    def make(readme):
        texts = {
            "README.md": readme,
            "docs/guide.md": "# Guide\n\n## `--step` & more\n",
            "steps/02-two/README.md": "# Two\n\n<!-- run: weicc --step 1 2 -->\n```\n```\n",
            "steps/100-last/README.md": "# Last\n",
        }
        write_tree(made_up, {path: text.encode() for path, text in texts.items()})
        return main([])

    return make


def test_the_book_has_lessons_in_order_with_changes_examples_and_sources(book, made_up):
    assert book("# Home\n\n[a](docs/guide.md#--step--more) [b](weicc/compiler)\n") == 0
    site = made_up / "build/book"
    page, order = site / "index.html", []
    while link := re.search(r'rel="next" title="(.*?)" href="(.*?)"', page.read_text("utf-8")):
        page = (page.parent / link[2]).resolve()
        order.append(link[1])
    assert order == [
        *("A course", "Small", "1. One", "2. Two", "3. A pause"),
        *("Large", "4. Files", "100. Last", "A. Extra", "Guide"),
    ]
    lesson = (site / "steps/02-two/README.html").read_text("utf-8")
    [added] = re.findall(r'<ins data-line="5">(.*)', lesson)
    assert re.sub("<.*?>", "", added).replace("&quot;", '"') == '    "2": 2,'
    assert 'href="explained.html"' in lesson
    assert "mov eax, 2" in (site / "steps/02-two/explained.html").read_text("utf-8")
    assert 'href="side.py.html"' in (site / "steps/03-pause/README.html").read_text("utf-8")
    assert "value_of" in (site / "weicc/compiler/words.py.html").read_text("utf-8")


@pytest.mark.parametrize(
    "link", ["[a](docs/lost.md)", "[a](docs/guide.md#lost)", '<a href="lost.html">a</a>']
)
def test_a_broken_link_fails_the_build(book, capsys, link):
    assert book(f"# Home\n\n{link}\n") == 1
    assert "lost" in capsys.readouterr().err


def test_the_book_overwrites_nothing(book, made_up, capsys):
    from book import main

    assert main([str(made_up / "steps")]) == 1
    assert "not an empty folder" in capsys.readouterr().err
