// Looking through bytes. Characters compare as unsigned char.
#include <string.h>

size_t strlen(const char *text) {
    const char *next = text;
    while (*next)
        next++;
    return next - text;
}

char *strchr(const char *text, int character) {
    for (; *text != (char)character; text++)
        if (!*text)
            return NULL;
    return (char *)text;
}

int strcmp(const char *left, const char *right) {
    while (*left && *left == *right)
        left++, right++;
    return (unsigned char)*left - (unsigned char)*right;
}

void *memchr(const void *memory, int byte, size_t size) {
    for (const char *next = memory; size; next++, size--)
        if (*next == (char)byte)
            return (void *)next;
    return NULL;
}

int memcmp(const void *left, const void *right, size_t size) {
    for (const unsigned char *a = left, *b = right; size; a++, b++, size--)
        if (*a != *b)
            return *a - *b;
    return 0;
}
