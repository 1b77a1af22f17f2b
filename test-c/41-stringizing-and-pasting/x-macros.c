#include <stdio.h>

#define COLOURS(X) \
    X(RED, 0xff0000) \
    X(GREEN, 0x00ff00) \
    X(TEAL, 0x008080)

#define AS_ENUMERATOR(name, rgb) COLOUR_##name,
#define AS_CASE(name, rgb) case COLOUR_##name: return #name;
#define AS_VALUE(name, rgb) rgb,

enum colour { COLOURS(AS_ENUMERATOR) COLOUR_COUNT };
int values[] = {COLOURS(AS_VALUE)};

const char *name_of(enum colour colour) {
    switch (colour) {
        COLOURS(AS_CASE)
        default: return "?";
    }
}

int main(void) {
    for (int colour = 0; colour < COLOUR_COUNT; colour++)
        printf("%s %06x\n", name_of(colour), values[colour]);
}
