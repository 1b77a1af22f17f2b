// Finding characters and substrings, and cutting a string into tokens.
#include "../internal.h"
#include <string.h>

#define LONG_BITS (8 * sizeof(long))

char *strrchr(const char *text, int character) {
    for (size_t i = strlen(text) + 1; i--;)
        if (text[i] == (char)character)
            return (char *)text + i;
    return NULL;
}

char *strstr(const char *text, const char *wanted) {
    size_t length = strlen(wanted);
    if (!length)
        return (char *)text;
    for (; (text = strchr(text, *wanted)); text++)
        if (strncmp(text, wanted, length) == 0)
            return (char *)text;
    return NULL;
}

// How many characters at the start of `text` are all inside the set, or all outside it.
static size_t span(const char *text, const char *set, bool inside) {
    unsigned long bits[256 / LONG_BITS] = {0};
    for (const unsigned char *member = (const unsigned char *)set; *member; member++)
        bits[*member / LONG_BITS] |= 1UL << *member % LONG_BITS;
    for (size_t length = 0;; length++) {
        unsigned char character = text[length];
        if (!character || (bits[character / LONG_BITS] >> character % LONG_BITS & 1) != inside)
            return length;
    }
}

size_t strspn(const char *text, const char *set) {
    return span(text, set, true);
}

size_t strcspn(const char *text, const char *set) {
    return span(text, set, false);
}

char *strpbrk(const char *text, const char *set) {
    text += span(text, set, false);
    return *text ? (char *)text : NULL;
}

// Ends the text at its first separator. Gives what follows that, or NULL if there was none.
static char *cut(char *text, const char *separators) {
    char *end = strpbrk(text, separators);
    if (!end)
        return NULL;
    *end = 0;
    return end + 1;
}

static char *next_token(char *text, const char *separators, char **rest) {
    if (!text && !(text = *rest))
        return NULL;
    text += span(text, separators, true);
    char *after = cut(text, separators);
    *rest = after ? after : text + strlen(text);
    return *text ? text : NULL;
}

char *strtok(char *text, const char *separators) {
    static char *rest;
    return next_token(text, separators, &rest);
}

char *strtok_r(char *text, const char *separators, char **rest) {
    return next_token(text, separators, rest);
}

char *strsep(char **rest, const char *separators) {
    char *field = *rest;
    if (field)
        *rest = cut(field, separators);
    return field;
}
