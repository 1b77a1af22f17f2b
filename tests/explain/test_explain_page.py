"""The page in a real browser: Chromium from PATH, driven by Playwright."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from common import do_without

from weicc.cli.driver import executable_from_arguments
from weicc.explain.page import render_page

FACTORIAL = (Path(__file__).parents[2] / "examples" / "factorial.c").read_text()
POINTS = """\
#define SQUARE(x) ((x) * (x))
struct point { int x, y; };
void move(struct point *p, int by) { p->x += by; }
int power(int n) { return n ? 3 * power(n - 1) : 1; }
int main(void) {
    struct point p = {3, -4};
    move(&p, power(2));
    return SQUARE(p.y) - p.x;
}
"""


@pytest.fixture(scope="module")
def tab():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        do_without("needs chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser.new_page(viewport={"width": 1440, "height": 860})
        browser.close()


@pytest.fixture
def show(tab, explain, tmp_path):
    """Opens a program's page. The test fails if the page errs, or asks for any other file."""
    trouble = []
    listeners = {
        "pageerror": lambda error: trouble.append(error.stack),
        "console": lambda message: trouble.append(message.text),
        "request": lambda request: request.is_navigation_request() or trouble.append(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def show(text, *options, view="", **name):
        path = tmp_path / "page.html"
        path.write_text(render_page(explain(text, *options, **name)), "utf-8")
        tab.goto(f"{path.as_uri()}#{view}")
        return tab

    yield show
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not trouble


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def lit(page):
    return {
        "source": "".join(texts(page, "#source .lit")),
        "tokens": texts(page, "#tokens .lit"),
        "tree": texts(page, "#tree .lit text:first-of-type"),
        "ir": texts(page, "#graph .ir.lit"),
        "bars": texts(page, "#graph .bar.lit"),
        "assembly": texts(page, "#assembly .lit .text"),
    }


def frames(page):
    """Each frame's title, and its rows' names and values."""
    return page.evaluate("""() => {
        const found = [];
        for (const each of document.querySelectorAll("#stack svg > g")) {
            const text = (selector) => each.querySelector(selector).textContent;
            if (each.matches(".title")) found.push([text("text"), {}]);
            else found.at(-1)[1][text(".name")] = text(".value");
        }
        return found;
    }""")


def test_pointing_at_any_stage_lights_the_others(show):
    page = show("int f(int a, int b) { return a / 2 + (a ^ b); }")
    whole = {
        "source": "(a ^ b)",
        "tokens": ["(", "a", "^", "b", ")"],
        "tree": ["Binary ^", "Name a", "Name b"],
    }
    page.locator("#source .punctuator", has_text="^").hover()
    code = {stage: lit(page)[stage] for stage in ("ir", "bars", "assembly")}
    assert lit(page) == whole | code
    (instruction,), (bar,) = code["ir"], code["bars"]
    assert instruction == f"{bar} = xor i32 %a, %b"
    assert [text.split()[0] for text in code["assembly"]] in (["xor"], ["mov", "xor"])

    just_the_operation = whole | code | {"tree": ["Binary ^"]}
    for selector, text, expected in [
        ("#tokens .token", "^", whole | code),
        ("#tree .node", "Binary ^", whole | code),
        ("#graph .ir", "xor", just_the_operation),
        ("#assembly .line", "xor", just_the_operation),
    ]:
        page.locator("#source .number").hover()
        assert lit(page)["source"] == "2"
        page.locator(selector, has_text=text).last.hover()
        assert lit(page) == expected

    page.locator("#graph .bar", has_text="%b").hover()
    assert (lit(page)["source"], lit(page)["ir"]) == ("int b", [instruction])


def test_a_click_holds_and_the_keyboard_points(show):
    page = show(POINTS)
    page.locator("#macros .macro").click()
    page.locator("#source .keyword").first.hover()
    assert lit(page)["source"] == "SQUARE(p.y)"
    assert "".join(lit(page)["tokens"]) == "((p.y)*(p.y))"
    assert "SQUARE(p.y) → ((p.y) * (p.y))" in page.inner_text("#macros")

    page.keyboard.press("Escape")
    page.locator("#tree .body").focus()
    page.keyboard.press("ArrowUp")
    assert lit(page)["source"] == "SQUARE(p.y) - p.x"
    for key in ("ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    assert lit(page)["source"] == "p.x"
    assert "Member x" in page.inner_text("#trail")


def test_the_replay_agrees_with_gdb_forwards_and_backwards(show, gcc, tmp_path):
    if not shutil.which("gdb"):
        do_without("needs gdb")
    page = show(POINTS, view="run")
    count = int(page.get_attribute("#time", "max"))
    (tmp_path / "native").write_bytes(executable_from_arguments(["program.c"]))
    (tmp_path / "native").chmod(0o755)
    names = ["rip", "rax", "rbx", "rcx", "rdx", "rsi", "rdi", "eflags"]
    report = f'printf "@{" %ld" * len(names)}\\n", {", ".join(f"${name}" for name in names)}'
    commands = ["break *main", "run", *[report, "stepi"] * count]
    gdb = ["gdb", "-nx", "-batch", *(f"--eval-command={each}" for each in commands), "native"]
    lines = re.findall(r"^@ (.*)", subprocess.check_output(gdb, text=True), re.MULTILINE)
    native = [dict(zip(names, map(int, line.split()), strict=True)) for line in lines]

    walk = """([button, count]) => Array.from({ length: count }, () => {
        const text = (selector) => document.querySelector(selector)?.textContent;
        const state = { rip: text("#assembly .next .address"), ran: text("#assembly .ran .text") };
        for (const row of document.querySelectorAll("[data-register]")) {
            state[row.dataset.register] = [row.lastChild.textContent, row.matches(".changed")];
        }
        document.getElementById(button).click();
        return state;
    })"""
    forwards = page.evaluate(walk, ["step", count])
    assert page.inner_text("#happened") == "The program exited with code 4."
    assert page.evaluate(walk, ["step-back", count + 1])[:0:-1] == forwards

    compared = 0
    for before, real, shown in zip(native, native[1:], forwards[1:], strict=False):
        assert int(shown["rip"], 16) == real["rip"]
        for name in names[1:-1]:
            value, is_marked = shown[name]
            if real[name] != before[name] and real[name] < 1 << 32:  # The stacks lie apart.
                assert (int(value.split()[0], 0), is_marked) == (real[name], True)
                compared += 1
        if re.match(r"(cmp|test|add|sub) e", shown["ran"]):
            for flag, bit in {"CF": 0, "PF": 2, "ZF": 6, "SF": 7, "OF": 11}.items():
                assert int(shown[flag][0]) == real["eflags"] >> bit & 1
    assert compared > 12


def test_stepping_by_line_shows_frames_and_output(show):
    page = show(FACTORIAL)
    page.get_by_role("button", name="How it runs").click()
    visited = []
    for _ in range(6):
        visited.append(page.inner_text("#source .next .gutter"))
        page.keyboard.press("Shift+ArrowRight")
    assert visited == ["9", "10", "3", "4", "6", "3"]
    page.keyboard.press("Shift+ArrowLeft")
    assert page.inner_text("#source .next .gutter") == "3"

    page.locator("#source .line", has_text="return 1;").click()
    main, *calls = frames(page)
    assert [(title, rows["n"]) for title, rows in calls] == [
        (f"factorial(n={n})", str(n)) for n in (4, 3, 2, 1)
    ]
    assert calls[0][1]["return address"] == "to main, line 10"
    assert page.inner_text("#output .body") == "Nothing yet."
    page.locator("#source .line", has_text="return 0;").click()
    assert (len(frames(page)), page.inner_text("#output .body").strip()) == (1, "4! = 24")
    page.keyboard.press("ArrowLeft")
    assert page.inner_text("#output .body") == "Nothing yet."


def test_a_crash_is_shown_where_it_happens(show):
    page = show("int get(int *p) {\n    return *p;\n}\nint main(void) { return get(0); }\n")
    assert "read through a null pointer" in page.inner_text("#notices")
    page.get_by_role("button", name="Go there").click()
    assert page.inner_text("#source .failed .text").strip() == "return *p;"
    assert frames(page)[-1][1]["p"] == "NULL"
    assert "called from main (program.c:4)" in page.inner_text("#stack")


def test_a_long_run_is_cut_and_the_page_says_so(show):
    text = "int main(void) { int n = 0; while (n < 1000) n++; return n % 256; }"
    page = show(text, "--instructions", "50", view="run")
    assert "cut after 50 instructions" in page.inner_text("#notices")
    assert f"exited with code {1000 % 256}" in page.inner_text("#notices")


def test_an_error_is_shown_in_place_with_the_stages_that_worked(show):
    page = show("int one(void) { return 1; }\nint main(void) {\n    return won();\n}\n")
    assert texts(page, "#source .blamed") == ["won"]
    assert "'won' is not declared" in page.inner_text("#source .line:has(.blamed) + .error")
    assert texts(page, "h2:visible") == ["Source", "Tokens", "Tree"]
    assert "Function one" in page.text_content("#tree svg")


def test_each_pass_shows_what_it_changed(show):
    page = show("int f(int a) { int b = 6; return a + b * 7; }", "-O1", view="passes")
    page.get_by_role("button", name="constants").first.click()
    assert any("mul" in text for text in texts(page, "#pass .removed"))
    assert any("%a, 42" in text for text in texts(page, "#pass .added"))
    page.locator("#pass .removed", has_text="mul").hover()
    assert lit(page)["source"] == "b * 7"


def test_html_in_source_output_and_names_stays_text(show):
    markup = "</script><img src=x onerror=alert(1)><!--</text></svg><b id='planted'>&amp;$script"
    name = "<b id='planted'>&amp;.c" if os.name == "posix" else "&amp;.c"
    text = f"""#include <stdio.h>
#define TEXT "{markup}"
int main(void) {{ char s[] = "<i id='planted'>"; puts(TEXT); return *(int *)0 + *s; }} // \udcff
"""
    page = show(text, name=name)
    assert markup in page.inner_text("#source") and markup in page.inner_text("#macros")
    assert (page.inner_text("#title"), page.title().split(" ·")[0]) == (name, name)
    page.locator("#source .name", has_text="puts").hover()
    page.locator("#source .name", has_text="TEXT").last.hover()
    assert any("</script>" in each for each in texts(page, "#tree .node"))
    page.get_by_role("button", name="Go there").click()
    assert page.inner_text("#output .body").strip() == markup
    assert frames(page)[0][1]["s"] == "\"<i id='planted'>\""
    assert name in page.inner_text("#stack")
    assert page.locator("#planted, img").count() == 0


def test_a_large_program_draws_only_what_is_in_view(show):
    body = "".join(f"    total = total * 3 + {number};\n" for number in range(1000, 1400))
    page = show(f"int main(void) {{\n    int total = 0;\n{body}}}\n")
    page.locator("#source .number", has_text="1399").hover()
    assert lit(page)["tree"] == ["Number 1399"]
    assert "1399" in lit(page)["ir"][0] and "1399" in lit(page)["assembly"][-1]
    assert page.locator("svg g").count() < 1000


def test_a_narrow_window_needs_no_scrolling_sideways(show):
    page = show(POINTS, "-O2")
    page.set_viewport_size({"width": 360, "height": 700})
    try:
        for button in page.locator("nav button").all():
            button.click()
            assert page.evaluate("document.documentElement.scrollWidth") == 360
    finally:
        page.set_viewport_size({"width": 1440, "height": 860})
