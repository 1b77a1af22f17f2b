#include <assert.h>

int main(void) {
    int checks = 0;
    assert(++checks == 1);
#define NDEBUG
#include <assert.h>
    assert(++checks == 100);
    return checks != 1;
}
