"""The instruction table. A row is one form of an instruction, and the first that fits is used.

    add  wlq  rm,s8  83/0        mnemonics, operation sizes, operands (destination first), opcode

Sizes are AT&T's suffixes. `b` (8 bits) clears the opcode's lowest bit, `w` (16) adds the prefix 66,
`l` (32) adds nothing and `q` (64) adds REX.W; `d` is 64 bits without REX.W, and `-` is no size.
In an opcode, what stands before a dot goes before REX, and /n fills ModRM's reg field.

An operand has the operation's size unless it gives its own, as in rm8 or xm64.

    r  x         a general or an xmm register, in ModRM's reg field
    rm  xm       such a register or memory, in the r/m field
    rr  xr  m    only the register, or only memory, in the r/m field; `mem` is memory of any size
    both         a register in both fields
    o  sti       a general or an x87 register, added to the opcode
    i  s8        an immediate (at most 32 bits unless it says i64), or a sign-extended byte
    rel  far     a label, as a distance; a 64-bit address
    acc  cl  st  xmm0  one  three  si  di     what the opcode implies; the last are [rsi], [rdi]
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

CONDITION_NAMES = (
    "o no b|c|nae ae|nb|nc e|z ne|nz be|na a|nbe s ns p|pe np|po l|nge ge|nl le|ng g|nle"
)
CONDITIONS = {
    name: code for code, names in enumerate(CONDITION_NAMES.split()) for name in names.split("|")
}
SHORT_JUMPS = {"jmp": b"\xeb\0"} | {f"j{c}": bytes([0x70 + n, 0]) for c, n in CONDITIONS.items()}

PREFIXES = {"lock": 0xF0, "rep": 0xF3, "repe": 0xF3, "repz": 0xF3, "repne": 0xF2, "repnz": 0xF2}
PREFIXES |= {"data16": 0x66, "addr32": 0x67, "rex64": 0x48, "notrack": 0x3E}
PREFIXES |= {"cs": 0x2E, "ds": 0x3E, "fs": 0x64, "gs": 0x65}

INTEGER = """
mov         bwlq  rm,r       89
mov         bwlq  r,rm       8b
mov         b     o,i        b0
mov         wl    o,i        b8
mov         bwlq  rm,i       c7/0
mov|movabs  q     o,i64      b8
mov|movabs  bwlq  acc,far    a1
mov|movabs  bwlq  far,acc    a3
movzx|movzb wlq   r,rm8      0fb6
movzx|movzw wlq   r,rm16     0fb7
movsx|movsb wlq   r,rm8      0fbe
movsx|movsw wlq   r,rm16     0fbf
movsx|movsl|movsxd q r,rm32  63
movsx|movsxd l    r,rm32     63
lea         wlq   r,mem      8d
push        dw    o          50
push        dw    rm         ff/6
push        d     s8         6a
push        d     i          68
pop         dw    o          58
pop         dw    rm         8f/0
xchg        l     acc,acc    87c0
xchg        d     acc,acc    90
xchg        wlq   acc,o      90
xchg        wlq   o,acc      90
xchg        bwlq  rm,r       87
xchg        bwlq  r,m        87
xadd        bwlq  rm,r       0fc1
cmpxchg     bwlq  rm,r       0fb1
cmpxchg8b   -     m64        0fc7/1
cmpxchg16b  q     m128       0fc7/1
test        bwlq  acc,i      a9
test        bwlq  rm,i       f7/0
test        bwlq  rm,r       85
test        bwlq  r,m        85
inc         bwlq  rm         ff/0
dec         bwlq  rm         ff/1
not         bwlq  rm         f7/2
neg         bwlq  rm         f7/3
mul         bwlq  rm         f7/4
imul        bwlq  rm         f7/5
div         bwlq  rm         f7/6
idiv        bwlq  rm         f7/7
div         bwlq  acc,rm     f7/6
idiv        bwlq  acc,rm     f7/7
imul        wlq   r,rm       0faf
imul        wlq   r,rm,s8    6b
imul        wlq   r,rm,i     69
imul        wlq   both,s8    6b
imul        wlq   both,i     69
shld        wlq   rm,r,i8    0fa4
shld        wlq   rm,r,cl    0fa5
shld        wlq   rm,r       0fa5
shrd        wlq   rm,r,i8    0fac
shrd        wlq   rm,r,cl    0fad
shrd        wlq   rm,r       0fad
bsf         wlq   r,rm       0fbc
bsr         wlq   r,rm       0fbd
tzcnt       wlq   r,rm       f3.0fbc
lzcnt       wlq   r,rm       f3.0fbd
popcnt      wlq   r,rm       f3.0fb8
bswap       lq    o          0fc8
movbe       wlq   r,m        0f38f0
movbe       wlq   m,r        0f38f1
movnti      lq    m,r        0fc3
crc32|crc32b -    r32,rm8    f2.0f38f0
crc32|crc32b q    r,rm8      f2.0f38f0
crc32|crc32w -    r32,rm16   66f2.0f38f1
crc32       lq    r,rm       f2.0f38f1
call        d     rel32      e8
call        d     rm         ff/2
jmp         d     rel        eb
jmp         d     rm         ff/4
jrcxz       -     rel8       e3
jecxz       -     rel8       67.e3
loop        -     rel8       e2
loope|loopz -     rel8       e1
loopne|loopnz -   rel8       e0
ret         d     -          c3
ret         d     i16        c2
enter       d     i16,i8     c8
leave       d     -          c9
pushf       d     -          9c
popf        d     -          9d
int         -     three      cc
int         -     i8         cd
nop         -     -          90
nop         wlq   rm         0f1f/0
clflush     -     mem        0fae/7
prefetchnta -     mem        0f18/0
prefetcht0  -     mem        0f18/1
prefetcht1  -     mem        0f18/2
prefetcht2  -     mem        0f18/3
prefetchw   -     mem        0f0d/1
"""

WITHOUT_OPERANDS = """
cbw|cbtw=6698 cwde|cwtl=98 cdqe|cltq=4898 cwd|cwtd=6699 cdq|cltd=99 cqo|cqto=4899
clc=f8 stc=f9 cmc=f5 cld=fc std=fd cli=fa sti=fb lahf=9f sahf=9e
int3=cc hlt=f4 ud2=0f0b syscall=0f05 cpuid=0fa2 rdtsc=0f31 rdtscp=0f01f9 xgetbv=0f01d0
pause=f390 endbr64=f30f1efa lfence=0faee8 mfence=0faef0 sfence=0faef8 emms=0f77
"""
STRING_OPERANDS = {"movs": "di,si", "cmps": "si,di", "stos": "di,acc", "lods": "acc,si"}
STRING_OPERANDS |= {"scas": "acc,di"}


def pairs(text: str) -> list[list[str]]:
    """Split a list of `mnemonics=opcode`."""
    return [pair.split("=") for pair in text.split()]


def integer_rows() -> Iterator[str]:
    yield from INTEGER.strip().splitlines()
    for name, opcode in pairs(WITHOUT_OPERANDS):
        yield f"{name} - - {opcode}"
    for n, name in enumerate(["add", "or", "adc", "sbb", "and", "sub", "xor", "cmp"]):
        yield f"{name} bwlq rm,r {8 * n + 1:02x}"
        yield f"{name} bwlq r,rm {8 * n + 3:02x}"
        yield f"{name} wlq rm,s8 83/{n}"
        yield f"{name} bwlq acc,i {8 * n + 5:02x}"
        yield f"{name} bwlq rm,i 81/{n}"
    for name, digit in pairs("rol=0 ror=1 rcl=2 rcr=3 shl|sal=4 shr=5 sar=7"):
        yield f"{name} bwlq rm,one d1/{digit}"
        yield f"{name} bwlq rm,i8 c1/{digit}"
        yield f"{name} bwlq rm,cl d3/{digit}"
        yield f"{name} bwlq rm d1/{digit}"
    for n, name in enumerate(["bt", "bts", "btr", "btc"]):
        yield f"{name} wlq rm,r 0f{0xA3 + 8 * n:x}"
        yield f"{name} wlq rm,i8 0fba/{4 + n}"
    for name, opcode in pairs("movs=a5 cmps=a7 stos=ab lods=ad scas=af"):
        yield f"{name} bwlq - {opcode}"
        yield f"{name}d - - {opcode}"
        yield f"{name} bwlq {STRING_OPERANDS[name]} {opcode}"
    for name, n in CONDITIONS.items():
        yield f"j{name} - rel 7{n:x}"
        yield f"set{name}|set{name}b - rm8 0f9{n:x}/0"
        yield f"cmov{name} wlq r,rm 0f4{n:x}"
