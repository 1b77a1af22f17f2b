// The functions of <string.h> again, for wide strings.
#include "../internal.h"
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

wchar_t *wmemcpy(wchar_t *to, const wchar_t *from, size_t count) {
    return memcpy(to, from, count * sizeof *to);
}

wchar_t *wmemmove(wchar_t *to, const wchar_t *from, size_t count) {
    return memmove(to, from, count * sizeof *to);
}

wchar_t *wmemset(wchar_t *to, wchar_t character, size_t count) {
    while (count--)
        to[count] = character;
    return to;
}

int wmemcmp(const wchar_t *left, const wchar_t *right, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (left[i] != right[i])
            return left[i] < right[i] ? -1 : 1;
    return 0;
}

wchar_t *wmemchr(const wchar_t *text, wchar_t character, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (text[i] == character)
            return (wchar_t *)text + i;
    return NULL;
}

static size_t length_up_to(const wchar_t *text, size_t limit) {
    const wchar_t *end = wmemchr(text, 0, limit);
    return end ? (size_t)(end - text) : limit;
}

size_t wcslen(const wchar_t *text) {
    return length_up_to(text, (size_t)-1);
}

wchar_t *wcscpy(wchar_t *to, const wchar_t *from) {
    return wmemcpy(to, from, wcslen(from) + 1);
}

wchar_t *wcsncpy(wchar_t *to, const wchar_t *from, size_t count) {
    return wmemcpy(wmemset(to, 0, count), from, length_up_to(from, count));
}

wchar_t *wcsncat(wchar_t *to, const wchar_t *from, size_t limit) {
    size_t length = length_up_to(from, limit);
    wmemcpy(to + wcslen(to), from, length)[length] = 0;
    return to;
}

wchar_t *wcscat(wchar_t *to, const wchar_t *from) {
    return wcsncat(to, from, (size_t)-1);
}

wchar_t *wcsdup(const wchar_t *text) {
    wchar_t *copy = malloc((wcslen(text) + 1) * sizeof *text);
    return copy ? wcscpy(copy, text) : NULL;
}

int wcsncmp(const wchar_t *left, const wchar_t *right, size_t limit) {
    for (; limit && *left && *left == *right; limit--)
        left++, right++;
    return wmemcmp(left, right, limit != 0);
}

int wcscmp(const wchar_t *left, const wchar_t *right) { return wcsncmp(left, right, (size_t)-1); }
int wcscoll(const wchar_t *left, const wchar_t *right) { return wcscmp(left, right); }

size_t wcsxfrm(wchar_t *to, const wchar_t *from, size_t count) {
    size_t length = wcslen(from);
    wmemcpy(to, from, MIN(length + 1, count));
    return length;
}

wchar_t *wcschr(const wchar_t *text, wchar_t character) {
    while (*text && *text != character)
        text++;
    return *text == character ? (wchar_t *)text : NULL;
}

wchar_t *wcsrchr(const wchar_t *text, wchar_t character) {
    const wchar_t *last = NULL;
    do {
        if (*text == character)
            last = text;
    } while (*text++);
    return (wchar_t *)last;
}

static size_t span(const wchar_t *text, const wchar_t *set, bool inside) {
    size_t length = 0;
    while (text[length] && (wcschr(set, text[length]) != NULL) == inside)
        length++;
    return length;
}

size_t wcsspn(const wchar_t *text, const wchar_t *set) { return span(text, set, true); }
size_t wcscspn(const wchar_t *text, const wchar_t *set) { return span(text, set, false); }

wchar_t *wcspbrk(const wchar_t *text, const wchar_t *set) {
    text += wcscspn(text, set);
    return *text ? (wchar_t *)text : NULL;
}

wchar_t *wcsstr(const wchar_t *text, const wchar_t *wanted) {
    for (size_t length = wcslen(wanted); wcsncmp(text, wanted, length) != 0; text++)
        if (!*text)
            return NULL;
    return (wchar_t *)text;
}

wchar_t *wcstok(wchar_t *text, const wchar_t *separators, wchar_t **rest) {
    wchar_t *token = text ? text : *rest;
    if (!token)
        return NULL;
    token += wcsspn(token, separators);
    *rest = wcspbrk(token, separators);
    if (*rest)
        *(*rest)++ = 0;
    return *token ? token : NULL;
}
