//: options -O2 -funwind-tables
//: assembly has ^\s*ret\n\s*\.cfi_restore_state$
//: assembly has ^\s*jmp visit\n\s*\.cfi_restore_state$
//: assembly lacks ^\s*(push|pop|sub rsp,|add rsp,) .*\n(?!\s*\.cfi_)
//: assembly lacks \.loc\b
__attribute__((noinline)) int visit(int n) { return n / 2; }

__attribute__((noinline)) int search(int n) {
    if (visit(n) == 3)
        return n;
    return visit(n + 1);
}

int main(void) { return search(6) + search(9) - 11; }
