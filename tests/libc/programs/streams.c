#include "sweep.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SHOW(expression) printf("%s = %ld\n", #expression, (long)(expression))

// Reads, writes and seeks of every size, mixed as the standard allows.
static void sweep(FILE *file, int count) {
    static char data[20000];
    while (count--) {
        int size = below(below(8) ? 50 : sizeof data - 1), byte;
        long offset = below(2) ? 0 : below(30000);
        fseek(file, offset, below(2) ? SEEK_SET : SEEK_CUR);
        switch (below(5)) {
        case 0:
            memset(data, 'a' + below(26), size);
            data[size / 2] = '\n';
            note("%zu", fwrite(data, 1, size, file));
            break;
        case 1:
            size = fread(data, 1, size, file);
            note("%d %d %d", size, size ? data[0] : 0, size ? data[size - 1] : 0);
            break;
        case 2: note("%zu", fgets(data, size + 2, file) ? strlen(data) : 0); break;
        case 3: note("%d", putc(below(256), file)); break;
        default:
            byte = getc(file);
            note("%d", ungetc(byte, file));
        }
        note("%ld %d", ftell(file), feof(file));
    }
    fclose(file);
}

int main(void) {
    char line[20];
    SHOW(fopen("missing", "r") == NULL && errno == ENOENT);
    SHOW(fopen("bad", "z") == NULL && errno == EINVAL);
    FILE *file = fopen("text", "w");
    SHOW(fprintf(file, "one\ntwo\n%0300d", 3));
    SHOW(fgetc(file));
    SHOW(ferror(file));
    SHOW(fclose(file));
    SHOW(fopen("text", "wx") == NULL && errno == EEXIST);

    file = fopen("text", "a");
    SHOW(ftell(file));
    fputs("end", file);
    SHOW(ftell(file));
    SHOW(freopen("text", "r", file) == file);
    SHOW(fputc('x', file));
    clearerr(file);
    SHOW(ungetc('>', file));
    printf("%s", fgets(line, sizeof line, file));
    fpos_t place;
    fgetpos(file, &place);
    char *record = NULL;
    size_t capacity;
    for (long length; (length = getline(&record, &capacity, file)) > 0;)
        printf("%ld %.3s\n", length, record);
    SHOW(feof(file));
    fsetpos(file, &place);
    SHOW(feof(file));
    SHOW(getc(file));
    SHOW(fflush(file));
    SHOW(lseek(fileno(file), 0, SEEK_CUR));
    SHOW(fdopen(fileno(file), "w") == NULL);
    FILE *twin = fdopen(dup(fileno(file)), "r");
    SHOW(getc(twin));
    fclose(twin);
    fclose(file);

    // What has reached the file, under each kind of buffering.
    for (int mode = _IOFBF; mode <= _IONBF; mode++) {
        file = fopen("text", "w");
        setvbuf(file, NULL, mode, BUFSIZ);
        fputs("line\npart", file);
        putc('!', file);
        SHOW(lseek(fileno(file), 0, SEEK_CUR));
        fclose(file);
    }
    SHOW(rename("text", "moved"));
    SHOW(remove("text"));
    SHOW(remove("moved"));
    sweep(tmpfile(), 400 * SCALE);
    report("update");
    sweep(fopen("log", "a+"), 100 * SCALE);
    report("append");

    // Output to a pipe or a file waits in the buffer until exit.
    fflush(stdout);
    puts("second");
    write(1, "first\n", 6);
}
