// Changing the environment. An old value is never freed: getenv may have handed it out.
#include "../internal.h"
#include <stdlib.h>
#include <string.h>

static bool is_name(const char *name) {
    return name && *name && !strchr(name, '=');
}

static int append(char *assignment) {
    static char **our_array; // the first array is the kernel's, and cannot be resized
    size_t count = 0;
    while (__environ && __environ[count])
        count++;
    char **array = malloc((count + 2) * sizeof *array);
    if (!array)
        return -1;
    memcpy(array, __environ, count * sizeof *array);
    array[count] = assignment;
    array[count + 1] = NULL;
    free(our_array);
    __environ = our_array = array;
    return 0;
}

static int assign(char *assignment, size_t name_length) {
    char **entry = __find_variable(assignment, name_length);
    if (!entry)
        return append(assignment);
    *entry = assignment;
    return 0;
}

static int forget(const char *name) {
    if (!is_name(name))
        return FAIL(EINVAL, -1);
    for (char **entry; (entry = __find_variable(name, strlen(name)));)
        for (; *entry; entry++)
            entry[0] = entry[1];
    return 0;
}

int setenv(const char *name, const char *value, int overwrite) {
    if (!is_name(name))
        return FAIL(EINVAL, -1);
    if (!overwrite && getenv(name))
        return 0;
    char *assignment = malloc(strlen(name) + strlen(value) + 2);
    if (!assignment)
        return -1;
    return assign(strcat(strcat(strcpy(assignment, name), "="), value), strlen(name));
}

int putenv(char *assignment) {
    char *equals = strchr(assignment, '=');
    return equals ? assign(assignment, equals - assignment) : forget(assignment);
}

int unsetenv(const char *name) {
    return forget(name);
}
