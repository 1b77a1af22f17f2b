// Text in, a linked list of tokens out.
//
// Each distinct word is stored once, as a Word, and whatever the word means at the moment (a
// macro, a variable, a tag) hangs from it. So no later stage has a table to search.

typedef enum TokenKind {
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_CHARACTER,
    TOKEN_STRING,
    TOKEN_PUNCTUATOR,
    TOKEN_STRAY,     // not C, but no error unless it survives the preprocessor
    TOKEN_MACRO_END, // the preprocessor's own marker
    // To the preprocessor every word is a name. It hands these kinds on to the parser:
    TOKEN_KEYWORD,
    TOKEN_SPECIFIER, // a keyword that can begin a declaration
    TOKEN_UNSUPPORTED,
    TOKEN_END
} TokenKind;

typedef struct Word {
    char *text;
    TokenKind kind;
    struct Macro *macro;
    struct Binding *ordinary, *tag; // its meanings in the current scope
    struct Symbol *linked;          // the function or global of this name, in scope or not
    struct Word *next;
} Word;

typedef struct Token {
    TokenKind kind;
    const char *text; // as written, with any quotes
    Word *word;
    Position position;
    _Bool starts_line, follows_space;
    _Bool is_inert; // names a macro but must never be expanded
    struct Token *next;
} Token;

typedef struct TokenList {
    Token *first, *last;
} TokenList;

static void error(Token *token, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report("error", &token->position, pattern, arguments);
    va_end(arguments);
    exit(1);
}

static void warn(Token *token, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report("warning", &token->position, pattern, arguments);
    va_end(arguments);
}

static int is(Token *token, const char *text) {
    return token && token->text[0] == text[0] && !strcmp(token->text, text);
}

static void add_token(TokenList *list, Token *token) {
    if (list->last) list->last->next = token;
    else list->first = token;
    list->last = token;
    token->next = NULL;
}

static Word *intern(const char *text, long length) {
    static Word *buckets[4096];
    unsigned hash = 0;
    for (long i = 0; i < length; i++) hash = hash * 31 + (unsigned char)text[i];
    Word **bucket = &buckets[hash % COUNT(buckets)];
    for (Word *word = *bucket; word; word = word->next)
        if (!strncmp(word->text, text, length) && !word->text[length]) return word;
    Word *word = NEW(Word);
    word->text = memcpy(allocate(length + 1), text, length);
    word->next = *bucket;
    return *bucket = word;
}

// Each of the words is followed by one space.
static void reserve(TokenKind kind, const char *words) {
    for (const char *end; (end = strchr(words, ' ')); words = end + 1)
        intern(words, end - words)->kind = kind;
}

static void reserve_keywords(void) {
    reserve(TOKEN_KEYWORD, "if else while do for switch case default break continue goto return ");
    reserve(TOKEN_KEYWORD, "sizeof _Alignof ");
    reserve(TOKEN_SPECIFIER, "void _Bool char short int long signed unsigned float double ");
    reserve(TOKEN_SPECIFIER, "struct union enum const volatile restrict ");
    reserve(TOKEN_SPECIFIER, "typedef extern static auto register inline _Noreturn ");
    reserve(TOKEN_UNSUPPORTED, "_Alignas _Atomic _Complex _Generic _Static_assert _Thread_local ");
}

static int is_digit(int c) {
    return c >= '0' && c <= '9';
}

static int is_letter(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static int lower_case(int c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static int is_one_of(int c, const char *choices) {
    return c && strchr(choices, c);
}

static int punctuator_length(const char *p) {
    if (p[0] == '.') return p[1] == '.' && p[2] == '.' ? 3 : 1;
    if (p[0] == p[1] && is_one_of(p[0], "<>")) return p[2] == '=' ? 3 : 2;
    if (p[0] == p[1] && is_one_of(p[0], "+-&|#")) return 2;
    if (p[1] == '=' && is_one_of(p[0], "+-*/%&|^<>=!")) return 2;
    if (p[0] == '-' && p[1] == '>') return 2;
    return is_one_of(p[0], "();,{}[]*=+-/%&|^<>!~?:#");
}

// Finds the kind of the token that starts at `start`, and returns its end.
static const char *scan(const char *start, TokenKind *kind) {
    const char *p = start + 1;
    if (is_letter(*start)) {
        *kind = TOKEN_NAME;
        while (is_letter(*p) || is_digit(*p)) p++;
        return p;
    }
    if (is_digit(*start) || (*start == '.' && is_digit(*p))) {
        *kind = TOKEN_NUMBER;
        while (is_letter(*p) || is_digit(*p) || *p == '.' ||
               ((*p == '+' || *p == '-') && is_one_of(p[-1], "eEpP")))
            p++;
        return p;
    }
    if (*start == '"' || *start == '\'') {
        *kind = *start == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
        while (*p != *start && *p != '\n') p += *p == '\\' && p[1] != '\n' ? 2 : 1;
        if (*p == *start) return p + 1;
    }
    int length = punctuator_length(start);
    *kind = length ? TOKEN_PUNCTUATOR : TOKEN_STRAY;
    return start + (length ? length : 1);
}

// Passes over the spaces and comments before a token, and notes in the token what they were.
static const char *skip_space(const char *p, Token *token) {
    for (;; token->follows_space = 1) {
        if (*p == ' ' || (*p >= '\t' && *p <= '\r')) {
            if (*p++ == '\n') token->starts_line = 1;
        } else if (p[0] == '/' && p[1] == '/') {
            p = strchr(p, '\n');
        } else if (p[0] == '/' && p[1] == '*' && strstr(p + 2, "*/")) {
            p = strstr(p + 2, "*/") + 2;
        } else {
            return p;
        }
    }
}

static Token *tokenize(Source *source) {
    TokenList tokens = {0};
    for (const char *p = source->text;;) {
        Token *token = NEW(Token);
        const char *start = skip_space(p, token);
        if (!*start) return tokens.first;
        token->position.file = source->name;
        token->position.line = source->lines[start - source->text];
        token->position.at = start;
        if (start[0] == '/' && start[1] == '*') error(token, "this comment is never closed");
        p = scan(start, &token->kind);
        token->word = intern(start, p - start);
        token->text = token->word->text;
        add_token(&tokens, token);
    }
}

// More than any base if `c` is no digit at all.
static int digit_value(int c) {
    if (is_digit(c)) return c - '0';
    return is_letter(c) && c != '_' ? lower_case(c) - 'a' + 10 : 99;
}

static int named_escape(Token *token, int letter) {
    switch (letter) {
    case 'a': return '\a';
    case 'b': return '\b';
    case 'f': return '\f';
    case 'n': return '\n';
    case 'r': return '\r';
    case 't': return '\t';
    case 'v': return '\v';
    }
    if (!is_one_of(letter, "\\'\"?")) error(token, "unknown escape '\\%c'", letter);
    return letter;
}

// Reads the escape that follows a backslash at *cursor, and moves the cursor past it.
static int escape(Token *token, const char **cursor) {
    const char *p = *cursor;
    int is_hex = *p == 'x' && digit_value(p[1]) < 16, base = is_hex ? 16 : 8, value = 0;
    if (!is_hex && digit_value(*p) >= 8) return named_escape(token, *(*cursor)++);
    for (p += is_hex; digit_value(*p) < base && (is_hex || p < *cursor + 3); p++) {
        value = value * base + digit_value(*p);
        if (value > 255) error(token, "this escape does not fit in a char");
    }
    *cursor = p;
    return value;
}

// Adds the bytes that a string or a character constant stands for.
static void unquote(Token *token, Buffer *bytes) {
    for (const char *p = token->text + 1; p[1];) {
        unsigned char c = *p++;
        add_byte(bytes, c == '\\' ? escape(token, &p) : c);
    }
}

// The other way: bytes as a string that C and the assembler both read.
static char *quote(const char *bytes, long length) {
    Buffer text = {0};
    add_byte(&text, '"');
    for (long i = 0; i < length; i++) {
        unsigned char c = bytes[i];
        int is_plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
        add_byte(&text, is_plain ? c : '\\');
        for (int shift = 6; !is_plain && shift >= 0; shift -= 3)
            add_byte(&text, '0' + (c >> shift & 7));
    }
    add_byte(&text, '"');
    return text.bytes;
}
