/* An interpreter: a stack machine with one big switch, running a small Forth-like program. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum opcode {
    PUSH, GET, SET, JUMP, UNLESS, CALL, /* these take an operand */
    RETURN, ADD, SUBTRACT, MULTIPLY, AND, HALVE, LESS, EQUAL, COPY, SWAP, LOAD, STORE, PRINT, HALT,
};

static const char *const names[] = {
    "push", "get", "set", "jump", "unless", "call", "return", "+", "-", "*", "&", "halve",
    "<", "=", "copy", "swap", "load", "store", "print", "halt",
};

/* `:N` is label N. Variables are numbered too. */
static char source[] =
    "push 33 call 1 print "
    /* The total length of the hailstone sequences that start below 70000. */
    "push 1 set 0 push 0 set 1 "
    ":3 get 0 set 2 "
    ":4 push 1 get 2 < unless 6 get 1 push 1 + set 1 "
    "get 2 push 1 & unless 5 get 2 push 3 * push 1 + set 2 jump 4 "
    ":5 get 2 halve set 2 jump 4 "
    ":6 get 0 push 1 + copy set 0 push 70000 = unless 3 get 1 print "
    /* The number of primes below 900000, by a sieve. */
    "push 2 set 0 push 0 set 1 "
    ":7 get 0 load push 0 = unless 9 get 1 push 1 + set 1 get 0 copy * set 2 "
    ":8 get 2 push 900000 < unless 9 push 1 get 2 store get 2 get 0 + set 2 jump 8 "
    ":9 get 0 push 1 + copy set 0 push 900000 = unless 7 get 1 print halt "
    /* Fibonacci numbers, recursively. */
    ":1 copy push 2 < unless 2 return "
    ":2 copy push 1 - call 1 swap push 2 - call 1 + return";

static int code[512];
static unsigned char memory[900000];

static void assemble(void) {
    int labels[16], size = 0;
    for (char *word = strtok(source, " "); word; word = strtok(NULL, " ")) {
        if (word[0] == ':') {
            labels[atoi(word + 1)] = size;
            continue;
        }
        int opcode = 0;
        while (strcmp(names[opcode], word) != 0)
            opcode++;
        code[size++] = opcode;
        if (opcode <= CALL)
            code[size++] = atoi(strtok(NULL, " "));
    }
    for (int at = 0; at < size; at += code[at] <= CALL ? 2 : 1)
        if (code[at] >= JUMP && code[at] <= CALL)
            code[at + 1] = labels[code[at + 1]];
}

static long interpret(void) {
    long stack[256], *top = stack, variables[8], executed = 0;
    const int *callers[64], *next = code;
    int depth = 0;
    for (;; executed++) {
        switch (*next++) {
        case PUSH: *++top = *next++; break;
        case GET: *++top = variables[*next++]; break;
        case SET: variables[*next++] = *top--; break;
        case JUMP: next = code + *next; break;
        case UNLESS: next = *top-- ? next + 1 : code + *next; break;
        case CALL:
            callers[depth++] = next + 1;
            next = code + *next;
            break;
        case RETURN: next = callers[--depth]; break;
        case ADD: top--; top[0] += top[1]; break;
        case SUBTRACT: top--; top[0] -= top[1]; break;
        case MULTIPLY: top--; top[0] *= top[1]; break;
        case AND: top--; top[0] &= top[1]; break;
        case HALVE: top[0] >>= 1; break;
        case LESS: top--; top[0] = top[0] < top[1]; break;
        case EQUAL: top--; top[0] = top[0] == top[1]; break;
        case COPY: top++; top[0] = top[-1]; break;
        case SWAP: {
            long upper = top[0];
            top[0] = top[-1];
            top[-1] = upper;
            break;
        }
        case LOAD: top[0] = memory[top[0]]; break;
        case STORE: memory[top[0]] = top[-1]; top -= 2; break;
        case PRINT: printf("%ld\n", *top--); break;
        case HALT: return executed;
        }
    }
}

int main(void) {
    assemble();
    printf("%ld instructions\n", interpret());
    return 0;
}
