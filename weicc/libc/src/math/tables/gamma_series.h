// Written by scripts/make_math_tables.py.

// Taylor's series of 1/gamma(1 + z)
static const Pair taylor[37] = {
    {0x1p0L, 0},
    {0x1.2788cfc6fb618f4ap-1L, -0x1.720e03f7f569a54ap-67L},
    {-0x1.4fcf4026afa2dcecp-1L, 0x1.edbd486214f714dcp-67L},
    {-0x1.5815e8fa27047c9p-5L, 0x1.7a966f0d8ded3ef8p-70L},
    {0x1.5512320b43fbe5ep-3L, -0x1.64027b2f083d92f2p-69L},
    {-0x1.59af103c340927bep-5L, -0x1.b4048388caca42ecp-72L},
    {-0x1.3b4af28483e214e4p-7L, 0x1.2185f9f632b1949p-72L},
    {0x1.d919c527f60b195cp-8L, -0x1.714b11611f0f673cp-74L},
    {-0x1.317112ce3a2a7bd2p-10L, -0x1.bb6ea0d623a5671cp-75L},
    {-0x1.c364fe6f1563ce98p-13L, -0x1.f011c0f21a46dbb6p-78L},
    {0x1.0c8a78cd9f9d1a7ap-13L, -0x1.3e5e68299236c03ap-79L},
    {-0x1.51ce8af47eabdfdcp-16L, 0x1.b7a314072d1f6096p-81L},
    {-0x1.4fad41fc34fbb202p-20L, -0x1.ddaac58371f32db2p-85L},
    {0x1.302509dbc0de2c82p-20L, -0x1.200690363361e8f2p-88L},
    {-0x1.b9986666c225d1d2p-23L, 0x1.a374434c5fda3e0ep-88L},
    {0x1.a44b7ba22d628acap-28L, 0x1.0e637ec9a0cee042p-94L},
    {0x1.57bc3fc384333fb4p-28L, -0x1.50440be91892e1fcp-95L},
    {-0x1.44b4cedca388f7c8p-30L, 0x1.d9f98f1b1da00086p-95L},
    {0x1.cae7675c18606c6p-34L, -0x1.020b1f19aa7127f2p-99L},
    {0x1.11d065bfaf06745ap-37L, 0x1.ac67c2ddf9c71998p-102L},
    {-0x1.0423bac8ca3faaa4p-38L, -0x1.99e2f37c4fd020a4p-104L},
    {0x1.1f20151323cd0392p-41L, -0x1.2f3aae8448adb998p-109L},
    {-0x1.72cb88ea5ae6e77ap-46L, -0x1.5486d20bfcfb5324p-112L},
    {-0x1.815f72a05f16f34ap-48L, 0x1.a673cc67dc164144p-114L},
    {0x1.6198491a83bccbe2p-50L, 0x1.96444eb8cba43312p-116L},
    {-0x1.10613dde57a88bd4p-53L, -0x1.d6b9b80a1a081d86p-118L},
    {0x1.5e3fee81de0e9c82p-60L, -0x1.1495426a60c2cf52p-129L},
    {0x1.a0dc770fb8a499b4p-60L, 0x1.1f90cb60f0edbdd4p-125L},
    {-0x1.0f635344a29e9f8ep-62L, -0x1.1bc8c88c57033b36p-127L},
    {0x1.43d79a4b90ce8048p-66L, -0x1.9b3c568328719ff4p-131L},
    {0x1.435a100c67b421ccp-73L, 0x1.17b1075f70f523e8p-138L},
    {-0x1.f0aee5efb2fcbd7ep-73L, 0x1.19dde8b2c7a00676p-140L},
    {0x1.089cd2aab3896836p-75L, 0x1.d65393d3a5d37bdap-140L},
    {-0x1.0c11b581fb5ba7a4p-79L, 0x1.02514d31ee663b5ep-146L},
    {-0x1.d3919adcde092706p-86L, -0x1.4e767ecd6f40238ap-151L},
    {0x1.7165deac7ad6c4e4p-86L, 0x1.82e4a7fb68f834b4p-152L},
    {-0x1.5f78a5e20c672cf6p-89L, -0x1.e7f65f7b62bc9374p-155L},
};

// Bernoulli(2k) / (2k (2k - 1))
static const long double stirling[8] = {
    1.0L / 12, -1.0L / 360, 1.0L / 1260, -1.0L / 1680,
    1.0L / 1188, -691.0L / 360360, 1.0L / 156, -3617.0L / 122400,
};
