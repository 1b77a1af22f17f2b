/* Text: counting words, filling lines, matching wildcards and measuring edit distance. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 1 << 20, MAX_WORD = 24, SLOTS = 1 << 14, ROUNDS = 18 };

static char text[TEXT_SIZE + 64];
static struct { char word[MAX_WORD]; int count; } slots[SLOTS];
static unsigned seed = 5;

static unsigned random_below(unsigned limit) {
    seed = seed * 1664525u + 1013904223u;
    return (seed >> 16) * limit >> 16;
}

static void make_text(void) {
    static const char *const syllables[] = {
        "an", "ber", "co", "del", "e", "fi", "gra", "hol", "in", "ka", "lum", "mo", "ner", "ost",
    };
    char *end = text;
    for (int capital = 1; end < text + TEXT_SIZE; *end++ = ' ') {
        char *word = end;
        for (int n = 1 + random_below(3); n > 0; n--)
            for (const char *p = syllables[random_below(14)]; *p; p++)
                *end++ = *p;
        if (capital)
            *word = toupper(*word);
        capital = random_below(9) == 0;
        if (capital)
            *end++ = '.';
    }
    *end = '\0';
}

static void count_word(const char *word) {
    unsigned hash = 0;
    for (const char *p = word; *p; p++)
        hash = hash * 131 + *p;
    while (slots[hash % SLOTS].count && strcmp(slots[hash % SLOTS].word, word) != 0)
        hash++;
    if (slots[hash % SLOTS].count++ == 0)
        strcpy(slots[hash % SLOTS].word, word);
}

static void count_words(const char *p) {
    char word[MAX_WORD];
    for (int length = 0; *p; p++) {
        if (isalpha((unsigned char)*p)) {
            word[length++] = tolower((unsigned char)*p);
        } else if (length > 0) {
            word[length] = '\0';
            count_word(word);
            length = 0;
        }
    }
}

static int fill_lines(char *p, int width) {
    int lines = 1;
    for (char *start = p, *gap = p; *p; p++) {
        if (*p == ' ' || *p == '\n')
            *(gap = p) = ' ';
        if (p - start >= width) {
            *gap = '\n';
            start = gap + 1;
            lines++;
        }
    }
    return lines;
}

static int matches(const char *pattern, const char *word) {
    for (; *pattern != '*'; pattern++, word++) {
        if (!*pattern || !*word)
            return *pattern == *word;
        if (*pattern != '?' && *pattern != *word)
            return 0;
    }
    return matches(pattern + 1, word) || (*word && matches(pattern, word + 1));
}

static int edit_distance(const char *a, const char *b) {
    int row[MAX_WORD + 1], length = strlen(b);
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 0; j < length; j++) {
            int best = diagonal + (a[i] != b[j]);
            diagonal = row[j + 1];
            if (diagonal + 1 < best)
                best = diagonal + 1;
            row[j + 1] = row[j] + 1 < best ? row[j] + 1 : best;
        }
    }
    return row[length];
}

int main(void) {
    for (int round = 0; round < ROUNDS; round++) {
        make_text();
        count_words(text);
        int lines = fill_lines(text, 60 + round), matched = 0, near = 0;
        for (int i = 0; i < SLOTS; i++) {
            if (!slots[i].count)
                continue;
            if (matches("*e?*o*", slots[i].word))
                matched += slots[i].count;
            for (int j = round; j < SLOTS; j += 80)
                near += slots[j].count && edit_distance(slots[i].word, slots[j].word) <= 2;
        }
        printf("%d lines, %d matches, %d near pairs\n", lines, matched, near);
    }
    return 0;
}
