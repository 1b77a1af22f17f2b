//: options -g
//: assembly has mov DWORD PTR \[rbp-\d+\], 1234$
int main(void) {
    int early = 1234;
    int late = early + 1;
    return late - 1235;
}
