unsigned long double x; // error
