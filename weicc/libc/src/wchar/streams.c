// Wide characters on a stream. The buffer holds bytes all the same, so wide and narrow calls
// can be mixed, and a stream's orientation is only something for fwide to report.
#include "../stdio/stream.h"
#include "encoding.h"
#include <wchar.h>

int fwide(FILE *stream, int mode) {
    if (!stream->orientation)
        stream->orientation = (mode > 0) - (mode < 0);
    return stream->orientation;
}

wint_t fgetwc(FILE *stream) {
    fwide(stream, 1);
    mbstate_t state = {0};
    for (int byte; (byte = fgetc(stream)) != EOF;) {
        wchar_t character;
        enum decoding result = __decode(&character, byte, &state, __locale_is_utf8);
        if (result == COMPLETE)
            return character;
        if (result == INVALID) {
            stream->failed = true;
            return WEOF;
        }
    }
    return state.__missing ? FAIL(EILSEQ, WEOF) : WEOF;
}

wint_t ungetwc(wint_t character, FILE *stream) {
    fwide(stream, 1);
    char bytes[LONGEST_CHARACTER];
    size_t size = character == WEOF ? 0 : __encode(bytes, character, __locale_is_utf8);
    for (size_t i = size; i--;)
        if (ungetc((unsigned char)bytes[i], stream) == EOF)
            return WEOF;
    return size ? character : WEOF;
}

wchar_t *fgetws(wchar_t *line, int size, FILE *stream) {
    if (size <= 0)
        return NULL;
    int length = 0;
    while (length < size - 1) {
        wint_t character = fgetwc(stream);
        if (character == WEOF && (!length || stream->failed))
            return NULL;
        if (character == WEOF || (line[length++] = character) == '\n')
            break;
    }
    line[length] = 0;
    return line;
}

// What the locale cannot encode is written as a question mark.
wint_t fputwc(wchar_t character, FILE *stream) {
    fwide(stream, 1);
    char bytes[LONGEST_CHARACTER] = "?";
    size_t size = __encode(bytes, character, __locale_is_utf8);
    return __write_stream(stream, bytes, MAX(size, 1)) ? (wint_t)character : WEOF;
}

int fputws(const wchar_t *text, FILE *stream) {
    for (; *text; text++)
        if (fputwc(*text, stream) == WEOF)
            return EOF;
    return 1;
}

wint_t getwc(FILE *stream) { return fgetwc(stream); }
wint_t getwchar(void) { return fgetwc(stdin); }
wint_t putwc(wchar_t character, FILE *stream) { return fputwc(character, stream); }
wint_t putwchar(wchar_t character) { return fputwc(character, stdout); }
