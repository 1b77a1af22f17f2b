// From wide text to numbers. A number is all ASCII, so a narrow copy can be parsed instead.
#include <inttypes.h>
#include <stdlib.h>
#include <wchar.h>
#include <wctype.h>

enum { LONGEST_NUMBER = 16383 };

struct copy {
    const wchar_t *original, *start; // `start` is past the white space
    char *end;
    char text[LONGEST_NUMBER + 1];
};

static const char *narrow(const wchar_t *text, struct copy *copy) {
    copy->original = text;
    while (iswspace(*text))
        text++;
    copy->start = text;
    int length = 0;
    for (; length < LONGEST_NUMBER && text[length] > ' ' && text[length] < 0x7f; length++)
        copy->text[length] = text[length];
    copy->text[length] = 0;
    return copy->text;
}

static void report_end(const struct copy *copy, wchar_t **end) {
    size_t used = copy->end - copy->text;
    if (end)
        *end = (wchar_t *)(used ? copy->start + used : copy->original);
}

// The functions differ only in their type, and in the narrow function that they call.
#define RETURN_PARSED(type, call) \
    struct copy copy; \
    type value = call; \
    report_end(&copy, end); \
    return value

float wcstof(const wchar_t *text, wchar_t **end) {
    RETURN_PARSED(float, strtof(narrow(text, &copy), &copy.end));
}

double wcstod(const wchar_t *text, wchar_t **end) {
    RETURN_PARSED(double, strtod(narrow(text, &copy), &copy.end));
}

long double wcstold(const wchar_t *text, wchar_t **end) {
    RETURN_PARSED(long double, strtold(narrow(text, &copy), &copy.end));
}

long wcstol(const wchar_t *text, wchar_t **end, int base) {
    RETURN_PARSED(long, strtol(narrow(text, &copy), &copy.end, base));
}

unsigned long wcstoul(const wchar_t *text, wchar_t **end, int base) {
    RETURN_PARSED(unsigned long, strtoul(narrow(text, &copy), &copy.end, base));
}

long long wcstoll(const wchar_t *text, wchar_t **end, int base) {
    return wcstol(text, end, base);
}

unsigned long long wcstoull(const wchar_t *text, wchar_t **end, int base) {
    return wcstoul(text, end, base);
}

intmax_t wcstoimax(const wchar_t *text, wchar_t **end, int base) {
    return wcstol(text, end, base);
}

uintmax_t wcstoumax(const wchar_t *text, wchar_t **end, int base) {
    return wcstoul(text, end, base);
}
