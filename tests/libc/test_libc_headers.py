"""The headers against glibc's and against the library, and the library's use of names."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from weicc.libc.library import INCLUDE_FOLDER, list_members, make_index, read_member

INCLUDE = Path(INCLUDE_FOLDER)
REFUSED = {"complex.h", "threads.h"}
PUBLIC = [*INCLUDE.glob("*.h"), *INCLUDE.glob("sys/*.h")]
HEADERS = sorted({path.relative_to(INCLUDE).as_posix() for path in PUBLIC} - REFUSED)
ISO_HEADERS = """assert.h ctype.h errno.h fenv.h inttypes.h locale.h math.h setjmp.h signal.h
    stdio.h stdlib.h string.h time.h uchar.h wchar.h wctype.h""".split()
OURS = ["-nostdinc", "-isystem", INCLUDE_FOLDER]
PROTOTYPE = re.compile(r"(?m)^(?!typedef)\w[^(\n]*[ *](\w+)\(.*\);$")
DEFINED_NAME = r"(?m)(?:^#define |^(?:typedef|extern|}).*[ *](?=\w+[;\[]))(\w+)"

# The types that programs look inside, or keep in variables of their own.
LAYOUTS = {
    "struct tm": "tm_sec tm_year tm_isdst tm_gmtoff tm_zone",
    "struct timespec": "tv_nsec",
    "struct timeval": "tv_usec",
    "struct stat": "st_ino st_nlink st_mode st_uid st_gid st_rdev st_size st_blocks st_mtime",
    "struct dirent": "d_reclen d_type d_name",
    "struct sigaction": "sa_handler sa_sigaction sa_mask sa_flags",
    "siginfo_t": "si_code si_pid si_uid si_status si_addr",
    "struct lconv": "negative_sign frac_digits int_n_sign_posn",
    "struct flock": "l_whence l_start l_len l_pid",
    "struct rusage": "ru_stime ru_maxrss ru_nivcsw",
    "struct option": "has_arg flag val",
    **dict.fromkeys(["jmp_buf", "sigset_t", "fpos_t", "mbstate_t", "max_align_t", "ldiv_t"], ""),
}


def including(headers):
    return "".join(f"#include <{name}>\n" for name in headers if name != "tgmath.h")


def compiled(gcc, text, *options):
    command = [gcc, "-w", "-xc", "-", *options]
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def functions_in(text):
    return set(PROTOTYPE.findall(text))


def text_of(headers):
    return "".join((INCLUDE / name).read_text(encoding="utf-8") for name in headers)


def test_every_declared_name_is_defined():
    text = text_of(HEADERS)
    variables = set(re.findall(r"(?m)^extern .*[ *](\w+)(?:\[\d*\])?;", text))
    assert {"printf", "longjmp", "optind"} <= functions_in(text) | variables
    assert (functions_in(text) | variables) - set(make_index(list_members())) == set()


@pytest.mark.parametrize("dialect", ["-std=c89", "-std=c99", "-std=c17", "-std=gnu17"])
def test_weicc_accepts_all_the_headers_together(dialect, tmp_path):
    source = tmp_path / "all.c"
    source.write_text(including(HEADERS + HEADERS) + "int main(void) { return 0; }\n")
    command = [sys.executable, "-m", "weicc", dialect, "-pedantic-errors", "-S", source, "-o", "-"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_prototypes_agree_with_glibcs(gcc):
    """Ours are repeated after its headers, where any difference is an error."""
    checked = set()
    for features in ("-D_DEFAULT_SOURCE", "-D_GNU_SOURCE"):
        text = compiled(gcc, including(HEADERS), "-E", "-P", features, *OURS)
        lines = {match[0] for match in PROTOTYPE.finditer(text)} - checked
        checked |= lines
        macro_proof = [re.sub(r"(\w+)\(", r"(\1)(", line, count=1) for line in sorted(lines)]
        compiled(gcc, including(HEADERS) + "\n".join(macro_proof), "-fsyntax-only", features)
    assert len(checked) > 400


def test_constants_and_layouts_agree_with_glibcs(gcc, tmp_path):
    text = text_of(HEADERS)
    constants = re.findall(r"(?m)^#define (?!__|FLT_ROUNDS)(\w+) \(?-?\d", text)
    constants += [f"sizeof({type_})" for type_ in LAYOUTS]
    constants += [f"offsetof({t}, {name})" for t in LAYOUTS for name in LAYOUTS[t].split()]
    lines = [
        f'printf("{name} %La %zu\\n", (long double){name}, sizeof({name}));' for name in constants
    ]
    lines += [f'puts("{name} " {name});' for name in re.findall(r'#define (\w+) "', text)]
    for name in sorted(set(re.findall(r"(?m)^typedef [\w ]+ (\w+_t);", text)) - {"mbstate_t"}):
        lines.append(f'printf("{name} %zu %d\\n", sizeof({name}), ({name})-1 < 0);')
    program = including(HEADERS) + "int main(void) {\n" + "\n".join(lines) + "\n}\n"
    outputs = []
    for options in (OURS, []):
        compiled(gcc, program, "-D_GNU_SOURCE", "-o", tmp_path / "show", *options)
        outputs.append(subprocess.check_output(tmp_path / "show").splitlines())
    assert len(outputs[0]) > 600
    assert outputs[0] == outputs[1]


@pytest.mark.parametrize("dialect", ["-std=c17", "-std=gnu17"])
def test_iso_headers_take_no_name_that_glibcs_leave_free(gcc, dialect):
    extra = {}
    for header in ISO_HEADERS:
        command = [gcc, including([header]), "-E", "-P", "-dD", dialect]
        ours, theirs = compiled(*command, *OURS), compiled(*command)
        names = functions_in(ours) | set(re.findall(DEFINED_NAME, ours))
        extra[header] = {name for name in names if name[0] != "_"} - set(re.findall(r"\w+", theirs))
    assert {header: found for header, found in extra.items() if found} == {}


def test_the_library_calls_only_iso_functions_and_reserved_names(gcc):
    """Any other name may mean something else in the program that it is linked with."""
    iso = functions_in(compiled(gcc, including(ISO_HEADERS), "-E", "-P", "-std=c17", *OURS))
    others = {name for name in functions_in(text_of(HEADERS)) - iso if not name.startswith("_")}
    assert "read" in others
    calls = {}
    for member in list_members():
        code = re.sub(r'//.*|"(?:\\.|[^"\\\n])*"', "", read_member(member))
        bodies = re.sub(r"(?m)^\w[^{\n]*", "", code)
        if member.endswith(".c") and (found := others & set(re.findall(r"(\w+)\(", bodies))):
            calls[member] = found
    assert calls == {}
