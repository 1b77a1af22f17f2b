// A stream's position, buffering and flags.
#include "stream.h"

int fseek(FILE *stream, long offset, int whence) {
    if (__flush_output(stream))
        return -1;
    if (whence == SEEK_CUR)
        offset -= stream->read_end - stream->read_next;
    if (SYSTEM_CALL(SYS_lseek, stream->descriptor, offset, whence) < 0)
        return -1;
    stream->read_next = stream->read_end;
    stream->at_end = false;
    return 0;
}

// The file's position is ahead of ours by what is unread, and behind by what is unwritten.
long ftell(FILE *stream) {
    long unread = stream->read_end - stream->read_next;
    long unwritten = stream->write_end ? stream->write_next - stream->buffer : 0;
    int whence = stream->appends && unwritten ? SEEK_END : SEEK_CUR;
    long position = SYSTEM_CALL(SYS_lseek, stream->descriptor, 0, whence);
    return position < 0 ? -1 : position - unread + unwritten;
}

void rewind(FILE *stream) {
    fseek(stream, 0, SEEK_SET);
    clearerr(stream);
}

int fgetpos(FILE *stream, fpos_t *position) {
    position->__offset = ftell(stream);
    return position->__offset < 0 ? -1 : 0;
}

int fsetpos(FILE *stream, const fpos_t *position) {
    return fseek(stream, position->__offset, SEEK_SET);
}

int fseeko(FILE *stream, off_t offset, int whence) { return fseek(stream, offset, whence); }
off_t ftello(FILE *stream) { return ftell(stream); }

// The standard lets a stream keep its own buffer, which cannot go out of scope too early.
int setvbuf(FILE *stream, char *buffer, int buffering, size_t size) {
    if (buffering != _IOFBF && buffering != _IOLBF && buffering != _IONBF)
        return FAIL(EINVAL, EOF);
    stream->buffering = buffering;
    return __flush_output(stream);
}

void setbuf(FILE *stream, char *buffer) {
    setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ);
}

void setlinebuf(FILE *stream) { setvbuf(stream, NULL, _IOLBF, 0); }
void clearerr(FILE *stream) { stream->at_end = stream->failed = false; }
int feof(FILE *stream) { return stream->at_end; }
int ferror(FILE *stream) { return stream->failed; }
int fileno(FILE *stream) { return stream->descriptor < 0 ? FAIL(EBADF, -1) : stream->descriptor; }
