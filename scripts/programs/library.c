// Times one part of the C library: library NAME ROUNDS. It prints a checksum of the results.
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COUNT = 1024, LONGEST = 600 };

// Most strings are short words, and one in eight is a long line. A twin differs only at its end.
static char *texts[COUNT], *twins[COUNT], scratch[LONGEST + 64];
static size_t lengths[COUNT];
static unsigned long state = 1, sum;

static unsigned next(void) {
    state = state * 6364136223846793005 + 1442695040888963407;
    return state >> 33;
}

static void make_texts(void) {
    for (int i = 0; i < COUNT; i++) {
        size_t length = lengths[i] = 1 + next() % (next() % 8 ? 24 : LONGEST);
        texts[i] = (char *)calloc(length + 16, 1) + next() % 16;
        for (size_t k = 0; k < length; k++)
            texts[i][k] = "etaoin shrdlu, ETA 0123"[next() % 23];
        twins[i] = strcpy(malloc(length + 1), texts[i]);
        twins[i][length - 1] += next() % 2;
    }
}

#define EACH for (int i = 0; i < COUNT; i++)

static void time_strlen(void) { EACH sum += strlen(texts[i]); }
static void time_strchr(void) { EACH sum += strchr(texts[i], '!') == NULL; }
static void time_memchr(void) { EACH sum += memchr(texts[i], '!', lengths[i]) == NULL; }
static void time_strcmp(void) { EACH sum += strcmp(texts[i], twins[i]) < 0; }
static void time_memcmp(void) { EACH sum += memcmp(texts[i], twins[i], lengths[i]) < 0; }
static void time_strcpy(void) { EACH sum += *strcpy(scratch, texts[i]); }
static void time_memcpy(void) { EACH sum += *(char *)memcpy(scratch, texts[i], lengths[i]); }
static void time_memset(void) { EACH sum += *(char *)memset(scratch, i & 63, lengths[i]); }
static void time_strstr(void) { EACH sum += strstr(texts[i], "stain") == NULL; }
static void time_strtod(void) { EACH sum += strtod(&"3141.5926535897e-2"[i & 3], NULL); }

static void time_ctype(void) {
    for (int i = 0; i < COUNT / 8; i++)
        for (const char *at = texts[i]; *at; at++)
            sum += !isalpha(*at) + !isspace(*at) + toupper(*at);
}

static void time_malloc(void) {
    static char *blocks[COUNT];
    EACH {
        unsigned which = next() % COUNT;
        free(blocks[which]);
        sum += *(blocks[which] = malloc(4 * lengths[i])) = 1;
    }
}

static void time_printf(void) {
    EACH sum += sprintf(scratch, "%d: %-8.20s %04x\n", next(), texts[i], i);
}

static void time_floats(void) {
    EACH sum += sprintf(scratch, i % 2 ? "%.3f" : "%g", next() / 1001.0);
}

static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static void time_qsort(void) {
    static int numbers[COUNT];
    EACH numbers[i] = next();
    qsort(numbers, COUNT, sizeof *numbers, compare);
    sum += numbers[COUNT / 2];
}

static void time_math(void) {
    EACH {
        double x = 1 + i / 64.0;
        sum += 10 + sin(x) + log(x) + exp(x) + pow(x, 1.7) + atan2(x, 3) + floor(x) + fmod(x, 3);
    }
}

#define PART(name) {#name, time_##name}

static const struct { const char *name; void (*run)(void); } parts[] = {
    PART(strlen), PART(strchr), PART(memchr), PART(strcmp), PART(memcmp), PART(strcpy),
    PART(memcpy), PART(memset), PART(strstr), PART(ctype),  PART(malloc), PART(printf),
    PART(floats), PART(strtod), PART(qsort),  PART(math),
};

int main(int argc, char **argv) {
    make_texts();
    for (size_t i = 0; argc == 3 && i < sizeof parts / sizeof *parts; i++)
        if (strcmp(argv[1], parts[i].name) == 0)
            for (int rounds = atoi(argv[2]); rounds--;)
                parts[i].run();
    printf("%lu\n", sum);
}
