// Tags, members and variables have separate names, and an inner tag hides an outer one.
int printf(const char *, ...);

struct s { char s; };

int main(void) {
    struct s s;
    {
        struct s;
        struct s *inner;
        struct s { long s; };
        printf("%lu %lu\n", sizeof s, sizeof *inner);
    }
    printf("%lu\n", sizeof(struct s));
}
