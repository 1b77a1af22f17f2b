struct thing { int x; };
union thing *p; // error
