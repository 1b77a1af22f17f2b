#include <stdio.h>

#define SAY(...) printf(__VA_ARGS__)
#define LOG(format, ...) SAY("log: " format "\n", __VA_ARGS__)
#define FIRST(a, ...) a
#define FOURTH(a, b, c, d, ...) d
#define COUNT(...) FOURTH(__VA_ARGS__, 3, 2, 1, 0)

int main(void) {
    SAY("plain\n");
    LOG("%d %d", 1, 2);
    LOG("%d %d %d", COUNT(x), COUNT(x, y), COUNT(x, (y, y), z));
    return FIRST(0);
}
