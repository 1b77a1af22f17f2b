int printf(const char *, ...);

struct three { char text[3]; } threes[2] = {"ab", "cd"};
struct eleven { char text[11]; } elevens[2] = {"0123456789", "abcdefghij"};

struct three same_three(struct three t) { return t; }
struct eleven same_eleven(struct eleven e) { return e; }

int main(void) {
    threes[0] = same_three(threes[1]);
    elevens[0] = same_eleven(elevens[1]);
    printf("%s %s %s %s\n", threes[0].text, threes[1].text, elevens[0].text, elevens[1].text);
}
