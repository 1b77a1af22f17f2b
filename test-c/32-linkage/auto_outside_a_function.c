auto int n; // error
