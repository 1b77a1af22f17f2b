// Character classes, by table. Only ASCII characters belong to any.
#include "classes.h"
#include <ctype.h>

// Short names for the kinds of character, to keep the table in shape.
enum {
    CT = CNTRL,
    WS = CNTRL | SPACE,
    TB = WS | BLANK,
    SP = PRINT | SPACE | BLANK,
    PU = PRINT | GRAPH | PUNCT,
    DI = PRINT | GRAPH | ALNUM | DIGIT | XDIGIT,
    UP = PRINT | GRAPH | ALNUM | ALPHA | UPPER,
    LO = PRINT | GRAPH | ALNUM | ALPHA | LOWER,
    UX = UP | XDIGIT,
    LX = LO | XDIGIT,
};

const unsigned short __character_classes[256] = {
    CT, CT, CT, CT, CT, CT, CT, CT, CT, TB, WS, WS, WS, WS, CT, CT,
    CT, CT, CT, CT, CT, CT, CT, CT, CT, CT, CT, CT, CT, CT, CT, CT,
    SP, PU, PU, PU, PU, PU, PU, PU, PU, PU, PU, PU, PU, PU, PU, PU, //  !"#$%&'()*+,-./
    DI, DI, DI, DI, DI, DI, DI, DI, DI, DI, PU, PU, PU, PU, PU, PU, // 0123456789:;<=>?
    PU, UX, UX, UX, UX, UX, UX, UP, UP, UP, UP, UP, UP, UP, UP, UP, // @ABCDEFGHIJKLMNO
    UP, UP, UP, UP, UP, UP, UP, UP, UP, UP, UP, PU, PU, PU, PU, PU, // PQRSTUVWXYZ[\]^_
    PU, LX, LX, LX, LX, LX, LX, LO, LO, LO, LO, LO, LO, LO, LO, LO, // `abcdefghijklmno
    LO, LO, LO, LO, LO, LO, LO, LO, LO, LO, LO, PU, PU, PU, PU, CT, // pqrstuvwxyz{|}~
};

// EOF and negative chars land in the upper half of the table, which is all zeros.
#define CLASSES_OF(character) __character_classes[(unsigned char)(character)]

int isalnum(int character) { return CLASSES_OF(character) & ALNUM; }
int isalpha(int character) { return CLASSES_OF(character) & ALPHA; }
int isblank(int character) { return CLASSES_OF(character) & BLANK; }
int iscntrl(int character) { return CLASSES_OF(character) & CNTRL; }
int isdigit(int character) { return CLASSES_OF(character) & DIGIT; }
int isgraph(int character) { return CLASSES_OF(character) & GRAPH; }
int islower(int character) { return CLASSES_OF(character) & LOWER; }
int isprint(int character) { return CLASSES_OF(character) & PRINT; }
int ispunct(int character) { return CLASSES_OF(character) & PUNCT; }
int isspace(int character) { return CLASSES_OF(character) & SPACE; }
int isupper(int character) { return CLASSES_OF(character) & UPPER; }
int isxdigit(int character) { return CLASSES_OF(character) & XDIGIT; }
int isascii(int character) { return (unsigned)character < 128; }
int toascii(int character) { return character & 127; }

int tolower(int character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

int toupper(int character) {
    return character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
}

// A digit's value in bases up to 36. Anything else gives 36, which is too large in every base.
int __digit_value(int character) {
    if (character >= '0' && character <= '9')
        return character - '0';
    int letter = character | ('a' - 'A');
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 10 : 36;
}
