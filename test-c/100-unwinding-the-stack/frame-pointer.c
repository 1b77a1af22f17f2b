//: options -g
//: assembly has ^\s*\.cfi_startproc$
//: assembly has ^\s*push rbp\n\s*\.cfi_(adjust_cfa_offset 8|def_cfa_offset 16)\n\s*\.cfi_offset rbp, -16$
//: assembly has ^\s*mov rbp, rsp\n\s*\.cfi_def_cfa
//: assembly has ^\s*leave\n\s*\.cfi_def_cfa rsp, 8$
//: assembly has ^\s*\.cfi_endproc$
int twice(int n) { return n + n; }

int main(void) { return twice(21) - 42; }
