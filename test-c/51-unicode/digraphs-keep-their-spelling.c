%:define QUOTE(x) %:x
%:define JOIN(a, b) a %:%: b
int printf(const char *, ...);

int main(void) <%
    printf("%s %d\n", QUOTE(<: [ %>), JOIN(4, 2));
%>
