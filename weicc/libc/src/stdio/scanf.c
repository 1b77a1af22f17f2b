// scanf from a stream or a string.
#include "scan.h"
#include "variadic.h"
#include <stdio.h>
#include <string.h>

static int scan_bytes(struct source *source, const char *format, va_list arguments) {
    size_t size = strlen(format) + 1;
    wchar_t widened[size];
    for (size_t i = 0; i < size; i++)
        widened[i] = (unsigned char)format[i];
    return __scan(source, widened, arguments);
}

static int get_from_stream(struct source *source) {
    return fgetc((FILE *)source->from);
}

static void unget_to_stream(struct source *source, int character) {
    ungetc(character, (FILE *)source->from);
}

static int get_from_string(struct source *source) {
    const unsigned char *next = source->from;
    source->from = next + 1;
    return *next ? *next : EOF;
}

int vfscanf(FILE *stream, const char *format, va_list arguments) {
    struct source source = {.get = get_from_stream, .unget = unget_to_stream, .from = stream};
    return scan_bytes(&source, format, arguments);
}

int vsscanf(const char *string, const char *format, va_list arguments) {
    struct source source = {.get = get_from_string, .from = string};
    return scan_bytes(&source, format, arguments);
}

int vscanf(const char *format, va_list arguments) {
    return vfscanf(stdin, format, arguments);
}

int scanf(const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vfscanf(stdin, format, arguments));
}

int fscanf(FILE *stream, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vfscanf(stream, format, arguments));
}

int sscanf(const char *string, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vsscanf(string, format, arguments));
}
