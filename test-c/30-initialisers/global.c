// Each value is converted to its member's type, and goes at that member's offset.
int printf(const char *, ...);

struct row { char small; long large; _Bool flag; short more[40]; };
struct row rows[3] = {{-1, -2, 256, {3}}, {'a', 1L << 40}};

int main(void) {
    for (int i = 0; i < 3; i++)
        printf("%d %ld %d %d\n", rows[i].small, rows[i].large, rows[i].flag, rows[i].more[0]);
}
