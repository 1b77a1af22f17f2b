//: options --backend llvm
//: with parts/peek.s
struct ints { int low, high; };
struct mixed { long whole; double real; };
struct large { long a, b, c; };

long first_integer(struct ints);
double first_vector(struct mixed);
long first_on_stack(struct large);

int main(void) {
    if (first_integer((struct ints){1, 2}) != 0x200000001)
        return 1;
    if (first_vector((struct mixed){3, 0.5}) != 0.5)
        return 2;
    return first_on_stack((struct large){7, 8, 9}) == 7 ? 0 : 3;
}
