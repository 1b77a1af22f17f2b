int next(void);

void conditions(int a, int b, int *p) {
    if (a = 0) next(); // parentheses
    while (a = b) next(); // parentheses
    do next(); while (*(p + 1) = 1); // parentheses
    for (; (a) = (b);) next(); // parentheses
    while (a = next()) next(); // parentheses
    if ((a = b)) next();
    if ((a = b) != 0) next();
    if (a += b) next();
    if (a = b, b) next();
    switch (a = b) {}
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wparentheses"
    if (a = 1) next();
#pragma GCC diagnostic pop
    if (a = 2) next(); // parentheses
}
