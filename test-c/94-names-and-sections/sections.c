#include <stdio.h>

#define ENTRY(name, value) static const int name __attribute__((used, section("entries"))) = value
ENTRY(first, 10);
ENTRY(second, 20);
extern const int __start_entries[], __stop_entries[];
int settings[4] __attribute__((section(".settings")));

__attribute__((section(".text.rare"))) int pick(int n) {
    switch (n) {
    case 0: return 5;
    case 1: return settings[1];
    case 2: return 8;
    case 3: return settings[2] + 1;
    case 4: return 1;
    case 5: return 30;
    }
    return 0;
}

int main(void) {
    int sum = 0;
    for (const int *entry = __start_entries; entry < __stop_entries; entry++)
        sum += *entry;
    settings[2] = 4;
    printf("%d %d %d\n", sum, pick(3), pick(5));
}
