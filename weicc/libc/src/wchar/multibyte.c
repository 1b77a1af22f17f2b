// The standard's many ways to convert between bytes and wide characters, in the current locale.
// A function that is given no mbstate_t uses one of its own.
#include "../internal.h"
#include "encoding.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define ERROR ((size_t)-1)
#define NEEDS_MORE ((size_t)-2)
#define FROM_STATE ((size_t)-3)

// UTF-16 spreads a character above U+FFFF over two units, ten bits in each.
enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, TEN_BITS = 0x3ff, FIRST_PAIRED = 0x10000 };

size_t __ctype_get_mb_cur_max(void) {
    return __locale_is_utf8 ? LONGEST_CHARACTER : 1;
}

int mbsinit(const mbstate_t *state) {
    return !state || (!state->__missing && !state->__value);
}

size_t mbrtowc(wchar_t *result, const char *bytes, size_t size, mbstate_t *state) {
    static mbstate_t own_state;
    if (!bytes)
        return mbrtowc(NULL, "", 1, state);
    for (size_t i = 0; i < size; i++) {
        wchar_t character;
        switch (__decode(&character, bytes[i], state ? state : &own_state, __locale_is_utf8)) {
        case INCOMPLETE: continue;
        case INVALID: return ERROR;
        case COMPLETE:
            if (result)
                *result = character;
            return character ? i + 1 : 0;
        }
    }
    return NEEDS_MORE;
}

size_t wcrtomb(char *bytes, wchar_t character, mbstate_t *state) {
    size_t size = bytes ? __encode(bytes, character, __locale_is_utf8) : 1;
    return size ? size : ERROR;
}

size_t mbrlen(const char *bytes, size_t size, mbstate_t *state) {
    static mbstate_t own_state;
    return mbrtowc(NULL, bytes, size, state ? state : &own_state);
}

int mbtowc(wchar_t *result, const char *bytes, size_t size) {
    size_t used = mbrtowc(result, bytes, size, &(mbstate_t){0});
    return used == NEEDS_MORE ? FAIL(EILSEQ, -1) : (int)used;
}

int mblen(const char *bytes, size_t size) { return mbtowc(NULL, bytes, size); }
int wctomb(char *bytes, wchar_t character) { return bytes ? wcrtomb(bytes, character, NULL) : 0; }
wint_t btowc(int byte) { return (unsigned)byte < 0x80 ? (wint_t)byte : WEOF; }
int wctob(wint_t character) { return character < 0x80 ? (int)character : EOF; }

// Without a destination, these two only count, and leave `*source` alone.
size_t mbsrtowcs(wchar_t *to, const char **source, size_t limit, mbstate_t *state) {
    mbstate_t scratch = state ? *state : (mbstate_t){0};
    const char *next = *source;
    size_t count = 0;
    for (; !to || count < limit; count++) {
        wchar_t *slot = to ? to + count : NULL;
        size_t used = mbrtowc(slot, next, LONGEST_CHARACTER, to && state ? state : &scratch);
        if (used == ERROR)
            return ERROR;
        next = used ? next + used : NULL;
        if (to)
            *source = next;
        if (!next)
            break;
    }
    return count;
}

size_t wcsrtombs(char *to, const wchar_t **source, size_t limit, mbstate_t *state) {
    size_t count = 0;
    for (const wchar_t *next = *source; !to || count < limit; next++) {
        char bytes[LONGEST_CHARACTER];
        size_t size = wcrtomb(bytes, *next, state);
        if (size == ERROR)
            return ERROR;
        if (to) {
            if (size > limit - count)
                break;
            memcpy(to + count, bytes, size);
            *source = *next ? next + 1 : NULL;
        }
        if (!*next)
            break;
        count += size;
    }
    return count;
}

size_t mbstowcs(wchar_t *to, const char *from, size_t limit) {
    return mbsrtowcs(to, &from, limit, NULL);
}

size_t wcstombs(char *to, const wchar_t *from, size_t limit) {
    return wcsrtombs(to, &from, limit, NULL);
}

size_t mbrtoc32(char32_t *result, const char *bytes, size_t size, mbstate_t *state) {
    static mbstate_t own_state;
    return mbrtowc((wchar_t *)result, bytes, size, state ? state : &own_state);
}

size_t c32rtomb(char *bytes, char32_t character, mbstate_t *state) {
    return wcrtomb(bytes, character, state);
}

// Between the two calls that a pair takes, its other half waits in the state.
size_t mbrtoc16(char16_t *result, const char *bytes, size_t size, mbstate_t *state) {
    static mbstate_t own_state;
    if (!state)
        state = &own_state;
    wchar_t unit = state->__missing ? 0 : state->__value;
    size_t used = unit ? FROM_STATE : mbrtowc(&unit, bytes, size, state);
    if (used == ERROR || used == NEEDS_MORE)
        return used;
    state->__value = 0;
    if (unit >= FIRST_PAIRED) {
        state->__value = LOW_SURROGATE | (unit & TEN_BITS);
        unit = HIGH_SURROGATE | (unit - FIRST_PAIRED) >> 10;
    }
    if (result && bytes)
        *result = unit;
    return used;
}

size_t c16rtomb(char *bytes, char16_t unit, mbstate_t *state) {
    static mbstate_t own_state;
    if (!state)
        state = &own_state;
    unsigned high = state->__value;
    state->__value = 0;
    if (bytes && !high && (unit & ~TEN_BITS) == HIGH_SURROGATE) {
        state->__value = unit;
        return 0;
    }
    if (!bytes || !high)
        return wcrtomb(bytes, unit, state);
    if ((unit & ~TEN_BITS) != LOW_SURROGATE)
        return FAIL(EILSEQ, ERROR);
    return wcrtomb(bytes, FIRST_PAIRED + ((high & TEN_BITS) << 10 | (unit & TEN_BITS)), state);
}
