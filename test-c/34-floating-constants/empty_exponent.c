double x = 1e+; // error
