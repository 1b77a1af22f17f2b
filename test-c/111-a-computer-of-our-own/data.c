//: options --backend w16
int printf(const char *, ...);

int squares[6] = {0, 1, 4, 9}, *fourth = squares + 3;
const char *const words[] = {"none", "one", "two", "few", "some", "many"};

const char *word(int n) {
    switch (n) {
    case 0: return words[0];
    case 1: return words[1];
    case 2: return words[2];
    case 3: return words[3];
    case 4: return words[4];
    }
    return words[5];
}

int main(void) {
    for (int i = 0; i < 6; i++)
        printf("%s %d\n", word(squares[i]), *fourth - i);
}
