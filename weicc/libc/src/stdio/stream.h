// A stream is a file descriptor with a buffer. The buffer serves one direction at a time:
//
//     reading:  | pushback | consumed | read_next ... read_end |       |
//     writing:  |          | waiting to be written | write_next ... write_end |
//                          ^ buffer
//
// For the other direction `next` equals `end`, so getc and putc need only one comparison to
// know that they can take the short way.
#include "../internal.h"
#include <stdio.h>

enum { PUSHBACK_SIZE = 64, BUFFER_SIZE = 4096, STORAGE_SIZE = PUSHBACK_SIZE + BUFFER_SIZE };
enum { UNDECIDED = -1 }; // buffering: by line on a terminal, otherwise in full

struct _IO_FILE {
    unsigned char *read_next, *read_end;
    unsigned char *write_next, *write_end; // both NULL unless writing
    unsigned char *buffer;
    int descriptor;
    int buffering;   // _IOFBF, _IOLBF, _IONBF or UNDECIDED
    int orientation; // as fwide gives it
    bool can_read, can_write, appends;
    bool at_end, failed;
    bool is_allocated;
    FILE *next; // in the list of open streams
};

extern FILE *__open_streams;
extern FILE __standard_output;

bool __begin_transfer(FILE *stream, bool is_allowed);
int __flush_output(FILE *stream);
int __give_back_input(FILE *stream);
size_t __write_stream(FILE *stream, const void *data, size_t size);
size_t __read_until(FILE *stream, int delimiter, char *to, size_t limit);
FILE *__stream_for(int descriptor, const char *mode);
