"""Other people's programs, built by weicc and checked: see real_programs.py."""
