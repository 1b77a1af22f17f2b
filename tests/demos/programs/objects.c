// Declarators, structs, unions, initialisers and linkage.
#include <stddef.h>
#include <stdio.h>
#include <string.h>

typedef short number;
enum colour { RED, GREEN = 5, BLUE, LAST = BLUE * 2 };
struct pair { char tag; long value; };
struct row { struct pair pair; int cells[2]; char name[3]; };
union word { unsigned whole; unsigned char bytes[4]; };
struct list { struct list *next; int values[]; };

int tentative, tentative, open_ended[];
extern int later;
struct row rows[] = {1, 2, 3, 4, "abc", {{5}, 6}, 7};
int cube[][2][2] = {1, 2, 3, 4, {5}, {{6}, 7}, 8,};
int *corner = &cube[2][1][0] - 1;
const char *const names[] = {"zero", "one" "\t\x41\101\"" + 1};
char *inside = rows[0].name + 1;
int rax = 1, Offset = 2, *si = &Offset; // names that mean something else to the assembler

static int twice(int x) { return 2 * x; }
int shl(int x) { static int calls; return x + ++calls; }
int (*const table[])(int) = {twice, &shl};
static int (*pick(int index))(int) { return table[index]; }

static void show(const struct row *row, int count) {
    for (; count--; row++)
        printf("%d %ld %d %d %.3s\n", row->pair.tag, row->pair.value, *row->cells, 1[row->cells], row->name);
}

int main(void) {
    struct pair seed = {9, 10}, other = {0};
    struct row local[] = {rows[0], seed, 11, 12, "xy", seed.tag};
    union word word = {0x11223344};
    size_t (*length)(const char *) = strlen;
    show(rows, sizeof rows / sizeof *rows);
    show(local, sizeof local / sizeof *local);
    local[2] = local[1] = rows[0];
    show(local, 3);
    for (int i = 0; i < 2; i++) {
        long fresh[5] = {i};
        printf("%ld %ld\n", fresh[0], fresh[4]);
        fresh[4] = 99;
    }
    {
        number number = LAST;
        struct pair { int only; } shadow = {number};
        printf("%d %zu\n", shadow.only, sizeof(struct pair));
    }
    printf("%zu %d %s %s %x\n", sizeof cube, *corner, names[1], inside, word.bytes[1]);
    printf("%zu %zu %td\n", offsetof(struct row, name[1]), sizeof(struct list), local + 2 - local);
    printf("%d %d %zu\n", pick(0)(4), (**table[1])(rax + *si), length(names[0]));
    printf("%ld %d %d\n", (tentative ? other : seed).value, open_ended[0], later);
    return 0;
}

int later = 8;
