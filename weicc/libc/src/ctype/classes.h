// One bit for each class of characters. The values are glibc's, because code compiled with its
// headers tests them in our table.
enum {
    BLANK = 0x1, CNTRL = 0x2, PUNCT = 0x4, ALNUM = 0x8, UPPER = 0x100, LOWER = 0x200,
    ALPHA = 0x400, DIGIT = 0x800, XDIGIT = 0x1000, SPACE = 0x2000, PRINT = 0x4000, GRAPH = 0x8000,
};

extern const unsigned short __character_classes[256];
