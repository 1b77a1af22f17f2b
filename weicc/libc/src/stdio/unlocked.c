// POSIX's locking of streams. With one thread, a stream is always its caller's alone.
#include <stdio.h>

void flockfile(FILE *stream) {}
void funlockfile(FILE *stream) {}
int getc_unlocked(FILE *stream) { return fgetc(stream); }
int getchar_unlocked(void) { return fgetc(stdin); }
int putc_unlocked(int character, FILE *stream) { return fputc(character, stream); }
int putchar_unlocked(int character) { return fputc(character, stdout); }
