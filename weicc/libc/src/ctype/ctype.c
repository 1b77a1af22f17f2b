// Character classes, by table.
#define __NO_CTYPE
#include <bits/classes.h>
#include <ctype.h>

int isalnum(int character) { return __CLASSES_OF(character) & __ALNUM; }
int isalpha(int character) { return __CLASSES_OF(character) & __ALPHA; }
int isblank(int character) { return __CLASSES_OF(character) & __BLANK; }
int iscntrl(int character) { return __CLASSES_OF(character) & __CNTRL; }
int isdigit(int character) { return __CLASSES_OF(character) & __DIGIT; }
int isgraph(int character) { return __CLASSES_OF(character) & __GRAPH; }
int islower(int character) { return __CLASSES_OF(character) & __LOWER; }
int isprint(int character) { return __CLASSES_OF(character) & __PRINT; }
int ispunct(int character) { return __CLASSES_OF(character) & __PUNCT; }
int isspace(int character) { return __CLASSES_OF(character) & __SPACE; }
int isupper(int character) { return __CLASSES_OF(character) & __UPPER; }
int isxdigit(int character) { return __CLASSES_OF(character) & __XDIGIT; }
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
