#include <stdio.h>

struct date { unsigned day : 5, : 2, month : 4; int year : 12; char mark; };
struct date landing = {20, 7, 1969, 'x'};

int main(void) {
    unsigned char *bytes = (unsigned char *)&landing;
    for (int i = 0; i < (int)sizeof landing; i++) printf("%02x ", bytes[i]);
    printf("%d %d %d %c\n", landing.day, landing.month, landing.year, landing.mark);
}
