// scanf from a wide stream or a wide string.
#include "../stdio/scan.h"
#include "../stdio/variadic.h"
#include <stdio.h>
#include <wchar.h>

// As an int, WEOF is EOF.
static int get_from_stream(struct source *source) {
    return fgetwc((FILE *)source->from);
}

static void unget_to_stream(struct source *source, int character) {
    ungetwc(character, (FILE *)source->from);
}

static int get_from_string(struct source *source) {
    const wchar_t *next = source->from;
    source->from = next + 1;
    return *next > 0 ? *next : EOF;
}

int vfwscanf(FILE *stream, const wchar_t *format, va_list arguments) {
    struct source source = {get_from_stream, unget_to_stream, .from = stream, .is_wide = true};
    return __scan(&source, format, arguments);
}

int vswscanf(const wchar_t *string, const wchar_t *format, va_list arguments) {
    struct source source = {get_from_string, .from = string, .is_wide = true};
    return __scan(&source, format, arguments);
}

int vwscanf(const wchar_t *format, va_list arguments) {
    return vfwscanf(stdin, format, arguments);
}

int wscanf(const wchar_t *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vfwscanf(stdin, format, arguments));
}

int fwscanf(FILE *stream, const wchar_t *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vfwscanf(stream, format, arguments));
}

int swscanf(const wchar_t *string, const wchar_t *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vswscanf(string, format, arguments));
}
