// glibc's <ctype.h> turns isalpha(c) into (*__ctype_b_loc())[c] & bit. These functions serve
// objects that were compiled that way. Their tables take indexes from -128 to 255.
#include <bits/classes.h>
#include <ctype.h>

enum { BELOW_ZERO = 128, TABLE_SIZE = 384 };

const unsigned short **__ctype_b_loc(void) {
    static unsigned short table[TABLE_SIZE];
    static const unsigned short *origin;
    if (!origin) {
        for (int character = 0; character < 256; character++)
            table[BELOW_ZERO + character] = __character_classes[character];
        origin = table + BELOW_ZERO;
    }
    return &origin;
}

struct conversion {
    const int *origin;
    int table[TABLE_SIZE];
};

static const int **tabulate(struct conversion *conversion, int (*convert)(int)) {
    if (!conversion->origin) {
        for (int i = 0; i < TABLE_SIZE; i++)
            conversion->table[i] = convert(i - BELOW_ZERO);
        conversion->origin = conversion->table + BELOW_ZERO;
    }
    return &conversion->origin;
}

const int **__ctype_tolower_loc(void) {
    static struct conversion lower;
    return tabulate(&lower, tolower);
}

const int **__ctype_toupper_loc(void) {
    static struct conversion upper;
    return tabulate(&upper, toupper);
}
