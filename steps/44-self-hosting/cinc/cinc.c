// cinc, "C in C": a C compiler that can compile itself.
//
//     cinc [-I FOLDER]... FILE > program.s
//
// This file includes all the others, so the whole compiler is one translation unit and one
// assembly file. Its output depends on nothing but its input. To keep that true whichever
// compiler builds it, no call here has two arguments whose side effects could be seen: C leaves
// their order open.

#include "libc.h"

#include "source.c"
#include "tokens.c"
#include "macros.c"
#include "preprocessor.c"
#include "types.c"
#include "scopes.c"
#include "tree.c"
#include "expressions.c"
#include "declarators.c"
#include "initializers.c"
#include "statements.c"
#include "declarations.c"
#include "lower.c"
#include "x86.c"

// What every program is taken to begin with. expand() gives the first two macros their values.
static const char prelude[] =
    "#define __FILE__\n"
    "#define __LINE__\n"
    "#define __STDC__ 1\n"
    "#define __STDC_HOSTED__ 1\n"
    "#define __STDC_VERSION__ 201710L\n"
    "#define __x86_64__ 1\n"
    "#define __linux__ 1\n"
    "#define __LP64__ 1\n"
    "#define __builtin_offsetof(type, member) ((unsigned long)&((type *)0)->member)\n"
    "#define __builtin_va_copy(to, from) ((void)(*(to) = *(from)))\n"
    "#define __builtin_va_end(list) ((void)(list))\n"
    "typedef struct { unsigned used, vectors; char *stack, *saved; } __builtin_va_list[1];\n"
    "static void *__next_argument(__builtin_va_list list) {\n"
    "    return (list->used < 48 ? list->saved + (list->used += 8) : (list->stack += 8)) - 8;\n"
    "}\n";

static void compile(Source *source) {
    reserve_keywords();
    Token *tokens = preprocess(new_source("<built in>", prelude), source);
    Symbol *symbols = parse(tokens);
    generate(symbols);
}

int main(int count, char **words) {
    const char *usage = "usage: cinc [-I FOLDER]... FILE", *file = NULL;
    const char **folder = include_folders = allocate(count * sizeof(char *));
    for (int i = 1; i < count; i++) {
        if (!strcmp(words[i], "-I") && i + 1 < count) *folder++ = words[++i];
        else if (!strncmp(words[i], "-I", 2) && words[i][2]) *folder++ = words[i] + 2;
        else if (file || words[i][0] == '-') fail(usage, "");
        else file = words[i];
    }
    if (!file) fail(usage, "");
    Source *source = read_source(file);
    if (!source) fail("cannot open ", file);
    compile(source);
    if (fclose(stdout)) fail("cannot write the assembly", "");
    return 0;
}
