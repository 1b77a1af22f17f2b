//: messages has ^locals\.c:5:\d+: warning: .*\[-Wunused-variable\]$
//: messages has ^locals\.c:7:\d+: warning: .*\[-Wreturn-local-addr\]$
//: messages lacks :1\d:\d+: warning
char *greeting(void) {
    int spare = 0;
    char text[] = "hello";
    return text + 1;
}

int *counter(int ignored) {
    static int count;
    int excused __attribute__((unused)), measured;
    return &count + sizeof measured / 8;
}

int main(void) { return *counter(0); }
