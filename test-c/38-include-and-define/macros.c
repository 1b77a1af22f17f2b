int printf(const char *, ...);

#define WIDTH 4
#define AREA (WIDTH * HEIGHT) /* HEIGHT is looked up when AREA is used. */
#define HEIGHT 3
#define NOTHING
#define forever for (;;)
#define short long /* The preprocessor knows no keywords. */

int main(void) {
    int WIDTHS = 9;
    printf("WIDTH %d %d\n", AREA NOTHING, WIDTHS);
#undef HEIGHT
#undef NEVER_DEFINED
#define HEIGHT 5
    printf("%d %d\n", AREA, (int)sizeof(short));
    forever return 0;
}
