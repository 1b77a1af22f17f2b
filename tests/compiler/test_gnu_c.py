"""GNU C where it meets gcc: calls in both directions, and the predefined macros."""

import subprocess

from weicc.compiler.options import Options
from weicc.compiler.pipeline import compile_source
from weicc.compiler.preprocessor.gnu_macros import unchanging_macros
from weicc.compiler.source import Source

PROTOTYPE = "__int128 NAME(long a, __int128 b, long c, long d, __int128 e, long f, ...)"
CALLEE = f"""{PROTOTYPE} {{
    __builtin_va_list list;
    __builtin_va_start(list, f);
    return (a + b) * c - d + e / f + __builtin_va_arg(list, __int128);
}}"""
CALL = "NAME(1, (__int128)2 << 70, 3, 4, (__int128)-5 << 90, 6, (__int128)7 << 100)"


def run(gcc, tmp_path, ours="", theirs=""):
    (tmp_path / "ours.s").write_text(compile_source(Source("ours.c", ours), Options()))
    (tmp_path / "theirs.c").write_text(theirs)
    subprocess.run([gcc, "ours.s", "theirs.c", "-o", "program"], cwd=tmp_path, check=True)
    return subprocess.run([tmp_path / "program"], capture_output=True, check=True).stdout


def test_int128_travels_as_gcc_passes_it(gcc, tmp_path):
    def side(own, other):
        calls = f"{PROTOTYPE}; __int128 call_{other}(void) {{ return {CALL}; }}"
        return CALLEE.replace("NAME", own) + calls.replace("NAME", other)

    main = f"""__int128 call_theirs(void);
    int main(void) {{
        __int128 wanted = {CALL.replace("NAME", "theirs")};
        __builtin_printf("%d %d", call_ours() == wanted, call_theirs() == wanted);
    }}"""
    assert run(gcc, tmp_path, side("ours", "theirs"), side("theirs", "ours") + main) == b"1 1"


def test_predefined_limits_and_types_are_gccs(gcc, tmp_path):
    theirs = subprocess.run([gcc, "-dM", "-E", "-xc", "-"], input=b"", capture_output=True).stdout
    lines = []
    for name in unchanging_macros():
        if f" {name} ".encode() not in theirs or "GNUC" in name or "PREFIX" in name:
            continue
        value = f"({name})-1" if name.endswith("TYPE__") else name
        if name != "__VERSION__":
            shown = f"(long double){value}, sizeof({value})"
            lines.append(f'__builtin_printf("{name} %La %zu\\n", {shown});')
    assert len(lines) > 100
    program = f"int main(void) {{ {''.join(lines)} }}"
    assert run(gcc, tmp_path, ours=program) == run(gcc, tmp_path, theirs=program)
