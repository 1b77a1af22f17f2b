// Written by scripts/make_math_tables.py.

// The coefficients of x, x^3... in erf(x) - x
static const long double taylor[21] = {
    0x1.06eba8214db688d8p-3L, -0x1.812746b0379e6c24p-2L, 0x1.ce2f21a042be1b5ep-4L,
    -0x1.b82ce31288b50dep-6L, 0x1.565bcd0e6a53ee58p-8L, -0x1.c02db40040b8589ap-11L,
    0x1.f9a326f9b89b77a6p-14L, -0x1.f4d25c3e0c2eb5e6p-17L, 0x1.b9e6c9dc651a2808p-20L,
    -0x1.5f742ec43e719f16p-23L, 0x1.fcc5720624c1bcdap-27L, -0x1.51d7181c5d36c848p-30L,
    0x1.9e6ad5e55a72fc82p-34L, -0x1.d8453cb0c46e9deep-38L, 0x1.f683ae4a97006b84p-42L,
    -0x1.f56f071a885ce8cep-46L, 0x1.d70b3537f4764f1p-50L, -0x1.a2007af3447f5c1ap-54L,
    0x1.5f7919bc67b8bc24p-58L, -0x1.18cc8a061c479546p-62L, 0x1.ab5cc31489f290c6p-67L,
};

// (2h/pi) exp(-(nh)^2) for h = 7/16
static const long double weights[17] = {
    0x1.1d34a60108f7250ap-2L, 0x1.d70b4208925a2f56p-3L, 0x1.094411d2b9a55a88p-3L,
    0x1.977b4b383958134ap-5L, 0x1.aadb1ab4d84f4af6p-7L, 0x1.30ee426c2b0cce6cp-9L,
    0x1.2918baaa8e2becbep-12L, 0x1.8acb559175dbe12ap-16L, 0x1.65c2528e7f9e9fb8p-20L,
    0x1.ba2af46b07fde166p-25L, 0x1.74acc94c7ef3923ap-30L, 0x1.ac6684a76e67ddfcp-36L,
    0x1.4fd3d98df1de7b8ap-42L, 0x1.670dbaab9e9e8ff8p-49L, 0x1.05c99c8a641cd828p-56L,
    0x1.04531bae3e4c2558p-64L, 0x1.611160e7446641bap-73L,
};
