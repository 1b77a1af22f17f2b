// It reaches past the local, to a global that is not even declared yet.
int printf(const char *, ...);

int main(void) {
    int n = 1;
    {
        extern int n;
        printf("%d\n", n);
    }
    printf("%d\n", n);
}

int n = 2;
