#include <stdio.h>
#include <string.h>

#define HERE __LINE__

int main(void) {
    printf("%d\n", __LINE__);
    printf("%d\n", HERE);
    return strstr(__FILE__, "line-and-file.c") == NULL;
}
