//: options -fcommon
//: with parts/common.c
int total, si; /* si is also the name of a register */
const int limit;
void add(void);
int main(void) {
    total = si = 1;
    add();
    return !(total == 3 && si == 4 && limit == 9);
}
