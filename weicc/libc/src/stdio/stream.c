// The standard streams, and the way out of a buffer: writing and flushing.
#include "stream.h"
#include <string.h>
#include <sys/ioctl.h>

static unsigned char storage[3][STORAGE_SIZE];

static FILE standard_input = {
    .buffer = storage[0] + PUSHBACK_SIZE, .descriptor = 0, .buffering = UNDECIDED, .can_read = true,
};
FILE __standard_output = {
    .buffer = storage[1] + PUSHBACK_SIZE, .descriptor = 1, .buffering = UNDECIDED,
    .can_write = true, .next = &standard_input,
};
static FILE standard_error = {
    .buffer = storage[2] + PUSHBACK_SIZE, .descriptor = 2, .buffering = _IONBF,
    .can_write = true, .next = &__standard_output,
};

FILE *stdin = &standard_input;
FILE *stdout = &__standard_output;
FILE *stderr = &standard_error;
FILE *__open_streams = &standard_error;

static bool write_all(FILE *stream, const unsigned char *data, size_t size) {
    while (size) {
        long written = SYSTEM_CALL(SYS_write, stream->descriptor, data, size);
        if (written < 0) {
            stream->failed = true;
            return false;
        }
        data += written;
        size -= written;
    }
    return true;
}

int __flush_output(FILE *stream) {
    if (!stream->write_end)
        return 0;
    size_t size = stream->write_next - stream->buffer;
    stream->write_next = stream->buffer;
    return write_all(stream, stream->buffer, size) ? 0 : EOF;
}

// Moves the file's position back over what was read ahead. A pipe or a terminal cannot do that,
// and then the bytes stay in the buffer.
int __give_back_input(FILE *stream) {
    long unread = stream->read_end - stream->read_next;
    if (unread && SYSTEM_CALL(SYS_lseek, stream->descriptor, -unread, SEEK_CUR) < 0)
        return errno == ESPIPE ? 0 : EOF;
    stream->read_next = stream->read_end;
    return 0;
}

int fflush(FILE *stream) {
    if (stream)
        return stream->write_end ? __flush_output(stream) : __give_back_input(stream);
    int result = 0;
    for (stream = __open_streams; stream; stream = stream->next)
        if (__flush_output(stream))
            result = EOF;
    return result;
}

static void flush_at_exit(void) {
    for (FILE *stream = __open_streams; stream; stream = stream->next)
        fflush(stream);
}

// Only a terminal answers a request for its settings.
bool __is_terminal(int descriptor) {
    char settings[64];
    return SYSTEM_CALL(SYS_ioctl, descriptor, TCGETS, settings) == 0;
}

// What reading and writing both do first.
bool __begin_transfer(FILE *stream, bool is_allowed) {
    if (!is_allowed) {
        stream->failed = true;
        return FAIL(EBADF, false);
    }
    if (stream->buffering == UNDECIDED) {
        int saved_errno = errno;
        stream->buffering = __is_terminal(stream->descriptor) ? _IOLBF : _IOFBF;
        errno = saved_errno;
    }
    if (!stream->orientation)
        stream->orientation = -1;
    __flush_at_exit = flush_at_exit;
    return true;
}

static bool start_writing(FILE *stream) {
    if (!__begin_transfer(stream, stream->can_write) || __give_back_input(stream))
        return false;
    stream->read_next = stream->read_end;
    stream->write_next = stream->buffer;
    stream->write_end = stream->buffer + BUFFER_SIZE;
    return true;
}

static bool append(FILE *stream, const unsigned char *data, size_t size) {
    size_t room = stream->write_end - stream->write_next;
    if (size > room) {
        size_t direct = (size - room) / BUFFER_SIZE * BUFFER_SIZE; // whole buffers need no copy
        append(stream, data, room);
        if (__flush_output(stream) || !write_all(stream, data + room, direct))
            return false;
        data += room + direct;
        size -= room + direct;
    }
    memcpy(stream->write_next, data, size);
    stream->write_next += size;
    return true;
}

// How much of the data has to reach the file at once.
static size_t urgent_part(FILE *stream, const unsigned char *data, size_t size) {
    if (stream->buffering == _IOLBF)
        while (size && data[size - 1] != '\n')
            size--;
    return stream->buffering == _IOFBF ? 0 : size;
}

size_t __write_stream(FILE *stream, const void *data, size_t size) {
    if (!size || (!stream->write_end && !start_writing(stream)))
        return 0;
    size_t urgent = urgent_part(stream, data, size);
    if (urgent && (!append(stream, data, urgent) || __flush_output(stream)))
        return 0;
    return append(stream, (const unsigned char *)data + urgent, size - urgent) ? size : urgent;
}
