// Classes and cases of wide characters. In the "C" locale only ASCII has any. In "C.UTF-8" the
// answers come from ranges, not from Unicode's full tables: case is known for the everyday
// letters of Latin, Greek and Cyrillic, and whatever is not in a block of symbols is a letter.
#include "../internal.h"
#include "encoding.h"
#include <bits/classes.h>
#include <ctype.h>
#include <string.h>
#include <wctype.h>

struct range {
    wint_t first, last;
};

static const struct range controls[] = {{0x80, 0x9f}, {0x2028, 0x2029}};
static const struct range blanks[] = {
    {0x1680, 0x1680}, {0x2000, 0x2006}, {0x2008, 0x200a}, {0x205f, 0x205f}, {0x3000, 0x3000},
};
static const struct range symbols[] = {
    {0xa0, 0xa9}, {0xab, 0xb4}, {0xb6, 0xb9}, {0xbb, 0xbf}, {0xd7, 0xd7}, {0xf7, 0xf7},
    {0x300, 0x36f}, {0x2000, 0x2bff}, {0x2e00, 0x3004}, {0x3008, 0x3020}, {0xe000, 0xf8ff},
    {0xfe00, 0xfe6f}, {0xff01, 0xff0f}, {0xffe0, 0xfffd}, {0x1f000, 0x1fbff},
};

// Capitals, and how far above each one its small letter is. At a distance of 1 they alternate.
static const struct {
    wint_t first, last;
    int distance;
} capitals[] = {
    {0xc0, 0xd6, 32}, {0xd8, 0xde, 32}, {0x100, 0x12e, 1}, {0x132, 0x136, 1}, {0x139, 0x147, 1},
    {0x14a, 0x176, 1}, {0x178, 0x178, -121}, {0x179, 0x17d, 1}, {0x218, 0x21a, 1},
    {0x386, 0x386, 38}, {0x388, 0x38a, 37}, {0x38c, 0x38c, 64}, {0x38e, 0x38f, 63},
    {0x391, 0x3a1, 32}, {0x3a3, 0x3ab, 32}, {0x400, 0x40f, 80}, {0x410, 0x42f, 32},
    {0x460, 0x480, 1}, {0x48a, 0x4be, 1}, {0x1e00, 0x1e94, 1}, {0x1ea0, 0x1efe, 1},
};

enum { SHARP_S = 0xdf, FINAL_SIGMA = 0x3c2, CAPITAL_SIGMA = 0x3a3 };

static bool is_in(const struct range *ranges, size_t count, wint_t character) {
    for (size_t i = 0; i < count; i++)
        if (character >= ranges[i].first && character <= ranges[i].last)
            return true;
    return false;
}

static bool is_capital(size_t range, wint_t character) {
    wint_t first = capitals[range].first;
    return __locale_is_utf8 && character >= first && character <= capitals[range].last &&
           (capitals[range].distance != 1 || (character - first) % 2 == 0);
}

wint_t towlower(wint_t character) {
    for (size_t i = 0; character >= 0x80 && i < COUNT(capitals); i++)
        if (is_capital(i, character))
            return character + capitals[i].distance;
    return tolower(character);
}

wint_t towupper(wint_t character) {
    for (size_t i = 0; character >= 0x80 && i < COUNT(capitals); i++)
        if (is_capital(i, character - capitals[i].distance))
            return character - capitals[i].distance;
    return __locale_is_utf8 && character == FINAL_SIGMA ? CAPITAL_SIGMA : toupper(character);
}

static int classes_of(wint_t character) {
    if (character < 0x80)
        return __character_classes[character];
    if (!__locale_is_utf8 || character > 0x10ffff || (character >= 0xd800 && character <= 0xdfff))
        return 0;
    if (is_in(controls, COUNT(controls), character))
        return character > 0xff ? __CNTRL | __SPACE : __CNTRL;
    if (is_in(blanks, COUNT(blanks), character))
        return __PRINT | __SPACE | __BLANK;
    if (is_in(symbols, COUNT(symbols), character))
        return __PRINT | __GRAPH | __PUNCT;
    bool is_upper = towlower(character) != character;
    bool is_lower = towupper(character) != character || character == SHARP_S;
    return __PRINT | __GRAPH | __ALNUM | __ALPHA | is_upper * __UPPER | is_lower * __LOWER;
}

int iswalnum(wint_t character) { return classes_of(character) & __ALNUM; }
int iswalpha(wint_t character) { return classes_of(character) & __ALPHA; }
int iswblank(wint_t character) { return classes_of(character) & __BLANK; }
int iswcntrl(wint_t character) { return classes_of(character) & __CNTRL; }
int iswdigit(wint_t character) { return classes_of(character) & __DIGIT; }
int iswgraph(wint_t character) { return classes_of(character) & __GRAPH; }
int iswlower(wint_t character) { return classes_of(character) & __LOWER; }
int iswprint(wint_t character) { return classes_of(character) & __PRINT; }
int iswpunct(wint_t character) { return classes_of(character) & __PUNCT; }
int iswspace(wint_t character) { return classes_of(character) & __SPACE; }
int iswupper(wint_t character) { return classes_of(character) & __UPPER; }
int iswxdigit(wint_t character) { return classes_of(character) & __XDIGIT; }
int iswctype(wint_t character, wctype_t class) { return classes_of(character) & class; }

wctype_t wctype(const char *name) {
    static const struct {
        const char *name;
        wctype_t class;
    } classes[] = {
        {"alnum", __ALNUM}, {"alpha", __ALPHA}, {"blank", __BLANK}, {"cntrl", __CNTRL},
        {"digit", __DIGIT}, {"graph", __GRAPH}, {"lower", __LOWER}, {"print", __PRINT},
        {"punct", __PUNCT}, {"space", __SPACE}, {"upper", __UPPER}, {"xdigit", __XDIGIT},
    };
    for (size_t i = 0; i < COUNT(classes); i++)
        if (strcmp(name, classes[i].name) == 0)
            return classes[i].class;
    return 0;
}

wctrans_t wctrans(const char *name) {
    static const int to_lower = __LOWER, to_upper = __UPPER;
    return strcmp(name, "tolower") == 0 ? &to_lower : strcmp(name, "toupper") == 0 ? &to_upper : 0;
}

wint_t towctrans(wint_t character, wctrans_t mapping) {
    if (!mapping)
        return character;
    return *mapping == __LOWER ? towlower(character) : towupper(character);
}
