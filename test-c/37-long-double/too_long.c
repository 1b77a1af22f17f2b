long long double x; // error
