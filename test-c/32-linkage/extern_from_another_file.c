//: with parts/counter.c
int printf(const char *, ...);

extern int counter;
extern int squares[];
void count(void);

int main(void) {
    count();
    printf("%d %d\n", counter, squares[3]);
}
