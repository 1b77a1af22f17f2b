int printf(const char *, ...);

#pragma pack(push, 2)
struct two { char a; long b; };
#pragma pack(push, 1)
struct one { char a; long b; };
#pragma pack(pop)
struct two_again { char a; long b; };
#pragma pack(pop)
struct plain { char a; long b; };
#pragma pack(4)
struct four { char a; long b; };
#pragma pack()
struct plain_again { char a; long b; };

int main(void) {
    printf("%zu %zu %zu\n", sizeof(struct two), sizeof(struct one), sizeof(struct two_again));
    printf("%zu %zu %zu\n", sizeof(struct plain), sizeof(struct four), sizeof(struct plain_again));
}
