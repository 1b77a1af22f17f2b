"""--system: the host's headers, libraries and linker, and the build tools that drive a cc."""

import os
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

import weicc as package

pytestmark = pytest.mark.usefixtures("gcc")

HELLO = '#include <stdio.h>\nint main(void) { printf("%d\\n", 6 * 7); }\n'


@pytest.fixture
def sh(weicc, tmp_path):
    """Runs a command in the test's folder, with `weicc` on PATH and as $CC."""
    script = tmp_path / "bin" / "weicc"
    script.parent.mkdir()
    script.write_text(f'#!/bin/sh\nexec {shlex.join(weicc.command)} "$@"\n')
    script.chmod(0o755)
    path = f"{script.parent}:{os.environ['PATH']}"
    weicc.environment |= {"PATH": path, "CC": "weicc --system", "HOME": str(tmp_path)}

    def run(command):
        result = subprocess.run(
            ["sh", "-ec", command],
            cwd=weicc.folder,
            env=weicc.environment,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run


@pytest.mark.parametrize("options", ["", "-no-pie", "-static", "-static-pie -fPIE", "-s -ansi"])
def test_kinds_of_executable(weicc, sh, options):
    weicc.write("hello.c", HELLO.replace("}", "return 0; }"))
    assert sh(f"$CC {options} hello.c && ./a.out") == "42\n"


def test_musl(weicc, sh, need):
    need("musl-gcc")
    weicc.write("hello.c", HELLO + "#ifdef __GLIBC__\n#error\n#endif\n")
    assert sh("weicc --system=musl-gcc hello.c && ./a.out") == "42\n"
    assert b"ld-musl" in weicc.read("a.out")


@pytest.mark.parametrize("compiler", ["gcc", "musl-gcc"])
def test_running_static_programs_that_gcc_built(weicc, sh, compiler, need):
    need(compiler)
    weicc.write(
        "a.c",
        """#include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        static _Thread_local int calls;
        static int order(const void *a, const void *b) {
            calls++;
            return strcmp(*(char **)a, *(char **)b);
        }
        int main(int count, char **words) {
            qsort(words + 1, count - 1, sizeof *words, order);
            char *big = memset(malloc(1 << 22), 'x', 1 << 22);
            FILE *file = fopen("out", "w+");
            fprintf(file, "%s %s %.9f %d", words[1], words[2], pow(count, 0.3), calls > 0);
            rewind(file);
            puts(fgets(big, 99, file));
        }""",
    )
    expected = sh(f"{compiler} -O2 -static a.c -lm && ./a.out pear fig")
    assert sh("weicc run a.out -- pear fig") == expected
    assert sh(f"weicc run --system={compiler} a.c -lm -- pear fig") == expected


def test_the_host_compiles_nothing(weicc, sh):
    weicc.write("hello.c", HELLO)
    weicc.write("spy", '#!/bin/sh\necho "$@" >> log\nexec gcc "$@"\n').chmod(0o755)
    assert sh("weicc --system=./spy hello.c && ./a.out") == "42\n"
    assert b"hello.c" not in weicc.read("log")
    assert b"/gcc/" not in weicc.ok("--system", "-M", "hello.c")


def test_a_host_whose_cc_is_weicc_or_for_another_machine(weicc, sh):
    weicc.write("again", '#!/bin/sh\nexec weicc --system=./again "$@"\n').chmod(0o755)
    assert "weicc itself" in weicc.error("--system=./again", "1")
    weicc.write("arm", "#!/bin/sh\ngcc \"$@\" 2>&1 | sed 's/^Target.*/Target: arm/' >&2\n").chmod(
        0o755
    )
    assert "is for arm" in weicc.error("--system=./arm", "1")


def test_a_failed_link(weicc):
    weicc.write("a.c", "int absent(void); int main(void) { return absent(); }")
    assert "absent" in weicc.error("--system", "a.c")
    assert "overwrite" in weicc.error("--system", "a.c", "-o", "a.c")


@pytest.mark.parametrize("dialect", ["-std=c11", "-D_GNU_SOURCE -O2"])
def test_the_hosts_headers(weicc, sh, dialect):
    headers = """assert ctype errno fenv float inttypes iso646 limits locale math setjmp signal
        stdalign stdarg stdatomic stdbool stddef stdint stdlib stdnoreturn string tgmath threads
        time uchar wchar wctype dirent dlfcn fcntl glob netdb poll pthread regex sched spawn unistd
        arpa/inet sys/epoll sys/ioctl sys/mman sys/param sys/socket sys/stat sys/wait""".split()
    # stdio.h asks stddef.h and stdarg.h for a few names only.
    clean = "#include <stdio.h>\n#if defined offsetof || defined va_arg\n#error\n#endif\n"
    weicc.write(
        "a.c",
        clean
        + "".join(f"#include <{name}.h>\n" for name in headers)
        + """int main(void) {
            printf("%d %lld %d %d %zu %zu %zu\\n", INT_MAX, LLONG_MIN, MB_LEN_MAX, PATH_MAX,
                sizeof(struct epoll_event), sizeof(max_align_t), sizeof(sqrt(1.f)));
        }""",
    )
    assert sh(f"$CC -Werror {dialect} a.c; ./a.out") == sh(f"gcc {dialect} a.c; ./a.out")


LIBRARY = """
_Thread_local int counter = 100;
static _Thread_local char large[1 << 16];  /* too large for the room kept for late libraries */
int setting = 1, si = 2;
int hook(void) { return 1; }
__attribute__((visibility("hidden"))) int secret(void) { return 5; }
int report(void) { return setting * 100 + hook() * 10 + si; }
double bump(int by, double kept) { counter += by; large[by]++; return counter + large[by] + kept; }
"""
LOADER = """#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
static double (*bump)(int, double);
static atomic_long total;
static void *work(void *by) {
    for (int i = 0; i < 100000; i++) total++;
    bump((long)by, 0);
    total += (long)bump((long)by, 1000000.);
    return 0;
}
int main(void) {
    void *library = dlopen("./libx.so", RTLD_NOW);
    bump = (double (*)(int, double))dlsym(library, "bump");
    pthread_t threads[4];
    for (long i = 0; i < 4; i++) pthread_create(&threads[i], 0, work, (void *)(i + 1));
    for (int i = 0; i < 4; i++) pthread_join(threads[i], 0);
    int *counter = dlsym(library, "counter");
    printf("%ld %d %d\\n", (long)total, *counter, !dlsym(library, "secret"));
}
"""
USER = """#include <stdio.h>
extern _Thread_local int counter;
extern int setting, si;
int report(void);
double bump(int, double);
int hook(void) { return 7; }
int main(void) { setting = 3; si = 4; counter = 5; printf("%d %g\\n", report(), bump(1, .5)); }
"""


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_shared_libraries(weicc, sh, level):
    for name, text in {"x.c": LIBRARY, "loader.c": LOADER, "user.c": USER}.items():
        weicc.write(name, text)
    sh(f"$CC {level} -fPIC -c x.c; $CC -shared -Wl,-soname,libx.so x.o -o libx.so")
    assert sh(f"$CC {level} -pthread loader.c -ldl; ./a.out") == "4400428 100 1\n"
    for linking in ("-L. -lx -Wl,-rpath,.", "-fPIC libx.so -Xlinker -rpath -Xlinker ."):
        assert sh(f"$CC {level} user.c {linking}; ./a.out") == "374 7.5\n"


def test_visibility(weicc, sh):
    weicc.write(
        "x.c",
        """#include <stdio.h>
        int hidden_data = 1, hidden_function(void);
        int hidden_function(void) { return fputs("", stdout); }
        __attribute__((visibility("default"))) int by_attribute;
        #pragma GCC visibility push(default)
        int by_pragma(void);
        #pragma GCC visibility pop
        int by_pragma(void) { return hidden_data; }
        int hidden_again;""",
    )
    listing = "-fvisibility=hidden -fPIC -shared x.c; nm -Dj --defined-only a.out"
    assert sh(f"$CC {listing}") == sh(f"gcc {listing}") == "by_attribute\nby_pragma\n"


@pytest.fixture
def project(weicc):
    weicc.write("value.h", "#define VALUE 1\n")
    weicc.write("part.c", '#include "value.h"\nint part(void) { return VALUE; }\n')
    weicc.write("main.c", "int part(void);\n" + HELLO.replace("6 * 7", "part()"))
    weicc.write(
        "Makefile",
        "CFLAGS = -O2 -MMD -MP\nmain: main.o part.o\n-include main.d part.d\n",
    )
    return weicc


def change_the_header(project):
    """Everything else is made older, since a test is quicker than some file systems' clocks."""
    for path in project.folder.glob("*"):
        os.utime(path, (time.time() - 60,) * 2)
    project.write("value.h", "#define VALUE 2\n")


def test_make(project, sh, need):
    need("make")
    assert sh("make -sj3; ./main") == "1\n"
    change_the_header(project)
    log = sh("make -j3; ./main")
    assert "part.c" in log and "main.c" not in log and log.endswith("\n2\n")


def test_autoconf(project, sh, need):
    need("autoconf")
    project.write(
        "configure.ac",
        """AC_INIT([p], [1])
        AC_PROG_CC
        AC_CHECK_HEADERS([sys/mman.h absent.h])
        AC_CHECK_FUNCS([strdup absent])
        AC_CHECK_LIB([m], [cos])
        AC_CHECK_SIZEOF([long double])
        AC_CONFIG_FILES([found])
        AC_OUTPUT""".replace("        ", ""),
    )
    project.write("found.in", "@DEFS@ @LIBS@ @CFLAGS@")
    assert sh("autoconf; ./configure -q; cat found") == sh("./configure -q CC=gcc; cat found")


def test_cmake_with_ninja(project, sh, need):
    need("cmake", "ninja")
    project.write(
        "CMakeLists.txt",
        """cmake_minimum_required(VERSION 3.13)
        project(p C)
        find_package(Threads REQUIRED)
        find_library(MATH m REQUIRED)
        add_library(part SHARED part.c)
        add_executable(main main.c)
        set_property(TARGET main PROPERTY C_STANDARD 11)
        target_link_libraries(main part Threads::Threads ${MATH})""",
    )
    sh("cmake -G Ninja -B build -DCMAKE_BUILD_TYPE=Release; ninja -C build")
    assert sh("build/main") == "1\n"
    project.write("value.h", "#define VALUE 2\n")
    log = sh("ninja -C build; build/main")
    assert "part.c" in log and "main.c" not in log and log.endswith("\n2\n")


def test_ccache(project, sh, need):
    need("ccache", "make")
    project.environment |= {"CC": "ccache weicc --system", "CCACHE_DIR": str(project.folder / "c")}
    for path in project.folder.glob("*"):  # ccache does not trust a file that has just changed
        os.utime(path, (time.time() - 60,) * 2)
    assert sh("make -s; rm *.o *.d main; make -s; ./main") == "1\n"
    assert "direct_cache_hit\t2\n" in sh("ccache --print-stats")
    change_the_header(project)
    assert sh("make -s; ./main") == "2\n"


@pytest.fixture
def public_weicc(need):
    """A copy that any user can run. If root starts distccd, it becomes a user without rights."""
    python = "/usr/bin/python3" if os.getuid() == 0 else sys.executable
    need(python)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(Path(package.__file__).parent, folder / "package" / "weicc")
        script = f'#!/bin/sh\nPYTHONPATH={folder}/package exec {python} -m weicc "$@"\n'
        (folder / "weicc").write_text(script)
        (folder / "commands").write_text(f"{folder}/weicc\n")  # all that the server may run
        subprocess.run(["chmod", "-R", "a+rx", folder], check=True)
        yield folder


def test_distcc(project, sh, public_weicc, need):
    need("distcc", "distccd", "make")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    loopback = f"--listen 127.0.0.1 --allow 127.0.0.1 --port {port}"
    with subprocess.Popen(
        f"distccd --daemon --no-detach --log-stderr --log-level info -j2 {loopback}".split(),
        env={"PATH": os.environ["PATH"], "DISTCC_CMDLIST": str(public_weicc / "commands")},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,  # when it ends, it signals its whole process group
    ) as server:
        try:
            assert any("listening on" in line for line in server.stderr)
            project.environment |= {"DISTCC_HOSTS": f"127.0.0.1:{port}", "DISTCC_FALLBACK": "0"}
            assert sh("make -sj2 CC='distcc weicc --system'; ./main") == "1\n"
            finished = (line for line in server.stderr if "job_summary" in line)
            assert "COMPILE_OK" in next(finished) and "COMPILE_OK" in next(finished)
        finally:
            os.killpg(server.pid, signal.SIGTERM)
