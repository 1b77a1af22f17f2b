import pytest

from weicc.cli.explain import explanation_from_arguments


@pytest.fixture
def explain(tmp_path, monkeypatch):
    """Explains C text as the file `name`, in a folder of its own."""
    monkeypatch.chdir(tmp_path)

    def explain(text, *options, name="program.c"):
        (tmp_path / name).write_bytes(text.encode("utf-8", "surrogateescape"))
        return explanation_from_arguments([name, *options])

    return explain
