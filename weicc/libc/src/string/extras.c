// The string functions that POSIX, BSD and GNU add to ISO C's.
#include "../internal.h"
#include <ctype.h>
#include <string.h>

size_t strnlen(const char *text, size_t limit) {
    return __length_up_to(text, limit);
}

char *stpcpy(char *to, const char *from) {
    size_t length = strlen(from);
    return (char *)memcpy(to, from, length + 1) + length;
}

char *stpncpy(char *to, const char *from, size_t size) {
    return strncpy(to, from, size) + __length_up_to(from, size);
}

void *mempcpy(void *to, const void *from, size_t size) {
    return (char *)memcpy(to, from, size) + size;
}

void *memccpy(void *to, const void *from, int last_byte, size_t size) {
    const char *last = memchr(from, last_byte, size);
    if (last)
        size = last + 1 - (const char *)from;
    memcpy(to, from, size);
    return last ? (char *)to + size : NULL;
}

void *memrchr(const void *memory, int byte, size_t size) {
    const char *bytes = memory;
    while (size--)
        if (bytes[size] == (char)byte)
            return (char *)bytes + size;
    return NULL;
}

void *memmem(const void *memory, size_t size, const void *wanted, size_t length) {
    for (const char *start = memory; size >= length; start++) {
        if (memcmp(start, wanted, length) == 0)
            return (char *)start;
        size--;
    }
    return NULL;
}

char *strchrnul(const char *text, int character) {
    char *found = strchr(text, character);
    return found ? found : strchr(text, 0);
}

static int compare_ignoring_case(const char *left, const char *right, size_t limit) {
    for (size_t i = 0; i < limit; i++) {
        int a = tolower((unsigned char)left[i]), b = tolower((unsigned char)right[i]);
        if (a != b || !a)
            return a - b;
    }
    return 0;
}

int strcasecmp(const char *left, const char *right) {
    return compare_ignoring_case(left, right, (size_t)-1);
}

int strncasecmp(const char *left, const char *right, size_t limit) {
    return compare_ignoring_case(left, right, limit);
}

char *strcasestr(const char *text, const char *wanted) {
    size_t length = strlen(wanted);
    for (; compare_ignoring_case(text, wanted, length) != 0; text++)
        if (!*text)
            return NULL;
    return (char *)text;
}

int bcmp(const void *left, const void *right, size_t size) {
    return memcmp(left, right, size);
}

void bcopy(const void *from, void *to, size_t size) {
    memmove(to, from, size);
}

void bzero(void *memory, size_t size) {
    memset(memory, 0, size);
}

char *index(const char *text, int character) {
    return strchr(text, character);
}

char *rindex(const char *text, int character) {
    return strrchr(text, character);
}

int ffs(int bits) {
    for (int position = 0; position < 32; position++)
        if ((unsigned)bits >> position & 1)
            return position + 1;
    return 0;
}
