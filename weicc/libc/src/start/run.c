// The life of a program: what happens before main, and after it.
//
// Every program links this file, so it calls nothing else in the library. Parts that have work
// to do at exit say so by setting a hook, and cost nothing in a program that does not use them.
#include "../internal.h"

enum { PT_TLS = 7, AT_RANDOM = 25, ARCH_SET_FS = 0x1002 };
enum { READ_AND_WRITE = 3, PRIVATE_AND_ANONYMOUS = 0x22 };

struct elf_header {
    char unused[32];
    size_t segments_offset;
    char also_unused[16];
    unsigned short segment_count;
};

struct segment {
    unsigned type, flags;
    size_t offset;
    const char *address;
    size_t physical_address, file_size, memory_size, alignment;
};

// The fs register points at this, and thread-local variables lie just below it.
struct thread {
    struct thread *self;
    size_t unused[4];
    size_t canary; // gcc's -fstack-protector reads fs:0x28
};

typedef void initializer(int argc, char **argv, char **environment);
typedef void finalizer(void);

// The linker defines these.
extern const struct elf_header __ehdr_start;
extern initializer *__preinit_array_start[], *__preinit_array_end[];
extern initializer *__init_array_start[], *__init_array_end[];
extern finalizer *__fini_array_start[], *__fini_array_end[];

const char *__program_path;
void (*__call_exit_handlers)(void);
void (*__flush_at_exit)(void);

// Fresh pages full of zeros, or NULL.
void *__map_memory(size_t size) {
    long address = SYSTEM_CALL(SYS_mmap, NULL, size, READ_AND_WRITE, PRIVATE_AND_ANONYMOUS, -1, 0);
    return address == -1 ? NULL : (void *)address;
}

_Noreturn void _Exit(int status) {
    SYSTEM_CALL(SYS_exit_group, status);
    __builtin_unreachable();
}

_Noreturn void exit(int status) {
    static size_t finalized; // static, because a destructor may call exit again
    size_t count = __fini_array_end - __fini_array_start;
    if (__call_exit_handlers)
        __call_exit_handlers();
    while (finalized < count)
        __fini_array_start[count - ++finalized]();
    if (__flush_at_exit)
        __flush_at_exit();
    _Exit(status);
}

static struct thread *thread_with_variables(const struct segment *image) {
    size_t alignment = MAX(image->alignment, 1);
    size_t size = ROUND_UP(image->memory_size, alignment);
    alignment = MAX(alignment, _Alignof(struct thread));
    char *memory = __map_memory(size + alignment + sizeof(struct thread));
    if (!memory)
        _Exit(127);
    char *thread = (char *)ROUND_UP((size_t)memory + size, alignment);
    char *variables = thread - size;
    for (size_t i = 0; i < image->file_size; i++)
        variables[i] = image->address[i];
    return (struct thread *)thread;
}

static struct thread *new_thread(void) {
    static struct thread without_variables;
    const struct segment *segments = (void *)((size_t)&__ehdr_start + __ehdr_start.segments_offset);
    for (int i = 0; i < __ehdr_start.segment_count; i++)
        if (segments[i].type == PT_TLS)
            return thread_with_variables(&segments[i]);
    return &without_variables;
}

// After the environment come pairs of a key and a value. One leads to some random bytes.
static size_t random_word(char **environment) {
    while (*environment)
        environment++;
    for (size_t *pair = (size_t *)(environment + 1); pair[0]; pair += 2)
        if (pair[0] == AT_RANDOM)
            return *(size_t *)pair[1];
    return 0;
}

static void initialize(initializer **first, initializer **end, int argc, char **argv) {
    for (; first != end; first++)
        (*first)(argc, argv, __environ);
}

_Noreturn void __run_program(long *stack, int (*main)(int, char **, char **)) {
    int argc = stack[0];
    char **argv = (char **)(stack + 1);
    __environ = argv + argc + 1;
    __program_path = argc ? argv[0] : "";

    struct thread *thread = new_thread();
    thread->self = thread;
    thread->canary = random_word(__environ) << 8; // its zero byte stops a runaway string
    SYSTEM_CALL(SYS_arch_prctl, ARCH_SET_FS, thread);

    initialize(__preinit_array_start, __preinit_array_end, argc, argv);
    initialize(__init_array_start, __init_array_end, argc, argv);
    exit(main(argc, argv, __environ));
}
