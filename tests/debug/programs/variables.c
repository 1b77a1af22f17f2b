#include <stdarg.h>
#include <stddef.h>

enum colour { RED, GREEN = 5, BLUE = -2 };
enum { LIMIT = 1000 };
typedef struct node {
    struct node *next;
    size_t count;
} Node;
typedef const Node *Link;
typedef int (*Operation)(int, int);
struct mixed {
    unsigned low : 3, : 2, high : 7;
    signed sign : 4;
    union { float real; unsigned char bytes[4]; };
    enum colour colour;
    char name[6];
};
struct large { long a, b, c; };
struct hidden;

int total = 7, byte = 8;
static const char *const names[] = {"zero", "one"};
short grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
struct mixed mixed = {5, 100, -3, {1.0f}, BLUE, "mixed"};

static int add(int a, int b) { return a + b; }

int old(letter, real) char letter; float real; {
    return letter + real;
}

struct large passed(char c, struct large big, int r2, int r3, int r4, int r5, short late, ...) {
    big.a += c + r2 + r3 + r4 + r5 + late;
    return big;
}

int sized(int rows, int columns, int table[rows][columns]) {
    long squares[columns];
    for (int i = 0; i < columns; i++)
        squares[i] = i * i;
    return squares[1] + table[1][1]; // sized
}

int shadows(int n) {
    int first = n * 2;
    int total = first + 1;
    {
        enum { LIMIT = 3 };
        static int calls = 40;
        double total = 2.5;
        calls += total + LIMIT; // inner
    }
    {
        static int calls = 50;
        extern int total;
        calls += total; // other
    }
    total = add(total, total); // outer
    return total;
}

int main(void) {
    Node last = {NULL, 2}, head = {&last, 1};
    Link link = &head;
    Operation operation = add;
    struct hidden *opaque = NULL;
    volatile _Bool flag = 1;
    long double third = 1.0L / 3;
    unsigned __int128 wide = (unsigned __int128)1 << 100;
    _Alignas(64) int aligned[2] = {11, 12};
    int table[2][3] = {{1, 2, 3}, {4, 5, 6}};
    int sum = old('a', 1.5f); // ready
    sum = operation(sum, sized(2, 3, table));
    sum += passed('x', (struct large){1, 2, 3}, 2, 3, 4, 5, -6).c;
    return shadows(sum) + (names[0] == 0) + LIMIT;
}
