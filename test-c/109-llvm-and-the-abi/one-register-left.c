//: options --backend llvm
//: with parts/peek.s
// The pair needs two registers and only one is left, so it goes on the stack, all of it.
struct pair { long first, second; };

long sixth_integer(long, long, long, long, long, struct pair, long);

int main(void) {
    return sixth_integer(1, 2, 3, 4, 5, (struct pair){60, 70}, 0);
}
