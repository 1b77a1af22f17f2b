// Looking through bytes, eight at a time.
//
// A scan goes byte by byte up to a word boundary, then word by word, then byte by byte in the
// word that stopped it. It may read past the end of a string, but never past an aligned word,
// and so never into a page that is not there.
#include <string.h>

typedef unsigned long word;

#define IS_ALIGNED(pointer) (((size_t)(pointer) & (sizeof(word) - 1)) == 0)
#define WORD_AT(pointer) (*(const word *)(pointer))
#define REPEATED(byte) (0x0101010101010101UL * (unsigned char)(byte))

// Subtracting 1 sets a byte's top bit if the byte was 0, or if it was above 0x80.
// `& ~w` rules out the second case.
#define HAS_ZERO_BYTE(w) (((w) - REPEATED(0x01)) & ~(w) & REPEATED(0x80))

size_t strlen(const char *text) {
    const char *next = text;
    for (; !IS_ALIGNED(next); next++)
        if (!*next)
            return next - text;
    for (word w = WORD_AT(next); !HAS_ZERO_BYTE(w); w = WORD_AT(next))
        next += sizeof(word);
    while (*next)
        next++;
    return next - text;
}

char *strchr(const char *text, int character) {
    char wanted = character;
    while (!IS_ALIGNED(text) && *text && *text != wanted)
        text++;
    if (IS_ALIGNED(text)) {
        word pattern = REPEATED(wanted);
        for (word w = WORD_AT(text); !HAS_ZERO_BYTE(w) && !HAS_ZERO_BYTE(w ^ pattern);
             w = WORD_AT(text))
            text += sizeof(word);
    }
    for (; *text != wanted; text++)
        if (!*text)
            return NULL;
    return (char *)text;
}

void *memchr(const void *memory, int byte, size_t size) {
    const unsigned char *next = memory, wanted = byte;
    for (; size && !IS_ALIGNED(next); next++, size--)
        if (*next == wanted)
            return (void *)next;
    word pattern = REPEATED(wanted);
    for (; size >= sizeof(word); next += sizeof(word), size -= sizeof(word)) {
        word differences = WORD_AT(next) ^ pattern;
        if (HAS_ZERO_BYTE(differences))
            break;
    }
    for (; size; next++, size--)
        if (*next == wanted)
            return (void *)next;
    return NULL;
}

// All `size` bytes exist, so the words here need no alignment.
int memcmp(const void *left, const void *right, size_t size) {
    const unsigned char *a = left, *b = right;
    size_t i = 0;
    while (size - i >= sizeof(word) && WORD_AT(a + i) == WORD_AT(b + i))
        i += sizeof(word);
    for (; i < size; i++)
        if (a[i] != b[i])
            return a[i] - b[i];
    return 0;
}
