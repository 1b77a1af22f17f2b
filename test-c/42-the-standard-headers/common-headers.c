#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct entry { char key; double value; };

int main(void) {
    bool upper = isupper('Q');
    errno = 0;
    long huge = strtol("99999999999999999999", NULL, 10);
    printf("%d %d %d\n", upper, huge == LONG_MAX, errno == ERANGE);
    printf("%" PRIu64 " %d %zu\n", UINT64_MAX, DBL_DIG, offsetof(struct entry, value));
    return EXIT_SUCCESS;
}
