// Between wide characters and bytes. A wide character is a Unicode code point; bytes are UTF-8
// or, in the "C" locale, ASCII. Both functions set errno to EILSEQ when they fail.
#include <stdbool.h>
#include <stddef.h>
#include <uchar.h>

#define IS_CONTINUATION(byte) (((byte) & 0xc0) == 0x80)

enum { LONGEST_CHARACTER = 4 };
enum decoding { COMPLETE, INCOMPLETE, INVALID };

extern bool __locale_is_utf8;

size_t __encode(char *bytes, wchar_t character, bool utf8);
enum decoding __decode(wchar_t *character, unsigned char byte, mbstate_t *state, bool utf8);
