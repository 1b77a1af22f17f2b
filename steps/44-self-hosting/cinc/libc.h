// All that cinc needs from the C library. It is declared here, and no system header is read, so
// that every compiler which builds cinc sees exactly the same program.

#define NULL ((void *)0)

typedef unsigned long size_t;
typedef struct FILE FILE;
typedef __builtin_va_list va_list;
#define va_start __builtin_va_start
#define va_end __builtin_va_end

extern FILE *stdout, *stderr;

FILE *fopen(const char *name, const char *mode);
size_t fread(void *bytes, size_t size, size_t count, FILE *file);
int ferror(FILE *file);
int fclose(FILE *file);
int printf(const char *pattern, ...);
int fprintf(FILE *file, const char *pattern, ...);
int vfprintf(FILE *file, const char *pattern, va_list arguments);
int vsnprintf(char *text, size_t size, const char *pattern, va_list arguments);

void *calloc(size_t count, size_t size);
void exit(int status);

void *memcpy(void *to, const void *from, size_t size);
size_t strlen(const char *text);
int strcmp(const char *left, const char *right);
int strncmp(const char *left, const char *right, size_t length);
char *strchr(const char *text, int wanted);
char *strrchr(const char *text, int wanted);
char *strstr(const char *text, const char *wanted);
