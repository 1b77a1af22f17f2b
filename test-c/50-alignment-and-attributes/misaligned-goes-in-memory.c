// However small it is, a struct with a misaligned member is passed on the stack.
//: with parts/peek.s
struct __attribute__((packed)) tight { char tag; int value; char rest[3]; };
long first_on_stack(struct tight);

int main(void) {
    return first_on_stack((struct tight){1, 2, {3}}) != 0x030000000201;
}
