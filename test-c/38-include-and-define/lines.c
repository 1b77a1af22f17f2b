int printf(const char *, ...);

#
   #   define INDENTED 1
/* A comment is a space. */ #define AFTER_A_COMMENT 2
#define ACROSS /* a comment with a
    line break in it */ + 3
#define LONG 4 + \
    5
#define UNUSED @ `
// #define INDENTED 100

int main(void) {
    pri\
ntf("%d %d %d %d #define\n", INDENTED, AFTER_A_COMMENT, 0 ACROSS, LONG);
}
