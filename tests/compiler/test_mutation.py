"""Valid programs from C's corners run right, and damaging them never breaks the compiler."""

import random
import subprocess

import pytest
from front_end import cases_in, compiled

from weicc.compiler.errors import CompileError
from weicc.compiler.lexer import TOKEN

PROGRAMS = cases_in("corner_cases.txt")
MUTANTS_PER_PROGRAM = 100


def tokens_of(text):
    return [match[2] for match in TOKEN.finditer(text)]


VOCABULARY = [token for text in PROGRAMS.values() for token in tokens_of(text)]


def mutant(text, chance):
    tokens = tokens_of(text)
    at = chance.randrange(len(tokens))
    # Swapping a word for a word often leaves a program that gets past the parser.
    similar = [token for token in tokens if token.isalnum() == tokens[at].isalnum()]
    match chance.randrange(5):
        case 0:
            del tokens[at : at + chance.choice([1, 2, 3, len(tokens)])]
        case 1:
            tokens.insert(at, chance.choice(VOCABULARY))
        case 2:
            tokens[at] = chance.choice(VOCABULARY)
        case _:
            tokens[at] = chance.choice(similar)
    return " ".join(tokens)


@pytest.mark.parametrize("title", PROGRAMS)
def test_the_program_exits_with_zero(title, gcc, tmp_path):
    (tmp_path / "t.s").write_text(compiled(PROGRAMS[title]), encoding="utf-8")
    subprocess.run([gcc, "t.s", "-o", "t"], cwd=tmp_path, check=True)
    assert subprocess.run([tmp_path / "t"], timeout=10, check=False).returncode == 0


@pytest.mark.parametrize("title", PROGRAMS)
def test_a_mutant_is_compiled_or_refused(title):
    chance = random.Random(title)
    refused = 0
    for _ in range(MUTANTS_PER_PROGRAM):
        try:
            compiled(mutant(PROGRAMS[title], chance), "-w", chance.choice(["-fpermissive", "-O0"]))
        except CompileError as error:
            assert ": error: " in str(error)
            refused += 1
    assert refused > 0
