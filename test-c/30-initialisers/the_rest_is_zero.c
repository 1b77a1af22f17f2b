// What the list leaves out is zero, each time that the declaration is reached.
int printf(const char *, ...);

int main(void) {
    for (int round = 0; round < 2; round++) {
        int values[3] = {1};
        printf("%d %d\n", values[1], values[2]);
        values[1] = values[2] = 9;
    }
}
