int printf(const char *, ...);

int total = 10, ping = 1, pong = 2;

#define total (total + 1)
#define ping (pong * 10)
#define pong (ping + 5)

int main(void) {
    printf("%d %d %d\n", total, ping, pong);
}
