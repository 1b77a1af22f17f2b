// Reading a line of any length, into memory that grows as needed.
#include "stream.h"
#include <stdlib.h>

static ssize_t read_record(char **record, size_t *capacity, int delimiter, FILE *stream) {
    if (!record || !capacity)
        return FAIL(EINVAL, -1);
    if (!*record)
        *capacity = 0;
    size_t length = 0, count;
    do {
        if (length + 2 > *capacity) {
            size_t larger = MAX(120, 2 * *capacity);
            char *memory = realloc(*record, larger);
            if (!memory)
                return -1;
            *record = memory;
            *capacity = larger;
        }
        count = __read_until(stream, delimiter, *record + length, *capacity - length - 1);
        length += count;
    } while (count && (*record)[length - 1] != (char)delimiter);
    if (!length)
        return -1;
    (*record)[length] = 0;
    return length;
}

ssize_t getdelim(char **record, size_t *capacity, int delimiter, FILE *stream) {
    return read_record(record, capacity, delimiter, stream);
}

ssize_t getline(char **line, size_t *capacity, FILE *stream) {
    return read_record(line, capacity, '\n', stream);
}

// With optimization on, glibc's header turns getline into this.
ssize_t __getdelim(char **record, size_t *capacity, int delimiter, FILE *stream) {
    return read_record(record, capacity, delimiter, stream);
}
