// Directives: the lines that start with "#".
//
// A directive's line is cut out of the input as a list of its own, so "the end of the line" is
// NULL. An included file is preprocessed by a recursive call, with its own stack of #ifs.

enum { NESTING_LIMIT = 200 }; // of #includes, and of brackets

typedef struct Conditional {
    Token *start;
    _Bool was_taken, has_else;
    struct Conditional *outer;
} Conditional;

static const char **include_folders; // ends with NULL

static long preprocessor_condition(Token *tokens);
static void preprocess_into(TokenList *output, Token *tokens);

static int is_directive(Token *token) {
    return token->starts_line && is(token, "#");
}

static Token *rest_of_line(void) {
    TokenList line = {0};
    while (input && !input->starts_line) add_token(&line, take());
    return line.first;
}

static Token *macro_name(Token *directive, Token *token) {
    if (!token || token->kind != TOKEN_NAME) error(directive, "expected the name of a macro");
    return token;
}

// Makes tokens fit for the parser: keywords get their kinds, and the list gets a last token.
static Token *finish(Token *tokens, Token *last) {
    int depth = 0;
    for (Token *token = tokens; token; last = token, token = token->next) {
        if (token->kind == TOKEN_NAME) token->kind = token->word->kind;
        if (token->kind == TOKEN_UNSUPPORTED) error(token, "cinc has no '%s'", token->text);
        if (token->kind == TOKEN_STRAY && is_one_of(token->text[0], "\"'"))
            error(token, "this quote is never closed");
        if (token->kind == TOKEN_STRAY) error(token, "stray '%s' in the program", token->text);
        if (token->kind != TOKEN_PUNCTUATOR) continue;
        depth += is_one_of(token->text[0], "([{") - is_one_of(token->text[0], ")]}");
        if (depth > NESTING_LIMIT) error(token, "more than %d nested brackets", NESTING_LIMIT);
    }
    Token *end = copy_token(last);
    end->kind = TOKEN_END;
    end->text = "the end";
    return tokens ? (last->next = end, tokens) : end;
}

// Whether the condition of an #if, #elif, #ifdef or #ifndef holds.
static int holds(Token *directive) {
    if (is(directive, "ifdef")) return macro_name(directive, directive->next)->word->macro != NULL;
    if (is(directive, "ifndef")) return !macro_name(directive, directive->next)->word->macro;
    Token *rest = input;
    TokenList line = {0};
    input = directive->next;
    for (Token *token; (token = take());) {
        if (is(token, "defined")) {
            int has_bracket = is(peek(), "(") && take();
            token = make_token(macro_name(token, take())->word->macro ? "1" : "0", token);
            if (has_bracket && !is(take(), ")")) error(token, "expected ')' after the name");
        }
        if (expand(token)) continue;
        add_token(&line, token->kind == TOKEN_NAME ? make_token("0", token) : token);
    }
    input = rest;
    return preprocessor_condition(finish(line.first, directive)) != 0;
}

static int opens_conditional(Token *name) {
    return is(name, "if") || is(name, "ifdef") || is(name, "ifndef");
}

static int ends_group(Token *name) {
    return is(name, "elif") || is(name, "else") || is(name, "endif");
}

// Stops at the #elif, #else or #endif that belongs to the current #if.
static void skip_group(void) {
    for (int depth = 0; input; input = input->next) {
        if (!is_directive(input) || !input->next || input->next->starts_line) continue;
        if (!depth && ends_group(input->next)) return;
        depth += opens_conditional(input->next) - is(input->next, "endif");
    }
}

// Takes the innermost open conditional, and returns the innermost one after this directive.
static Conditional *conditional_directive(Token *name, Conditional *open) {
    if (opens_conditional(name)) {
        Conditional *inner = NEW(Conditional);
        inner->start = name;
        inner->outer = open;
        open = inner;
    }
    if (!open) error(name, "#%s without #if", name->text);
    if (is(name, "endif")) return open->outer;
    if (open->has_else) error(name, "#%s after #else", name->text);
    open->has_else = is(name, "else");
    if (!open->was_taken && (open->has_else || holds(name))) open->was_taken = 1;
    else skip_group();
    return open;
}

// A name in quotes is looked for beside the file that asks for it, before the -I folders.
static Source *find_header(Token *directive) {
    Token *tokens = is(directive->next, "<") ? directive->next : expand_all(directive->next);
    char *name = spelling(tokens, 0), opening = *name++;
    char *end = is_one_of(opening, "\"<") ? strchr(name, opening == '<' ? '>' : '"') : NULL;
    if (!end) error(directive, "expected \"FILE\" or <FILE>");
    *end = 0;
    const char *from = directive->position.file, *slash = strrchr(from, '/');
    int folder_length = slash && *name != '/' ? slash + 1 - from : 0;
    Source *source = NULL;
    if (opening == '"') source = read_source(format("%.*s%s", folder_length, from, name));
    for (const char **folder = include_folders; !source && *folder; folder++)
        source = read_source(format("%s/%s", *folder, name));
    if (!source) error(directive, "cannot find '%s'", name);
    return source;
}

// "#pragma once" is kept as a macro whose name is the file's path, which no program can spell.
// Detours such as "./" and "folder/../" are taken out of the path.
static Word *once_guard(const char *file) {
    char *text = format("once ");
    int depth = 0; // how many folders there are for ".." to leave
    for (const char *slash; (slash = strchr(file, '/')); file = slash + 1) {
        int goes_up = !strncmp(file, "../", 3);
        if (goes_up && depth) {
            *strrchr(text, '/') = 0;
            depth--;
        } else if (strncmp(file, "./", 2)) {
            text = format("%s/%.*s", text, (int)(slash - file), file);
            depth += !goes_up;
        }
    }
    text = format("%s/%s", text, file);
    return intern(text, strlen(text));
}

static void include(Token *directive, TokenList *output) {
    static int depth;
    Source *source = find_header(directive);
    if (once_guard(source->name)->macro) return;
    if (++depth > NESTING_LIMIT) error(directive, "more than %d nested #includes", NESTING_LIMIT);
    preprocess_into(output, tokenize(source));
    depth--;
}

// "#line" number string?
static void renumber(Token *directive) {
    Token *line = expand_all(directive->next), *name = line ? line->next : NULL;
    if (!line || line->kind != TOKEN_NUMBER) error(directive, "expected a line number");
    int shift = preprocessor_condition(finish(copy_token(line), line)) - directive->position.line;
    Buffer file = {0};
    if (name && name->kind == TOKEN_STRING) unquote(name, &file);
    for (Token *token = input; token; token = token->next) {
        token->position.line += shift - 1;
        if (file.bytes) token->position.file = file.bytes;
    }
}

static void other_directive(Token *name, TokenList *output) {
    if (is(name, "include")) include(name, output);
    else if (is(name, "define")) define(macro_name(name, name->next));
    else if (is(name, "undef")) macro_name(name, name->next)->word->macro = NULL;
    else if (is(name, "line")) renumber(name);
    else if (is(name, "error")) error(name, "#error %s", spelling(name->next, 0));
    else if (!is(name, "pragma")) error(name, "cinc has no #%s", name->text);
    else if (is(name->next, "once")) once_guard(name->position.file)->macro = NEW(Macro);
    else if (is(name->next, "pack") || is(name->next, "push_macro"))
        error(name, "cinc has no #pragma %s", name->next->text);
}

static void preprocess_into(TokenList *output, Token *tokens) {
    Token *rest = input;
    Conditional *open = NULL;
    input = tokens;
    for (Token *token; (token = take());) {
        if (is_directive(token)) {
            Token *name = rest_of_line();
            if (opens_conditional(name) || ends_group(name))
                open = conditional_directive(name, open);
            else if (name)
                other_directive(name, output);
        } else if (!expand(token)) {
            add_token(output, token);
        }
    }
    if (open) error(open->start, "#%s without #endif", open->start->text);
    input = rest;
}

static Token *expand_all(Token *tokens) {
    TokenList output = {0};
    preprocess_into(&output, tokens);
    return output.first;
}

static Token *preprocess(Source *prelude, Source *program) {
    TokenList output = {0};
    preprocess_into(&output, tokenize(prelude));
    preprocess_into(&output, tokenize(program));
    return finish(output.first, output.last);
}
