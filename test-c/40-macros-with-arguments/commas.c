#include <stdio.h>

#define FIRST(a, b) a
#define SECOND(a, b) b
#define NONE() 7
#define SIGNED(sign) sign 5
#define PARENTHESISED (x)

int main(void) {
    int x = 8;
    printf("%d %s %c\n", SECOND((1, 2), (3, 4)), FIRST("a,)b", 0), SECOND(',', ')'));
    printf("%d %d %d %d\n", NONE(), SIGNED(), SIGNED(-) FIRST(, junk), PARENTHESISED);
    printf("%d\n", SECOND
        (1,
         2));
}
