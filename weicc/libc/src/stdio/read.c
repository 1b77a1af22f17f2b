// Reading characters, lines and blocks.
#include "stream.h"
#include <string.h>

static bool start_reading(FILE *stream) {
    if (!__begin_transfer(stream, stream->can_read) || __flush_output(stream))
        return false;
    stream->write_next = stream->write_end = NULL;
    if (stream->read_next == stream->read_end)
        stream->read_next = stream->read_end = stream->buffer;
    return true;
}

// One read from the file. Its end is remembered until clearerr, even on a terminal.
static size_t read_file(FILE *stream, void *to, size_t size) {
    if (!start_reading(stream) || stream->at_end)
        return 0;
    // Someone may be about to type an answer, and should see the question first.
    if (stream->buffering != _IOFBF && __standard_output.buffering == _IOLBF)
        __flush_output(&__standard_output);
    long count = SYSTEM_CALL(SYS_read, stream->descriptor, to, size);
    if (count == 0)
        stream->at_end = true;
    if (count < 0)
        stream->failed = true;
    return MAX(count, 0);
}

// Fills an empty buffer, and says whether there is anything in it now.
static bool refill(FILE *stream) {
    size_t count = read_file(stream, stream->buffer, stream->buffering == _IONBF ? 1 : BUFFER_SIZE);
    stream->read_end += count;
    return count;
}

int fgetc(FILE *stream) {
    return stream->read_next < stream->read_end || refill(stream) ? *stream->read_next++ : EOF;
}

int getc(FILE *stream) { return fgetc(stream); }
int getchar(void) { return fgetc(stdin); }

int ungetc(int character, FILE *stream) {
    if (character == EOF || !start_reading(stream) ||
        stream->read_next == stream->buffer - PUSHBACK_SIZE)
        return EOF;
    stream->at_end = false;
    return *--stream->read_next = character;
}

// Reads at most `limit` bytes, up to and including the delimiter.
size_t __read_until(FILE *stream, int delimiter, char *to, size_t limit) {
    size_t length = 0;
    while (length < limit && (stream->read_next < stream->read_end || refill(stream))) {
        size_t count = MIN((size_t)(stream->read_end - stream->read_next), limit - length);
        unsigned char *found = memchr(stream->read_next, delimiter, count);
        if (found)
            count = found + 1 - stream->read_next;
        memcpy(to + length, stream->read_next, count);
        stream->read_next += count;
        length += count;
        if (found)
            break;
    }
    return length;
}

char *fgets(char *line, int size, FILE *stream) {
    if (size <= 0)
        return NULL;
    bool had_failed = stream->failed;
    size_t length = __read_until(stream, '\n', line, size - 1);
    if ((!length && size > 1) || stream->failed != had_failed)
        return NULL;
    line[length] = 0;
    return line;
}

// C11 took this out, because nothing stops a long line from overflowing. Old programs use it.
char *gets(char *line) {
    size_t length = __read_until(stdin, '\n', line, (size_t)-1);
    if (!length)
        return NULL;
    line[length - (line[length - 1] == '\n')] = 0;
    return line;
}

static size_t read_some(FILE *stream, char *to, size_t wanted) {
    if (stream->read_next == stream->read_end) {
        if (wanted >= BUFFER_SIZE || stream->buffering == _IONBF)
            return read_file(stream, to, wanted);
        refill(stream);
    }
    size_t count = MIN((size_t)(stream->read_end - stream->read_next), wanted);
    memcpy(to, stream->read_next, count);
    stream->read_next += count;
    return count;
}

size_t fread(void *items, size_t size, size_t count, FILE *stream) {
    size_t wanted = size * count, done = 0;
    while (done < wanted) {
        size_t more = read_some(stream, (char *)items + done, wanted - done);
        if (!more)
            break;
        done += more;
    }
    return size ? done / size : 0;
}
