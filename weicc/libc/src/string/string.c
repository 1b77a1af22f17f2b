// Copying and comparing strings. Characters compare as unsigned char.
#include "../internal.h"
#include <string.h>

size_t __length_up_to(const char *text, size_t limit) {
    const char *end = memchr(text, 0, limit);
    return end ? (size_t)(end - text) : limit;
}

char *strcpy(char *to, const char *from) {
    return memcpy(to, from, strlen(from) + 1);
}

char *strncpy(char *to, const char *from, size_t size) {
    size_t length = __length_up_to(from, size);
    memcpy(to, from, length);
    memset(to + length, 0, size - length);
    return to;
}

char *strcat(char *to, const char *from) {
    strcpy(to + strlen(to), from);
    return to;
}

char *strncat(char *to, const char *from, size_t limit) {
    char *end = to + strlen(to);
    size_t length = __length_up_to(from, limit);
    memcpy(end, from, length);
    end[length] = 0;
    return to;
}

// All `size` bytes exist, so it is safe to skip over equal words.
int memcmp(const void *left, const void *right, size_t size) {
    const unsigned char *a = left, *b = right;
    size_t i = 0;
    while (size - i >= sizeof(long) && *(const long *)(a + i) == *(const long *)(b + i))
        i += sizeof(long);
    for (; i < size; i++)
        if (a[i] != b[i])
            return a[i] - b[i];
    return 0;
}

int strncmp(const char *left, const char *right, size_t limit) {
    for (size_t i = 0; i < limit; i++) {
        unsigned char a = left[i], b = right[i];
        if (a != b || !a)
            return a - b;
    }
    return 0;
}

// In both of our locales, strings sort in the order of their bytes.
int strcoll(const char *left, const char *right) {
    return strcmp(left, right);
}

size_t strxfrm(char *to, const char *from, size_t size) {
    size_t length = strlen(from);
    memcpy(to, from, MIN(length + 1, size));
    return length;
}
