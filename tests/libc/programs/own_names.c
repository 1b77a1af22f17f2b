// ISO C leaves these names to the program, so the library must work whatever they mean here.
#define __STRICT_ANSI__ 1
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int read = 1, write = 2, open = 3, close = 4, environ = 5, syscall = 6, isatty = 7, stat = 8;
int index(void) { return 9; }
int getline(int n) { return n; }
int strnlen(void) { return -1; }
int random(void) { return -1; }
int kill(void) { return -1; }

// ISO C does not leave these, but writing an allocator is a common exercise.
static _Alignas(16) char arena[100000];
static size_t used;

void *malloc(size_t size) {
    used += (size + 15) / 16 * 16;
    return arena + sizeof arena - used;
}

void free(void *memory) {}

int main(void) {
    char line[20];
    FILE *file = tmpfile();
    fprintf(file, "%d\n", read + write + open + close + environ + syscall + isatty + stat);
    rewind(file);
    printf("%.2s %d\n", strncpy(malloc(20), fgets(line, sizeof line, file), 20), index() + getline(1));
    printf("%d %d %d\n", rand(), getenv("WEICC_UNSET") == NULL, fclose(file));
}
