// It prints the same whether int has 16 bits or 32, so gcc and glibc say what is right.
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void formats(void) {
    static const char *flags[] = {"", "-", "0", "+", " ", "#", "-0", "+0", "#0"};
    static const char *sizes[] = {"", "7", ".0", "9.6"};
    static const int32_t values[] = {0, 255, -2147483647 - 1};
    char format[16];
    for (int f = 0; f < 9; f++)
        for (int s = 0; s < 4; s++)
            for (const char *kind = "dXo"; *kind; kind++) {
                sprintf(format, "[%%%s%sl%c]", flags[f], sizes[s], *kind);
                int32_t value = values[(f + s + *kind) % 3];
                printf(format, *kind == 'd' ? (long)value : (long)(uint32_t)value);
            }
    printf("\n%d %i %u %x %hd %hhd %hhu %zu %%\n", -32767 - 1, 32767, 65535U, 0xbeefU, -5, 200,
           -1, sizeof "abc");
    printf("[%5s][%-5s][%.2s][%*d][%*d][%.*s][%3c]\n", "ab", "ab", "abc", 4, 1, -4, 1, 1, "xy", 'q');
    printf("%" PRId32 " %" PRIu16 " %" PRIx32 "\n", INT32_MIN, UINT16_MAX, UINT32_MAX);
    int wanted = snprintf(format, 5, "%d", 12345);
    printf("%d %s %d\n", wanted, format, fprintf(stdout, "four"));
}

static void strings(void) {
    char text[40] = "one, two", *copy = strdup(strcat(text, ";three"));
    printf("%zu %s %s %s\n", strlen(text), strchr(text, 't'), strrchr(text, 't'), strstr(text, "o;"));
    printf("%d %d %d\n", strcmp("a\xff", "ab") > 0, strncmp("abc", "abd", 2), memcmp("a", "b", 1) < 0);
    printf("%zu %zu %s\n", strspn(text, "neo"), strcspn(text, ";\xff"), (char *)memchr(text, ';', 20));
    for (char *word = strtok(copy, ",; "); word; word = strtok(NULL, ",; "))
        puts(word);
    memmove(text + 2, text, 5);
    memmove(text + 8, text + 9, 5);
    puts(strncpy(memset(text, '-', 2), "z", 1));
    for (int c = -1; c < 256; c += 7)
        printf("%d%d%d%d%d%x ", !isalpha(c), !isdigit(c), !isspace(c), !ispunct(c), !isgraph(c),
               toupper(c) & 255);
}

static int ascending(const void *a, const void *b) { return *(int *)a - *(int *)b; }

static void numbers(void) {
    char *end;
    long value = strtol(" -0x7fffffffz", &end, 0);
    printf("\n%ld %s %d %lu\n", value, end, atoi("-123"), strtoul("4294967295", NULL, 10));
    int is_limited = strtol("99999999999999999999", NULL, 10) == LONG_MAX;
    printf("%d %d %d %ld\n", is_limited, errno == ERANGE, abs(-3), ldiv(-700001, 7).rem);
    int row[30], key = 17;
    for (int i = 0; i < 30; i++)
        row[i] = i * 7 % 30;
    qsort(row, 30, sizeof *row, ascending);
    printf("%d\n", (int)((int *)bsearch(&key, row, 30, sizeof *row, ascending) - row));
}

// Far more than 64 KB passes through the heap, so it must use its memory again.
static void heap(void) {
    char *blocks[8] = {0};
    size_t sizes[8] = {0};
    for (unsigned round = 0; round < 200; round++) {
        unsigned at = round * round / 3 % 8;
        size_t size = 1 + round * 211 % 3000;
        for (size_t i = 0; i < sizes[at]; i += 97)
            assert(blocks[at][i] == at + 1);
        if (round % 3) {
            free(blocks[at]);
            blocks[at] = calloc(size, 1);
            assert(blocks[at][size - 1] == 0);
        } else {
            blocks[at] = realloc(blocks[at], size);
            assert(!sizes[at] || blocks[at][0] == at + 1);
        }
        memset(blocks[at], at + 1, sizes[at] = size);
    }
    printf("%d %d\n", !malloc(SIZE_MAX), !calloc(SIZE_MAX / 2 + 2, 2));
}

static jmp_buf back;
static void goodbye(void) { puts("at exit"); }
__attribute__((constructor)) static void first(void) { puts("first"); }
__attribute__((destructor)) static void last(void) { puts("last"); }

int main(void) {
    char line[6];
    formats(), strings(), numbers(), heap();
    ungetc(toupper(getchar()), stdin);
    while (fgets(line, sizeof line, stdin))
        printf("<%s>", line);
    atexit(goodbye);
    if (setjmp(back) == 1)
        exit(0);
    longjmp(back, 0);
}
