// Macros: their definitions and their expansion.
//
// To expand a macro is to put its replacement back at the front of the input, followed by a
// marker. Until the marker has been read the macro is active, and its own name is left alone.

typedef struct Macro {
    _Bool has_parameters, is_variadic, is_active;
    int parameter_count;
    TokenList parameters;
    Token *body;
} Macro;

static Token *input; // what the preprocessor has still to read; NULL at the end

static Token *expand_all(Token *tokens);

static Token *peek(void) {
    for (; input && input->kind == TOKEN_MACRO_END; input = input->next)
        input->word->macro->is_active = 0;
    return input;
}

static Token *take(void) {
    Token *token = peek();
    if (!token) return NULL;
    input = token->next;
    if (token->word->macro && token->word->macro->is_active) token->is_inert = 1;
    return token;
}

static Token *copy_token(Token *token) {
    Token *copy = NEW(Token);
    *copy = *token;
    copy->starts_line = 0;
    copy->next = NULL;
    return copy;
}

static Token *copy_tokens(Token *tokens) {
    TokenList copies = {0};
    for (; tokens; tokens = tokens->next) add_token(&copies, copy_token(tokens));
    return copies.first;
}

// The one token that is spelt `text`, standing where `place` does.
static Token *make_token(const char *text, Token *place) {
    Token *token = copy_token(place);
    token->word = intern(text, strlen(text));
    token->text = token->word->text;
    token->is_inert = 0;
    if (*scan(format("%s\n", text), &token->kind) != '\n')
        error(place, "'%s' is not a single token", text);
    return token;
}

static int parameter_index(Macro *macro, Token *token) {
    int index = 0;
    for (Token *name = macro->parameters.first; token && name; name = name->next, index++)
        if (name->word == token->word) return index;
    return -1;
}

// macro-parameters = "(" (name ",")* (name | "...")? ")"
static Token *macro_parameters(Macro *macro, Token *open) {
    Token *token = open->next;
    macro->has_parameters = 1;
    while (!is(token, ")")) {
        if (macro->parameter_count++) {
            if (macro->is_variadic || !is(token, ",")) error(open, "expected ')' to close this");
            token = token->next;
        }
        macro->is_variadic = is(token, "...");
        if (!macro->is_variadic && (!token || token->kind != TOKEN_NAME))
            error(open, "expected the name of a parameter");
        if (parameter_index(macro, token) >= 0) error(token, "duplicate '%s'", token->text);
        const char *name = macro->is_variadic ? "__VA_ARGS__" : token->text;
        add_token(&macro->parameters, make_token(name, token));
        token = token->next;
    }
    return token->next;
}

// The name is followed by the rest of its line.
static void define(Token *name) {
    Macro *macro = NEW(Macro);
    macro->body = name->next;
    if (is(macro->body, "(") && !macro->body->follows_space)
        macro->body = macro_parameters(macro, macro->body);
    for (Token *token = macro->body; token; token = token->next) {
        if (is(token, "##") && (token == macro->body || !token->next))
            error(token, "'##' needs a token on each side");
        if (is(token, "#") && macro->has_parameters && parameter_index(macro, token->next) < 0)
            error(token, "'#' must be followed by a parameter");
    }
    name->word->macro = macro;
}

// Reads from "(" to ")", and returns a list of tokens for each parameter.
static TokenList *macro_arguments(Macro *macro, Token *name) {
    int wanted = macro->parameter_count, count = 1, depth = 0;
    TokenList *arguments = allocate((wanted + 1) * sizeof(TokenList));
    take();
    for (Token *token = take(); depth || !is(token, ")"); token = take()) {
        if (!token) error(name, "the arguments of '%s' are never closed", name->text);
        depth += is(token, "(") - is(token, ")");
        if (!depth && is(token, ",") && !(macro->is_variadic && count == wanted)) count++;
        else if (count <= wanted + 1) add_token(&arguments[count - 1], token);
    }
    if (!wanted && !arguments[0].first) count--;
    if (count != wanted && count + macro->is_variadic != wanted)
        error(name, "macro '%s' takes %d argument(s), not %d", name->text, wanted, count);
    return arguments;
}

// The tokens as text; inside a string, their own quotes and backslashes need escaping.
static char *spelling(Token *tokens, int is_for_string) {
    Buffer text = {0};
    make_room(&text, 0);
    for (Token *token = tokens; token; token = token->next) {
        if (token != tokens && token->follows_space) add_byte(&text, ' ');
        int is_quoted = token->kind == TOKEN_STRING || token->kind == TOKEN_CHARACTER;
        for (const char *p = token->text; *p; p++) {
            if (is_for_string && is_quoted && is_one_of(*p, "\"\\")) add_byte(&text, '\\');
            add_byte(&text, *p);
        }
    }
    return text.bytes;
}

// What the part of the body at *cursor becomes: a parameter, "#" and a parameter, or a token.
static Token *replacement(Macro *macro, Token **cursor, TokenList *arguments, Token *name,
                          int is_pasted) {
    Token *token = *cursor;
    int index = parameter_index(macro, token);
    if (macro->has_parameters && is(token, "#")) {
        *cursor = token->next;
        Token *argument = arguments[parameter_index(macro, *cursor)].first;
        return make_token(format("\"%s\"", spelling(argument, 1)), name);
    }
    if (index < 0) {
        Token *copy = copy_token(token);
        copy->position = name->position;
        return copy;
    }
    Token *argument = copy_tokens(arguments[index].first);
    return is_pasted || is(token->next, "##") ? argument : expand_all(argument);
}

static void substitute(Macro *macro, TokenList *arguments, Token *name, TokenList *result) {
    int has_left = 0; // whether there is a token for "##" to paste onto
    for (Token *token = macro->body; token; token = token->next) {
        int is_pasted = is(token, "##");
        if (is_pasted) token = token->next;
        int follows_space = token->follows_space;
        Token *part = replacement(macro, &token, arguments, name, is_pasted);
        int joins = is_pasted && has_left && part;
        has_left = part || (is_pasted && has_left);
        if (joins) {
            Token *left = result->last;
            *left = *make_token(format("%s%s", left->text, part->text), left);
            part = part->next;
        } else if (part) {
            part->follows_space = result->first ? follows_space : name->follows_space;
        }
        for (Token *next; part; part = next) {
            next = part->next;
            add_token(result, part);
        }
    }
}

// If the token just taken is a use of a macro, puts its replacement in front of the input.
static int expand(Token *name) {
    Macro *macro = name->word->macro;
    if (!macro || name->is_inert) return 0;
    if (macro->has_parameters && !is(peek(), "(")) return 0;
    TokenList *arguments = macro->has_parameters ? macro_arguments(macro, name) : NULL;
    TokenList result = {0};
    const char *file = name->position.file;
    if (is(name, "__LINE__"))
        add_token(&result, make_token(format("%d", name->position.line), name));
    else if (is(name, "__FILE__"))
        add_token(&result, make_token(quote(file, strlen(file)), name));
    else
        substitute(macro, arguments, name, &result);
    add_token(&result, copy_token(name));
    result.last->kind = TOKEN_MACRO_END;
    result.last->next = input;
    input = result.first;
    macro->is_active = 1;
    return 1;
}
