#include <stdio.h>

#define TEXT(x) #x

int main(void) {
    puts(TEXT(say("two  spaces\n", '"', '\\')));
    puts(TEXT(@ is not C));
    puts(TEXT(outside\nquotes));
}
