#include <stdio.h>

#define FAR 500

int main(void) {
#line 100 "grammar.y"
    printf("%s:%d\n", __FILE__, __LINE__);

    printf("%s:%d\n", __FILE__, __LINE__);
#line FAR
    printf("%s:%d\n", __FILE__, __LINE__);
# 7 "marker.c"
    printf("%s:%d\n", __FILE__, __LINE__);
}
