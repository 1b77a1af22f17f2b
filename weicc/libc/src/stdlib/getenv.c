// Reading the environment: an array of "NAME=value" strings that ends with a null pointer.
#include "../internal.h"
#include <stdlib.h>
#include <string.h>

char **__find_variable(const char *name, size_t length) {
    for (char **entry = __environ; entry && *entry; entry++)
        if (strncmp(*entry, name, length) == 0 && (*entry)[length] == '=')
            return entry;
    return NULL;
}

char *getenv(const char *name) {
    size_t length = strlen(name);
    char **entry = __find_variable(name, length);
    return entry ? *entry + length + 1 : NULL;
}

// There is no shell, so that a program behaves the same on every host.
int system(const char *command) {
    return command ? FAIL(ENOSYS, -1) : 0;
}
