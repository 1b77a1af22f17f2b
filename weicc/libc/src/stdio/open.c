// Opening, closing, renaming and removing files.
#include "stream.h"
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

// The flags of open() that a mode such as "r+b" stands for, or -1.
static int flags_for(const char *mode) {
    int flags;
    switch (*mode) {
    case 'r': flags = O_RDONLY; break;
    case 'w': flags = O_WRONLY | O_CREAT | O_TRUNC; break;
    case 'a': flags = O_WRONLY | O_CREAT | O_APPEND; break;
    default: return FAIL(EINVAL, -1);
    }
    if (strchr(mode, '+'))
        flags = (flags & ~O_ACCMODE) | O_RDWR;
    if (strchr(mode, 'x'))
        flags |= O_EXCL;
    if (strchr(mode, 'e'))
        flags |= O_CLOEXEC;
    return flags;
}

static int open_file(const char *path, int flags) {
    return flags < 0 ? -1 : SYSTEM_CALL(SYS_open, path, flags, 0666);
}

// Gives the stream a fresh start on a descriptor.
static FILE *attach(FILE *stream, int descriptor, int flags) {
    *stream = (FILE){
        .buffer = stream->buffer,
        .descriptor = descriptor,
        .buffering = UNDECIDED,
        .can_read = (flags & O_ACCMODE) != O_WRONLY,
        .can_write = (flags & O_ACCMODE) != O_RDONLY,
        .appends = flags & O_APPEND,
        .is_allocated = stream->is_allocated,
        .next = stream->next,
    };
    if (stream->appends && !stream->can_read)
        SYSTEM_CALL(SYS_lseek, descriptor, 0, SEEK_END);
    return stream;
}

static FILE *new_stream(int descriptor, int flags) {
    FILE *stream = malloc(sizeof(FILE) + STORAGE_SIZE);
    if (!stream)
        return NULL;
    stream->buffer = (unsigned char *)(stream + 1) + PUSHBACK_SIZE;
    stream->is_allocated = true;
    stream->next = __open_streams;
    __open_streams = stream;
    return attach(stream, descriptor, flags);
}

// The stream takes the descriptor over: if there is no memory for it, the descriptor is closed.
FILE *__stream_for(int descriptor, const char *mode) {
    if (descriptor < 0)
        return NULL;
    FILE *stream = new_stream(descriptor, flags_for(mode));
    if (!stream)
        SYSTEM_CALL(SYS_close, descriptor);
    return stream;
}

FILE *fopen(const char *path, const char *mode) {
    return __stream_for(open_file(path, flags_for(mode)), mode);
}

// Checks that an open descriptor can serve a mode, and makes it append if the mode says so.
static bool adopt(int descriptor, int flags) {
    long actual = flags < 0 ? -1 : SYSTEM_CALL(SYS_fcntl, descriptor, F_GETFL);
    if (actual < 0)
        return false;
    if ((actual & O_ACCMODE) != O_RDWR && (actual & O_ACCMODE) != (flags & O_ACCMODE))
        return FAIL(EINVAL, false);
    if (flags & ~actual & O_APPEND)
        return SYSTEM_CALL(SYS_fcntl, descriptor, F_SETFL, actual | O_APPEND) == 0;
    return true;
}

FILE *fdopen(int descriptor, const char *mode) {
    int flags = flags_for(mode);
    return adopt(descriptor, flags) ? new_stream(descriptor, flags) : NULL;
}

static int detach(FILE *stream) {
    int descriptor = stream->descriptor;
    attach(stream, -1, O_RDWR);
    stream->can_read = stream->can_write = false;
    return SYSTEM_CALL(SYS_close, descriptor);
}

// The stream keeps its descriptor's number, so that stdout is still descriptor 1 afterwards.
FILE *freopen(const char *path, const char *mode, FILE *stream) {
    fflush(stream);
    int flags = flags_for(mode), number = stream->descriptor;
    int descriptor = path ? open_file(path, flags) : adopt(number, flags) ? number : -1;
    if (descriptor < 0) {
        int cause = errno;
        detach(stream);
        return FAIL(cause, NULL);
    }
    if (number >= 0 && descriptor != number) {
        SYSTEM_CALL(SYS_dup2, descriptor, number);
        SYSTEM_CALL(SYS_close, descriptor);
        descriptor = number;
    }
    return attach(stream, descriptor, flags);
}

int fclose(FILE *stream) {
    bool is_flushed = __flush_output(stream) == 0;
    __give_back_input(stream);
    bool is_closed = detach(stream) == 0;
    if (stream->is_allocated) {
        FILE **link = &__open_streams;
        while (*link && *link != stream)
            link = &(*link)->next;
        if (!*link)
            __abort_with("fclose(): the stream is closed already\n");
        *link = stream->next;
        free(stream);
    }
    return is_flushed && is_closed ? 0 : EOF;
}

int rename(const char *old_path, const char *new_path) {
    return SYSTEM_CALL(SYS_rename, old_path, new_path);
}

int remove(const char *path) {
    if (SYSTEM_CALL(SYS_unlink, path) == 0)
        return 0;
    return errno == EISDIR ? SYSTEM_CALL(SYS_rmdir, path) : -1;
}

// As with system(), there is no shell to run a command, and so never a pipe to close.
FILE *popen(const char *command, const char *mode) { return FAIL(ENOSYS, NULL); }
int pclose(FILE *stream) { return FAIL(ECHILD, -1); }
