// The three standard streams. The console has a buffer, so they need none.
#include <stdio.h>
#include <string.h>

int __in(void);
void __out(int port, const void *bytes, size_t size);

struct __stream {
    int port;
    int unread; // what ungetc gave back, or EOF
};

static FILE streams[] = {{0, EOF}, {1, EOF}, {2, EOF}};
FILE *stdin = &streams[0];
FILE *stdout = &streams[1];
FILE *stderr = &streams[2];

size_t fwrite(const void *bytes, size_t size, size_t count, FILE *stream) {
    if (!stream->port || !size)
        return 0;
    __out(stream->port, bytes, size * count);
    return count;
}

int fputc(int character, FILE *stream) {
    unsigned char byte = character;
    return fwrite(&byte, 1, 1, stream) ? byte : EOF;
}

int fputs(const char *text, FILE *stream) {
    size_t length = strlen(text);
    return fwrite(text, 1, length, stream) == length ? 0 : EOF;
}

int puts(const char *text) {
    fputs(text, stdout);
    return fputc('\n', stdout);
}

int putc(int character, FILE *stream) { return fputc(character, stream); }
int putchar(int character) { return fputc(character, stdout); }
int fflush(FILE *stream) { return 0; }

int fgetc(FILE *stream) {
    int unread = stream->unread;
    stream->unread = EOF;
    return unread != EOF || stream->port ? unread : __in();
}

int ungetc(int character, FILE *stream) {
    return character == EOF ? EOF : (stream->unread = (unsigned char)character);
}

char *fgets(char *line, int size, FILE *stream) {
    int length = 0, character = 0;
    while (length < size - 1 && character != '\n' && (character = fgetc(stream)) != EOF)
        line[length++] = character;
    if (size < 1 || character == EOF && !length)
        return NULL;
    line[length] = 0;
    return line;
}

int getc(FILE *stream) { return fgetc(stream); }
int getchar(void) { return fgetc(stdin); }
