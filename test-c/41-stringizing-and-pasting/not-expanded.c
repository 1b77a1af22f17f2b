#include <stdio.h>

#define SIZE 8
#define TEXT(x) #x
#define VALUE_TEXT(x) TEXT(x)
#define JOIN(a, b) a##b
#define JOIN_VALUES(a, b) JOIN(a, b)
#define BOTH(x) #x, x

int main(void) {
    int rowSIZE = 1, row8 = 2;
    printf("%s %s\n", TEXT(SIZE), VALUE_TEXT(SIZE));
    printf("%d %d\n", JOIN(row, SIZE), JOIN_VALUES(row, SIZE));
    printf("%s is %d\n", BOTH(SIZE));
}
