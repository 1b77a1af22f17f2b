static extern int n; // error
