#include <stddef.h>
#include <stdio.h>

typedef int byte __attribute__((mode(QI)));
typedef unsigned __attribute__((__mode__(__HI__))) half;
typedef int word __attribute__((__mode__(__word__)));
typedef float real __attribute__((mode(DF)));
enum __attribute__((mode(HI))) colour { RED };

typedef union { int *number; const char *text; } either __attribute__((transparent_union));
static int first_byte(either e) { return *e.text; }
static int is_null(either e) { return !e.number; }

struct __attribute__((packed)) before { char c; int i; };
struct after { char c; long l; } __attribute__((packed, aligned(4)));
struct member { char c; int i __attribute__((packed)); char d; __attribute__((aligned(16))) char e; };
typedef int __attribute__((aligned(1))) loose;
struct unaligned { char c; loose i; };

_Static_assert(_Alignof(int __attribute__((aligned(32)))) == 32, "also in a type name");

union number { int i; double d; };
static double real_part(union number n) { return n.d; }

int main(void) {
    printf("%zu %zu %zu %zu %zu %d\n", sizeof(byte), sizeof(half), sizeof(word), sizeof(real),
           sizeof(enum colour), (half)-1);
    int n = 66;
    int (*narrow)(int *) = first_byte;
    printf("%d %d %d %d\n", first_byte("A"), first_byte(&n), is_null(NULL), narrow(&n));
    printf("%zu %zu %zu %zu\n", sizeof(struct before), sizeof(struct after),
           offsetof(struct member, e), sizeof(struct unaligned));
    printf("%g %d\n", real_part((union number)2.5), ((union number)n).i);
}
