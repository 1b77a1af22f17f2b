#include <stdio.h>

#define TEXT(x) #x
#define VALUE_TEXT(x) TEXT(x)
#define ONE 1
#define TIGHT(x) [x]
#define LOOSE(x) [ x ]

int main(void) {
    // What replaces a macro or a parameter has a space before it if that had one.
    puts(VALUE_TEXT(ONE+ONE + ONE));
    puts(VALUE_TEXT(TIGHT( a ) LOOSE(a)));
}
