struct token { int kind, value, line; } tokens[100];
int line = 1;

#define RESET(t) ((t).kind = 0, (t).value = 0, (t).line = 0)

void number(int i, int value) {
    RESET(tokens[i]);
    tokens[i].kind = 1;
    tokens[i].line = line;
    tokens[i].value = value;
}

int main(void) {
    for (int i = 0; i < 100; i++) number(i, 2 * i);
    return tokens[21].value;
}
