int printf(const char *, ...);

int rax = 1, si[2] = {2, 3};
int *R8 = &rax;

int main(void) {
    printf("%d %d %d\n", rax, si[1], *R8);
}
