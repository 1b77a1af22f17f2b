// Writes a document of nested lists, numbers and words, parses it into a tree, and walks that.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum kind { NUMBER, WORD, LIST };

struct value {
    enum kind kind;
    union { long number; char *word; struct value *first; };
    struct value *next;
};

struct reader { const char *at; int line; };

static char document[1 << 22], *end = document;

static unsigned below(unsigned limit) {
    static unsigned long state = 3;
    state = state * 2862933555777941757 + 3037000493;
    return (state >> 33) % limit;
}

static void write_value(int depth) {
    if (depth == 0 || (depth < 7 && below(5) == 0)) {
        int is_word = below(2);
        for (int length = 1 + below(9); length--;)
            *end++ = is_word ? "abcdeFGH_"[below(9)] : '0' + below(10);
        return;
    }
    *end++ = '[';
    for (int count = 3 + below(5); count--;) {
        write_value(depth - 1);
        end += sprintf(end, !count ? "]" : below(8) ? ", " : ",\n    ");
    }
}

static int peek(struct reader *reader) {
    for (; isspace((unsigned char)*reader->at); reader->at++)
        reader->line += *reader->at == '\n';
    return (unsigned char)*reader->at;
}

static struct value *read_value(struct reader *reader) {
    struct value *value = calloc(1, sizeof *value);
    int first = peek(reader);
    if (isdigit(first)) {
        while (isdigit((unsigned char)*reader->at))
            value->number = value->number * 10 + (*reader->at++ - '0');
    } else if (first == '[') {
        value->kind = LIST;
        for (struct value **link = &value->first; *reader->at++ != ']'; link = &(*link)->next) {
            *link = read_value(reader);
            peek(reader);
        }
    } else {
        const char *start = reader->at;
        while (isalnum((unsigned char)*reader->at) || *reader->at == '_')
            reader->at++;
        value->kind = WORD;
        value->word = memcpy(calloc(reader->at - start + 1, 1), start, reader->at - start);
    }
    return value;
}

// Frees the values as it goes.
static unsigned long digest(struct value *value) {
    unsigned long sum = 0;
    for (struct value *next; value; value = next) {
        switch (value->kind) {
        case NUMBER: sum = sum * 7 + value->number; break;
        case LIST: sum ^= digest(value->first) + 1; break;
        case WORD:
            for (const char *letter = value->word; *letter; letter++)
                sum = sum * 33 + tolower((unsigned char)*letter);
            sum += strcmp(value->word, "cab") < 0;
            free(value->word);
        }
        next = value->next;
        free(value);
    }
    return sum;
}

int main(void) {
    write_value(8);
    unsigned long sum = 0;
    for (int round = 0; round < 25; round++) {
        struct reader reader = {document, 1};
        sum += digest(read_value(&reader));
        sum += reader.line;
    }
    printf("%td %lu\n", end - document, sum);
}
