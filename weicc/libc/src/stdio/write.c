// Writing characters, strings and blocks.
#include "stream.h"
#include <string.h>

int fputc(int character, FILE *stream) {
    if (stream->write_next < stream->write_end && stream->buffering == _IOFBF)
        return *stream->write_next++ = character;
    unsigned char byte = character;
    return __write_stream(stream, &byte, 1) ? byte : EOF;
}

int putc(int character, FILE *stream) { return fputc(character, stream); }
int putchar(int character) { return fputc(character, stdout); }

int fputs(const char *text, FILE *stream) {
    size_t length = strlen(text);
    return __write_stream(stream, text, length) == length ? 1 : EOF;
}

int puts(const char *text) {
    size_t length = strlen(text);
    if (__write_stream(stdout, text, length) != length || fputc('\n', stdout) == EOF)
        return EOF;
    return MIN(length + 1, 0x7fffffff);
}

size_t fwrite(const void *items, size_t size, size_t count, FILE *stream) {
    return size ? __write_stream(stream, items, size * count) / size : 0;
}
