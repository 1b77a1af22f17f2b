// Memory, source files and error messages.
//
// Nothing is ever freed: a compiler runs for a moment, and then the system takes it all back.
// The first error ends the run, so no function has to tell its caller that it failed.

#define NEW(Type) ((Type *)allocate(sizeof(Type)))
#define COUNT(array) ((int)(sizeof(array) / sizeof(array)[0]))

typedef struct Source {
    const char *name;
    char *text; // starts and ends with a newline; backslash-newline pairs are gone
    int *lines; // for each character of the text, the line of the file that it was on
} Source;

typedef struct Position {
    const char *file;
    int line;
    const char *at; // points into a Source's text
} Position;

typedef struct Buffer {
    char *bytes; // always followed by a zero byte
    long length, capacity;
} Buffer;

static void fail(const char *message, const char *subject) {
    fprintf(stderr, "cinc: error: %s%s\n", message, subject);
    exit(1);
}

static long align_up(long size, long alignment) {
    return (size + alignment - 1) / alignment * alignment;
}

// Zeroed memory, cut from large blocks because most requests are tiny.
static void *allocate(long size) {
    static char *block;
    static long left;
    size = align_up(size, 8);
    if (size > left) {
        left = size + (1 << 20);
        block = calloc(left, 1);
        if (!block) fail("out of memory", "");
    }
    left -= size;
    block += size;
    return block - size;
}

static void make_room(Buffer *buffer, long room) {
    if (buffer->length + room < buffer->capacity) return;
    buffer->capacity = 2 * (buffer->length + room) + 16;
    char *larger = allocate(buffer->capacity);
    if (buffer->bytes) memcpy(larger, buffer->bytes, buffer->length);
    buffer->bytes = larger;
}

static void add_byte(Buffer *buffer, int byte) {
    make_room(buffer, 1);
    buffer->bytes[buffer->length++] = byte;
}

// Like sprintf, into new memory.
static char *format(const char *pattern, ...) {
    for (long size = 32;; size *= 8) {
        char *text = allocate(size);
        va_list arguments;
        va_start(arguments, pattern);
        long length = vsnprintf(text, size, pattern, arguments);
        va_end(arguments);
        if (length < size) return text;
    }
}

static void report(const char *severity, Position *position, const char *pattern, va_list list) {
    const char *start = position->at;
    while (start[-1] != '\n') start--;
    int indent = position->at - start, length = strchr(start, '\n') - start;
    fprintf(stderr, "%s:%d:%d: %s: ", position->file, position->line, indent + 1, severity);
    vfprintf(stderr, pattern, list);
    fprintf(stderr, "\n%.*s\n%*s^\n", length, start, indent, "");
}

// Drops a byte order mark and carriage returns, and joins lines that end in a backslash.
static Source *new_source(const char *name, const char *raw) {
    Source *source = NEW(Source);
    long size = strlen(raw) + 3, length = 0;
    source->name = name;
    source->text = allocate(size);
    source->lines = allocate(size * sizeof(int));
    source->text[length++] = '\n';
    if (!strncmp(raw, "\xef\xbb\xbf", 3)) raw += 3;
    for (int line = 1; *raw; raw++) {
        if (*raw == '\\' && raw[1 + (raw[1] == '\r')] == '\n') {
            raw = strchr(raw, '\n');
        } else if (*raw != '\r') {
            source->lines[length] = line;
            source->text[length++] = *raw;
        }
        if (*raw == '\n') line++;
    }
    source->text[length] = '\n';
    return source;
}

// NULL if there is no such file.
static Source *read_source(const char *name) {
    FILE *file = fopen(name, "rb");
    if (!file) return NULL;
    Buffer raw = {0};
    for (long count = 1; count > 0; raw.length += count) {
        make_room(&raw, 4096);
        count = fread(raw.bytes + raw.length, 1, 4096, file);
    }
    if (ferror(file)) fail("cannot read ", name);
    fclose(file);
    if ((long)strlen(raw.bytes) < raw.length) fail("zero bytes (is it UTF-16?) in ", name);
    return new_source(name, raw.bytes);
}
