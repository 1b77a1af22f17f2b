#include <stdio.h>

__asm__(".text\n"
        "triple:\n"
        "    lea (%rdi,%rdi,2), %eax\n"
        "    ret\n");
int triple(int);
int level = 40;

static long write_out(const char *text, long length) {
    long result;
    __asm__ volatile("syscall" : "=a"(result) : "0"(1L), "D"(1L), "S"(text), "d"(length)
                     : "rcx", "r11", "memory");
    return result;
}

static int magnitude(int x) {
    __asm__("test %0, %0; jns done%=; neg %0\ndone%=:" : "+r"(x) : : "cc");
    return x;
}

int main(void) {
    long written = write_out("first\n", 6);
    unsigned long low, high;
    __asm__("mulq %3" : "=a"(low), "=d"(high) : "a"(-1UL), "rm"(16UL) : "cc");
    printf("%ld %lx %lx %d %d\n", written, high, low, triple(5), magnitude(-3) + magnitude(4));

    int sum, cell = 5;
    __asm__("mov %[a], %[sum]; add %[b], %[sum]" : [sum] "=&r"(sum) : [a] "g"(cell), [b] "i"(30));
    __asm__("add%z0 %1, %0" : "+m"(cell) : "ir"(2));
    __asm__("{addl %1, %0|add %0, %1}" : "+m"(level) : "r"(cell));
    unsigned short swapped = 0x1234;
    __asm__("xchg %b0, %h0" : "+Q"(swapped));
    long scaled;
    __asm__("lea %c2(,%q1,4), %0" : "=r"(scaled) : "r"(10L), "n"(3));
    printf("%d %d %d %x %ld\n", sum, cell, level, swapped, scaled);

    int two[2] = {0, 0}, *volatile first = two;
    __asm__("movl $7, 4%0" : "=m"(*first) : : "memory");
    printf("%d\n", two[1]);

    register long tenth __asm__("r10") = 10;
    struct { unsigned bits : 5; } packed;
    __asm__("lea 1(%%r10), %%ebx; mov %%ebx, %k0" : "=r"(packed.bits) : "r"(tenth) : "rbx");
    _Bool is_less;
    __asm__("cmp %2, %1" : "=@ccl"(is_less) : "r"(sum), "b"(99));
    __asm__ volatile("" ::: "memory");
    __asm__("nop");
    printf("%d %d %d\n", packed.bits, is_less, sum);

    double root;
    long double size = -2.5L, product;
    __asm__("sqrtsd %1, %0" : "=x"(root) : "x"(6.25));
    __asm__("fabs" : "+t"(size));
    for (int i = 0; i < 10; i++) /* Anything left on the x87's stack would overflow it. */
        __asm__("fmul %2, %0" : "=t"(product) : "0"(size), "u"(4.0L));
    printf("%g %Lg %Lg\n", root, size, product);
}
