"""The SSE and x87 part of the instruction table. opcodes.py explains the rows."""

from __future__ import annotations

from .opcodes import pairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

SSE = """
movq        -   x,xm64      f3.0f7e
movq        -   xm64,x      66.0fd6
movd        l   x,rm        66.0f6e
movd        l   rm,x        66.0f7e
movd|movq   q   x,rr        66.0f6e
movd|movq   q   rr,x        66.0f7e
movhlps     -   x,xr        0f12
movlhps     -   x,xr        0f16
movntps     -   m128,x      0f2b
movntpd     -   m128,x      66.0f2b
movntdq     -   m128,x      66.0fe7
movmskps    ld  r,xr        0f50
movmskpd    ld  r,xr        66.0f50
pmovmskb    ld  r,xr        66.0fd7
cvtsi2ss    lq  x,rm        f3.0f2a
cvtsi2sd    lq  x,rm        f2.0f2a
cvttss2si   lq  r,xm32      f3.0f2c
cvttsd2si   lq  r,xm64      f2.0f2c
cvtss2si    lq  r,xm32      f3.0f2d
cvtsd2si    lq  r,xm64      f2.0f2d
pinsrw      ld  x,rr,i8     66.0fc4
pinsrw      -   x,m16,i8    66.0fc4
pextrw      ld  r,xr,i8     66.0fc5
pextrw      -   m16,x,i8    66.0f3a15
pinsrb      ld  x,rr,i8     66.0f3a20
pinsrb      -   x,m8,i8     66.0f3a20
pextrb      ld  rr,x,i8     66.0f3a14
pextrb      -   m8,x,i8     66.0f3a14
pinsrd      l   x,rm,i8     66.0f3a22
pinsrq      q   x,rm,i8     66.0f3a22
pextrd      l   rm,x,i8     66.0f3a16
pextrq      q   rm,x,i8     66.0f3a16
extractps   l   rm,x,i8     66.0f3a17
extractps   d   rr,x,i8     66.0f3a17
insertps    -   x,xm32,i8   66.0f3a21
roundss     -   x,xm32,i8   66.0f3a0a
roundsd     -   x,xm64,i8   66.0f3a0b
psrldq      -   xr,i8       66.0f73/3
pslldq      -   xr,i8       66.0f73/7
ldmxcsr     -   m32         0fae/2
stmxcsr     -   m32         0fae/3
fxsave      -   mem         0fae/0
fxrstor     -   mem         0fae/1
"""

# Instructions that share their operands, as `mnemonic=opcode`.
SSE_BY_OPERANDS = {
    "x,xm32": """movss=f3.0f10 ucomiss=0f2e comiss=0f2f cvtss2sd=f3.0f5a rsqrtss=f3.0f52
        rcpss=f3.0f53""",
    "x,xm64": """movsd=f2.0f10 ucomisd=66.0f2e comisd=66.0f2f cvtsd2ss=f2.0f5a cvtps2pd=0f5a
        cvtdq2pd=f3.0fe6 movddup=f2.0f12""",
    "x,xm128": """movups=0f10 movupd=66.0f10 movaps=0f28 movapd=66.0f28 movdqa=66.0f6f
        movdqu=f3.0f6f cvtpd2ps=66.0f5a cvtdq2ps=0f5b cvtps2dq=66.0f5b cvttps2dq=f3.0f5b
        cvtpd2dq=f2.0fe6 cvttpd2dq=66.0fe6 rsqrtps=0f52 rcpps=0f53 movsldup=f3.0f12
        movshdup=f3.0f16 haddps=f2.0f7c haddpd=66.0f7c hsubps=f2.0f7d hsubpd=66.0f7d
        addsubps=f2.0fd0 addsubpd=66.0fd0""",
    "xm32,x": "movss=f3.0f11",
    "xm64,x": "movsd=f2.0f11",
    "xm128,x": """movups=0f11 movupd=66.0f11 movaps=0f29 movapd=66.0f29 movdqa=66.0f7f
        movdqu=f3.0f7f""",
    "x,m64": "movlps=0f12 movlpd=66.0f12 movhps=0f16 movhpd=66.0f16",
    "m64,x": "movlps=0f13 movlpd=66.0f13 movhps=0f17 movhpd=66.0f17",
    "x,xm128,i8": """shufps=0fc6 shufpd=66.0fc6 pshufd=66.0f70 pshuflw=f2.0f70 pshufhw=f3.0f70
        roundps=66.0f3a08 roundpd=66.0f3a09 blendps=66.0f3a0c blendpd=66.0f3a0d pblendw=66.0f3a0e
        palignr=66.0f3a0f""",
    "xr,i8": """psrlw=66.0f71/2 psraw=66.0f71/4 psllw=66.0f71/6 psrld=66.0f72/2 psrad=66.0f72/4
        pslld=66.0f72/6 psrlq=66.0f73/2 psllq=66.0f73/6""",
}

# Packed integers: `x,xm128`, and the opcode follows 66 0f.
PACKED_INTEGER = """
punpcklbw=60 punpcklwd=61 punpckldq=62 packsswb=63 pcmpgtb=64 pcmpgtw=65 pcmpgtd=66 packuswb=67
punpckhbw=68 punpckhwd=69 punpckhdq=6a packssdw=6b punpcklqdq=6c punpckhqdq=6d
pcmpeqb=74 pcmpeqw=75 pcmpeqd=76 psrlw=d1 psrld=d2 psrlq=d3 paddq=d4 pmullw=d5
psubusb=d8 psubusw=d9 pminub=da pand=db paddusb=dc paddusw=dd pmaxub=de pandn=df
pavgb=e0 psraw=e1 psrad=e2 pavgw=e3 pmulhuw=e4 pmulhw=e5
psubsb=e8 psubsw=e9 pminsw=ea por=eb paddsb=ec paddsw=ed pmaxsw=ee pxor=ef
psllw=f1 pslld=f2 psllq=f3 pmuludq=f4 pmaddwd=f5 psadbw=f6
psubb=f8 psubw=f9 psubd=fa psubq=fb paddb=fc paddw=fd paddd=fe
pshufb=3800 phaddw=3801 phaddd=3802 pmaddubsw=3804 ptest=3817 pabsb=381c pabsw=381d pabsd=381e
pmuldq=3828 pcmpeqq=3829 packusdw=382b pcmpgtq=3837 pminsb=3838 pminsd=3839 pminuw=383a
pminud=383b pmaxsb=383c pmaxsd=383d pmaxuw=383e pmaxud=383f pmulld=3840
"""

X87_BY_OPERANDS = {
    "-": """fchs=d9e0 fabs=d9e1 ftst=d9e4 fxam=d9e5 fld1=d9e8 fldl2t=d9e9 fldl2e=d9ea fldpi=d9eb
        fldlg2=d9ec fldln2=d9ed fldz=d9ee f2xm1=d9f0 fyl2x=d9f1 fptan=d9f2 fpatan=d9f3
        fxtract=d9f4 fprem1=d9f5 fdecstp=d9f6 fincstp=d9f7 fprem=d9f8 fyl2xp1=d9f9 fsqrt=d9fa
        fsincos=d9fb frndint=d9fc fscale=d9fd fsin=d9fe fcos=d9ff fnop=d9d0 fxch=d9c9 fcom=d8d1
        fcomp=d8d9 fcompp=ded9 fucom=dde1 fucomp=dde9 fucompp=dae9 fcomi=dbf1 fcomip|fcompi=dff1
        fucomi=dbe9 fucomip|fucompi=dfe9 fnclex=dbe2 fclex=9bdbe2 fninit=dbe3 finit=9bdbe3
        fnstsw=dfe0 fstsw=9bdfe0 fwait|wait=9b""",
    "sti": """fld=d9c0 fst=ddd0 fstp=ddd8 fxch=d9c8 ffree=ddc0 ffreep=dfc0 fcom=d8d0 fcomp=d8d8
        fucom=dde0 fucomp=dde8 fcomi=dbf0 fcomip|fcompi=dff0 fucomi=dbe8 fucomip|fucompi=dfe8""",
    "st,sti": """fcomi=dbf0 fcomip|fcompi=dff0 fucomi=dbe8 fucomip|fucompi=dfe8
        fcmovb|fcmovnae=dac0 fcmove=dac8 fcmovbe|fcmovna=dad0 fcmovu=dad8
        fcmovnb|fcmovae=dbc0 fcmovne=dbc8 fcmovnbe|fcmova=dbd0 fcmovnu=dbd8""",
    "acc16": "fnstsw=dfe0 fstsw=9bdfe0",
    "m16": """fild|filds=df/0 fisttp|fisttps=df/1 fist|fists=df/2 fistp|fistps=df/3 fldcw=d9/5
        fnstcw=d9/7 fstcw=9b.d9/7 fnstsw=dd/7 fstsw=9b.dd/7""",
    "m32": """fld|flds=d9/0 fst|fsts=d9/2 fstp|fstps=d9/3
        fild|fildl=db/0 fisttp|fisttpl=db/1 fist|fistl=db/2 fistp|fistpl=db/3""",
    "m64": """fld|fldl=dd/0 fst|fstl=dd/2 fstp|fstpl=dd/3
        fild|fildq|fildll=df/5 fisttp|fisttpq|fisttpll=dd/1 fistp|fistpq|fistpll=df/7""",
    "m80": "fld|fldt=db/5 fstp|fstpt=db/7",
    "mem": "fldenv=d9/4 fnstenv=d9/6 fstenv=9b.d9/6 frstor=dd/4 fnsave=dd/6 fsave=9b.dd/6",
}

# Packed or scalar, single or double: the ending of the mnemonic, its prefix and its operand.
SSE_TYPES = [("ps", "", "xm128"), ("pd", "66", "xm128"), ("ss", "f3", "xm32"), ("sd", "f2", "xm64")]
SSE_COMPARISONS = ["eq", "lt", "le", "unord", "neq", "nlt", "nle", "ord"]


def float_rows() -> Iterator[str]:
    yield from SSE.strip().splitlines()
    for operands, instructions in [*SSE_BY_OPERANDS.items(), *X87_BY_OPERANDS.items()]:
        for name, opcode in pairs(instructions):
            yield f"{name} - {operands} {opcode}"
    yield from _sse_families()
    yield from _x87_arithmetic()


def _sse_families() -> Iterator[str]:
    for name, opcode in pairs(PACKED_INTEGER):
        yield f"{name} - x,xm128 66.0f{opcode}"
    for ending, prefix, source in SSE_TYPES:
        for name, opcode in pairs("sqrt=51 add=58 mul=59 sub=5c min=5d div=5e max=5f"):
            yield f"{name}{ending} - x,{source} {prefix}.0f{opcode}"
        yield f"cmp{ending} - x,{source},i8 {prefix}.0fc2"
        for n, name in enumerate(SSE_COMPARISONS):  # after a + comes a fixed last byte
            yield f"cmp{name}{ending} - x,{source} {prefix}.0fc2+{n:02x}"
    for ending, prefix, source in SSE_TYPES[:2]:
        for name, opcode in pairs("unpckl=14 unpckh=15 and=54 andn=55 or=56 xor=57"):
            yield f"{name}{ending} - x,{source} {prefix}.0f{opcode}"
    for name, opcode in pairs("pblendvb=10 blendvps=14 blendvpd=15"):
        yield f"{name} - x,xm128,xmm0 66.0f38{opcode}"
        yield f"{name} - x,xm128 66.0f38{opcode}"
    for n, (widening, size) in enumerate(pairs("bw=64 bd=32 bq=16 wd=64 wq=32 dq=64")):
        yield f"pmovsx{widening} - x,xm{size} 66.0f382{n}"
        yield f"pmovzx{widening} - x,xm{size} 66.0f383{n}"


def _x87_arithmetic() -> Iterator[str]:
    for n, name in enumerate(["add", "mul", "com", "comp", "sub", "subr", "div", "divr"]):
        yield f"f{name}|f{name}s - m32 d8/{n}"
        yield f"f{name}|f{name}l - m64 dc/{n}"
        yield f"fi{name}|fi{name}s - m16 de/{n}"
        yield f"fi{name}|fi{name}l - m32 da/{n}"
        if name.startswith("com"):
            continue
        into_top = 0xC0 + 8 * n
        into_other = into_top ^ 8 if n >= 4 else into_top
        yield f"f{name} - st,sti d8{into_top:x}"
        yield f"f{name} - sti d8{into_top:x}"
        yield f"f{name} - sti,st dc{into_other:x}"
        yield f"f{name}p - sti,st de{into_other:x}"
        yield f"f{name}p - sti de{into_other:x}"
        yield f"f{name}p|f{name} - - de{into_other + 1:x}"
