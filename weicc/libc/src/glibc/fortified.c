// With _FORTIFY_SOURCE, which some systems turn on by default, glibc's headers call these in
// place of the plain functions. `room` is the size of the destination, as far as gcc knows it.
#include "../internal.h"
#include "../stdio/variadic.h"
#include <stdio.h>
#include <string.h>

static void check(size_t needed, size_t room) {
    if (needed > room)
        __abort_with("*** buffer overflow detected ***: terminated\n");
}

int __vfprintf_chk(FILE *stream, int level, const char *format, va_list arguments) {
    return vfprintf(stream, format, arguments);
}

int __printf_chk(int level, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vprintf(format, arguments));
}

int __fprintf_chk(FILE *stream, int level, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vfprintf(stream, format, arguments));
}

int __vsnprintf_chk(char *to, size_t size, int level, size_t room, const char *format,
                    va_list arguments) {
    check(size, room);
    return vsnprintf(to, size, format, arguments);
}

int __vsprintf_chk(char *to, int level, size_t room, const char *format, va_list arguments) {
    int length = vsnprintf(to, room, format, arguments);
    check(length + 1L, room);
    return length;
}

int __snprintf_chk(char *to, size_t size, int level, size_t room, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, __vsnprintf_chk(to, size, level, room, format, arguments));
}

int __sprintf_chk(char *to, int level, size_t room, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, __vsprintf_chk(to, level, room, format, arguments));
}

void *__memmove_chk(void *to, const void *from, size_t size, size_t room) {
    check(size, room);
    return memmove(to, from, size);
}

void *__memcpy_chk(void *to, const void *from, size_t size, size_t room) {
    return __memmove_chk(to, from, size, room);
}

void *__memset_chk(void *to, int byte, size_t size, size_t room) {
    check(size, room);
    return memset(to, byte, size);
}

char *__strcpy_chk(char *to, const char *from, size_t room) {
    return __memmove_chk(to, from, strlen(from) + 1, room);
}

char *__strcat_chk(char *to, const char *from, size_t room) {
    check(strlen(to) + strlen(from) + 1, room);
    return strcat(to, from);
}
