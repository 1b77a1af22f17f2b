#define _GNU_SOURCE
#include "sweep.h"
#include <ctype.h>
#include <errno.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static char area[400];

static long place(const void *pointer) { return pointer ? (const char *)pointer - area : -1; }
static int sign(int n) { return (n > 0) - (n < 0); }

static void note_area(void) {
    for (size_t i = 0; i < sizeof area; i++)
        digest = digest * 31 + area[i];
}

static char *random_text(int offset) {
    char *text = area + offset + below(16);
    int length = below(below(2) ? 4 : 40);
    for (int i = 0; i < length; i++)
        text[i] = "aaabB\x80\xff\x01"[below(8)];
    text[length] = 0;
    return text;
}

int main(void) {
    for (int i = 0; i < 600 * SCALE; i++) {
        for (size_t j = 0; j < sizeof area; j++)
            area[j] = j + i;
        int size = below(below(2) ? 40 : 200), from = below(70), to = below(70);
        note("%ld", place(memmove(area + to, area + from, size)));
        note_area();
        note("%ld", place(memset(area + to, from * 7 - 100, size)));
        note_area();
    }
    report("memory");

    for (int i = 0; i < 400 * SCALE; i++) {
        char *a = random_text(0), *b = random_text(100), *to = area + 200;
        int wanted = "\0ab\xff"[below(4)], size = below(45);
        note("%zu %zu %zu %zu", strlen(a), strnlen(a, size), strspn(a, b), strcspn(a, b));
        note("%ld %ld %ld %ld", place(strchr(a, wanted)), place(strrchr(a, wanted)),
             place(memchr(a, wanted, size)), place(memrchr(a, wanted, size)));
        note("%ld %ld %ld %ld %ld", place(strstr(a, b)), place(strcasestr(a, b)), place(strpbrk(a, b)),
             place(memmem(a, size, b, strlen(b))), place(strchrnul(a, wanted)));
        note("%d %d %d %d %d", sign(strcmp(a, b)), sign(strncmp(a, b, size)), sign(memcmp(a, b, size)),
             sign(strcasecmp(a, b)), sign(strncasecmp(a, b, size)));
        note("%s", strncat(strcat(strcpy(to, a), b), a, size));
        note("%ld", place(stpncpy(to, b, size)));
        note_area();
        note("%ld", place(memccpy(to, a, wanted, size)));
        for (char *token = strtok(a, "b\x80"); token; token = strtok(NULL, "b\xff"))
            note("%ld %s", place(token), token);
        while (b)
            note("%s", strsep(&b, "B"));
    }
    report("strings");

    // A scan by blocks must not touch the page after the string.
    char *pages = mmap(NULL, 8192, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(pages + 4096, 4096, PROT_NONE);
    memset(pages, 'x', 4095);
    for (char *text = pages + 4070; text < pages + 4096; text++)
        note("%zu %p %zu %.99s", strlen(text), strchr(text, 'y'), strnlen(text, 99), text);
    for (char *a = pages + 4050; a < pages + 4096; a += 3)
        for (char *b = pages + 4051; b < pages + 4096; b += 2)
            note("%d %d", sign(strcmp(a, b)), !memchr(a, 'y', pages + 4096 - a));
    report("end of a page");

    for (int c = EOF; c < 256; c++)
        note("%d%d%d%d%d%d%d%d%d%d%d%d %d %d", !isalnum(c), !isalpha(c), !isblank(c), !iscntrl(c),
             !isdigit(c), !isgraph(c), !islower(c), !isprint(c), !ispunct(c), !isspace(c),
             !isupper(c), !isxdigit(c), tolower(c), toupper(c));
    report("ctype");

    for (int number = 0; number <= ELOOP; number++)
        note("%s", strerror(number));
    report("errors");
    printf("%s, %s, %s\n", strerror(EILSEQ), strerror(-1), strsignal(SIGSEGV));
    static const char *const paths[] = {"/usr/lib", "/usr/", "usr", "/", "", "a//b//"};
    for (size_t i = 0; i < COUNT(paths); i++)
        printf("%s %s\n", dirname(strdup(paths[i])), basename(strndup(paths[i], 20)));
}
