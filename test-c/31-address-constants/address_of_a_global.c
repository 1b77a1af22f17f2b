int printf(const char *, ...);

int target = 7;
int *pointer = &target;
int **twice = &pointer;

int main(void) {
    **twice += 1;
    printf("%d\n", target);
}
