// UTF-8, the encoding of Ken Thompson and Rob Pike:
//
//     up to U+007F     0xxxxxxx
//     up to U+07FF     110xxxxx 10xxxxxx
//     up to U+FFFF     1110xxxx 10xxxxxx 10xxxxxx
//     up to U+10FFFF   11110xxx 10xxxxxx 10xxxxxx 10xxxxxx
#include "../internal.h"
#include "encoding.h"

bool __locale_is_utf8;

// 0 for what is not a character: too large, or half of a UTF-16 pair.
static size_t encoded_size(unsigned code) {
    if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return 0;
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

// Gives the number of bytes, or 0.
size_t __encode(char *bytes, wchar_t character, bool utf8) {
    size_t size = encoded_size(character);
    if (!size || (size > 1 && !utf8))
        return FAIL(EILSEQ, 0);
    for (size_t i = size - 1; i > 0; i--, character >>= 6)
        bytes[i] = 0x80 | (character & 0x3f);
    bytes[0] = size == 1 ? character : 0xff00 >> size | character;
    return size;
}

// Takes one more byte of a character, and stores the character once it is complete.
enum decoding __decode(wchar_t *character, unsigned char byte, mbstate_t *state, bool utf8) {
    if (state->__missing && IS_CONTINUATION(byte)) {
        state->__value = state->__value << 6 | (byte & 0x3f);
        state->__missing--;
    } else if (!state->__missing && byte < 0x80) {
        *state = (mbstate_t){.__length = 1, .__value = byte};
    } else if (!state->__missing && utf8 && byte >= 0xc2 && byte <= 0xf4) {
        int size = byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
        unsigned first_bits = byte & 0x7f >> size;
        *state = (mbstate_t){.__missing = size - 1, .__length = size, .__value = first_bits};
    } else {
        *state = (mbstate_t){0};
        return FAIL(EILSEQ, INVALID);
    }
    if (state->__missing)
        return INCOMPLETE;
    mbstate_t finished = *state;
    *state = (mbstate_t){0};
    if (encoded_size(finished.__value) != finished.__length) // only the shortest form is valid
        return FAIL(EILSEQ, INVALID);
    *character = finished.__value;
    return COMPLETE;
}
