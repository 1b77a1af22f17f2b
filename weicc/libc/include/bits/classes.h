/* The table behind <ctype.h>. Only ASCII characters belong to any class. */
#ifndef _BITS_CLASSES_H
#define _BITS_CLASSES_H

/* One bit for each class. The values are glibc's, because code compiled with its headers tests
   them in our table. */
enum {
    __BLANK = 0x1, __CNTRL = 0x2, __PUNCT = 0x4, __ALNUM = 0x8, __UPPER = 0x100, __LOWER = 0x200,
    __ALPHA = 0x400, __DIGIT = 0x800, __XDIGIT = 0x1000, __SPACE = 0x2000, __PRINT = 0x4000,
    __GRAPH = 0x8000
};

/* Short names for the kinds of character, to keep the table in shape. */
enum {
    __CT = __CNTRL,
    __WS = __CNTRL | __SPACE,
    __TB = __WS | __BLANK,
    __SP = __PRINT | __SPACE | __BLANK,
    __PU = __PRINT | __GRAPH | __PUNCT,
    __DI = __PRINT | __GRAPH | __ALNUM | __DIGIT | __XDIGIT,
    __UP = __PRINT | __GRAPH | __ALNUM | __ALPHA | __UPPER,
    __LO = __PRINT | __GRAPH | __ALNUM | __ALPHA | __LOWER,
    __UX = __UP | __XDIGIT,
    __LX = __LO | __XDIGIT
};

static const unsigned short __character_classes[256] = {
    __CT, __CT, __CT, __CT, __CT, __CT, __CT, __CT, __CT, __TB, __WS, __WS, __WS, __WS, __CT, __CT,
    __CT, __CT, __CT, __CT, __CT, __CT, __CT, __CT, __CT, __CT, __CT, __CT, __CT, __CT, __CT, __CT,
    __SP, __PU, __PU, __PU, __PU, __PU, __PU, __PU, __PU, __PU, __PU, __PU, __PU, __PU, __PU, __PU,
    __DI, __DI, __DI, __DI, __DI, __DI, __DI, __DI, __DI, __DI, __PU, __PU, __PU, __PU, __PU, __PU,
    __PU, __UX, __UX, __UX, __UX, __UX, __UX, __UP, __UP, __UP, __UP, __UP, __UP, __UP, __UP, __UP,
    __UP, __UP, __UP, __UP, __UP, __UP, __UP, __UP, __UP, __UP, __UP, __PU, __PU, __PU, __PU, __PU,
    __PU, __LX, __LX, __LX, __LX, __LX, __LX, __LO, __LO, __LO, __LO, __LO, __LO, __LO, __LO, __LO,
    __LO, __LO, __LO, __LO, __LO, __LO, __LO, __LO, __LO, __LO, __LO, __PU, __PU, __PU, __PU, __CT,
};

/* EOF and negative chars land in the upper half of the table, which is all zeros. */
#define __CLASSES_OF(character) __character_classes[(unsigned char)(character)]

#endif
