// The length modifiers of printf and scanf, as sizes of integers.

// 'll' and 'L' are one: a long long if the conversion is of an integer, else a long double.
enum { CHAR_SIZE = 1, SHORT_SIZE = 2, PLAIN_SIZE = 4, LONG_SIZE = 8, LONGEST_SIZE = 16 };

// The size after one more character of a conversion, or 0 if that is not a length modifier.
static int modified_size(int size, int character) {
    switch (character) {
    case 'h': return size == SHORT_SIZE ? CHAR_SIZE : SHORT_SIZE;
    case 'l': return size == LONG_SIZE ? LONGEST_SIZE : LONG_SIZE;
    case 'j': case 't': case 'z': return LONG_SIZE;
    case 'L': case 'q': return LONGEST_SIZE;
    default: return 0;
    }
}

static void store_integer(void *target, int size, unsigned long value) {
    switch (size) {
    case CHAR_SIZE: *(char *)target = value; break;
    case SHORT_SIZE: *(short *)target = value; break;
    case PLAIN_SIZE: *(int *)target = value; break;
    default: *(long *)target = value;
    }
}
