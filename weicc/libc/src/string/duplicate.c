// Copies of strings, in memory from malloc.
#include "../internal.h"
#include <stdlib.h>
#include <string.h>

static char *copy_of(const char *text, size_t length) {
    char *copy = malloc(length + 1);
    if (!copy)
        return NULL;
    copy[length] = 0;
    return memcpy(copy, text, length);
}

char *strdup(const char *text) {
    return copy_of(text, strlen(text));
}

char *strndup(const char *text, size_t limit) {
    return copy_of(text, __length_up_to(text, limit));
}
