// Saying what errno means.
#include <errno.h>
#include <stdio.h>
#include <string.h>

void perror(const char *context) {
    if (context && *context)
        fprintf(stderr, "%s: %s\n", context, strerror(errno));
    else
        fprintf(stderr, "%s\n", strerror(errno));
}
