// What the scanf family shares. The scanner takes its characters from a source, and does not
// know whether that is a stream or a string. Its format is always wide, to serve wscanf too.
#include "../internal.h"
#include <stdarg.h>

struct source {
    int (*get)(struct source *source);                   // a character, or EOF
    void (*unget)(struct source *source, int character); // NULL if nobody reads the rest
    const void *from;
    bool is_wide;
};

int __scan(struct source *source, const wchar_t *format, va_list arguments);
