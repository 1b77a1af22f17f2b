#include <alloca.h>

int main(void) {
    int *kept[3];
    for (int i = 0; i < 3; i++) {
        kept[i] = alloca(sizeof(int));
        *kept[i] = i + 1;
    }
    return 100 * *kept[0] + 10 * *kept[1] + *kept[2] != 123;
}
