"""Files as people really save them."""

import pytest
from front_end import compiled, refusal

from weicc.compiler import pipeline
from weicc.compiler.__main__ import main
from weicc.compiler.errors import InternalError
from weicc.compiler.source import Source

CLEAN = b"#define TWO \\\n    2\nint main(void) { // two\n    return TWO + __LINE__;\n}\n"


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace(b"\n", b"\r\n"),
        CLEAN.replace(b"\n", b"\r"),
        b"\xef\xbb\xbf" + CLEAN,
        CLEAN.replace(b"two", b"caf\xe9"),
        CLEAN.replace(b"\\\n", b"\\  \n"),
        CLEAN.rstrip(),
        CLEAN + b"// the end \\",
        CLEAN + b"\f\n",
    ],
)
def test_same_result_as_a_clean_file(data):
    assert compiled(Source.decode("t.c", data)) == compiled(Source.decode("t.c", CLEAN))


def test_latin_1_bytes_reach_a_string_unchanged():
    assert compiled(Source.decode("t.c", b'char s[] = "\xe9";')) == compiled(r'char s[] = "\351";')


def test_a_path_with_spaces_and_accents(tmp_path):
    folder = tmp_path / "mes données"
    folder.mkdir()
    (folder / "été 1.h").write_text("int found;")
    (folder / "a b.c").write_text('#include "été 1.h"', encoding="utf-8")
    assert "int found;" in compiled(Source.read(str(folder / "a b.c")), "-E")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("int x;".encode("utf-16"), "UTF-16"),
        ("int x;".encode("utf-16-be"), "UTF-16"),
        ("char *s = \u201chi\u201d;".encode(), "straight quotes"),
        ("int\u00a0x;".encode(), "NO-BREAK SPACE"),
        (b"int caf\xe9;", "0xe9, which is not UTF-8"),
        (b"int x; /* open", "no closing */"),
        (b'char *s = "open;\n', "not closed on its line"),
    ],
)
def test_the_message_names_the_cause(data, cause):
    assert cause in str(refusal(Source.decode("t.c", data)))


def test_control_characters_do_not_reach_the_terminal():
    assert "\x1b" not in str(refusal("#error \x1b[2J"))


def test_an_internal_error_says_where(monkeypatch):
    def broken_parser(tokens, report):
        token = tokens[4]
        raise KeyError(token.text)

    monkeypatch.setattr(pipeline, "parse", broken_parser)
    with pytest.raises(InternalError) as caught:
        compiled("int x;\nint y = 2;")
    message = str(caught.value)
    assert message.startswith("t.c:2:5: internal error")
    assert "tokens around it: int x ; int y = 2 ;" in message
    assert "Traceback" in message and "broken_parser" in message


def test_the_compiler_alone_prints_only_the_report_of_an_internal_error(monkeypatch, capsys):
    monkeypatch.setattr(pipeline, "parse", lambda tokens, report: 1 / 0)
    assert main(["1+2"]) == 70
    report = capsys.readouterr().err
    assert report.startswith("<one-liner>:1:") and report.count("Traceback") == 1
