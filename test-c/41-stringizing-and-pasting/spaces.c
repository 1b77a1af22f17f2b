#include <stdio.h>

#define TEXT(x) #x
#define ALL(...) #__VA_ARGS__

int main(void) {
    puts(TEXT(a+b));
    puts(TEXT(   a   +/* a comment */b
        * c   ));
    puts("[" TEXT() "]");
    puts(ALL(1,2 , 3));
}
