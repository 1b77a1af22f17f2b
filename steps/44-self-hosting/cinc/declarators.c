// The parser, second part: the two halves of a type.
//
// In `static const int *table[3]`, the specifiers are `static const int` and the declarator is
// `*table[3]`.

static Type *specifiers(Token **storage);
static Type *declarator(Type *base, Token **name);

// qualifier = "const" | "volatile" | "restrict"
static int accept_qualifier(int *qualifiers) {
    if (accept("const")) *qualifiers |= CONST;
    else if (accept("volatile")) *qualifiers |= VOLATILE;
    else return accept("restrict") != NULL;
    return 1;
}

static Type *named_declarator(Type *base, Token **name) {
    Type *type = declarator(base, name);
    if (!*name) error(current, "expected a name");
    return type;
}

static Field *new_field(Token *name, Type *type) {
    Field *field = NEW(Field);
    field->name = name;
    field->type = type;
    return field;
}

// member = declarator
static Field *member(Record *record, Type *base) {
    Token *name;
    if (is(current, ";") && base->record) error(current, "cinc has no anonymous members");
    Type *type = named_declarator(base, &name);
    if (is(current, ":")) error(current, "cinc has no bit-fields");
    if (find_member(record, name)) error(name, "duplicate member '%s'", name->text);
    int is_flexible = type->kind == TYPE_ARRAY && record->members && !record->is_union &&
                      is(current, ";") && is(current->next, "}");
    if (!is_complete(type) && !is_flexible) error(name, "member '%s' has no size", name->text);
    Field *field = new_field(name, type);
    if (!record->is_union) field->offset = align_up(record->size, alignment_of(type));
    if (record->size < field->offset + size_of(type)) record->size = field->offset + size_of(type);
    if (record->alignment < alignment_of(type)) record->alignment = alignment_of(type);
    if (is_read_only(type)) record->has_const_member = 1;
    return field;
}

// members = (specifiers member ("," member)* ";")* "}"
static void members(Record *record) {
    Field **end = &record->members;
    record->is_started = 1;
    record->alignment = 1;
    while (!accept("}")) {
        Type *base = specifiers(NULL);
        do {
            *end = member(record, base);
            end = &(*end)->next;
        } while (accept(","));
        expect(";");
    }
    record->size = align_up(record->size, record->alignment);
    record->is_complete = 1;
}

// The type that a tag already stands for, if any. A definition looks only in its own scope.
static Type *find_tag(Token *keyword, Token *tag) {
    if (!tag && !is(current, "{")) error(current, "expected a name or '{'");
    if (!tag) return NULL;
    int is_new = is(current, "{") || is(current, ";");
    Symbol *symbol = is_new ? in_this_scope(tag->word->tag) : in_any_scope(tag->word->tag);
    if (!symbol) return NULL;
    Record *record = symbol->type->record;
    if (!is(keyword, !record ? "enum" : record->is_union ? "union" : "struct"))
        error(tag, "'%s' is not the tag of this %s", tag->text, keyword->text);
    if (is(current, "{") && (!record || record->is_started))
        error(tag, "%s %s is already defined", keyword->text, tag->text);
    return symbol->type;
}

// record = ("struct" | "union") (name | name? "{" members)
static Type *record_specifier(Token *keyword) {
    Token *tag = current->kind == TOKEN_NAME ? advance() : NULL;
    Type *type = find_tag(keyword, tag);
    if (!type) {
        type = new_type(TYPE_RECORD, NULL);
        type->name = format("%s %s", keyword->text, tag ? tag->text : "without a tag");
        type->record = NEW(Record);
        type->record->is_union = is(keyword, "union");
        if (tag) declare(SYMBOL_TAG, tag, type);
    }
    if (accept("{")) members(type->record);
    return type;
}

// enum = "enum" (name | name? "{" enumerator ("," enumerator)* ","? "}")
// enumerator = name ("=" constant)?
static Type *enum_specifier(Token *keyword) {
    Token *tag = current->kind == TOKEN_NAME ? advance() : NULL;
    Type *type = find_tag(keyword, tag);
    if (type) return type;
    if (!accept("{")) error(tag, "enum %s is not defined", tag->text);
    type = &integer_types[RANK_INT][1];
    long value = 0;
    do {
        Token *name = expect_name();
        if (accept("=")) value = constant();
        if (value != (int)value) error(name, "'%s' does not fit in an int", name->text);
        if (value < 0) type = int_type;
        declare(SYMBOL_ENUMERATOR, name, int_type)->value = value++;
    } while (accept(",") && !is(current, "}"));
    expect("}");
    if (tag) declare(SYMBOL_TAG, tag, type);
    return type;
}

// base-type = "void" | "_Bool" | "char" | "int" | "float" | "double" | record | enum | typedef-name
static Type *base_type(void) {
    Token *token = advance();
    if (is(token, "int")) return int_type;
    if (is(token, "char")) return char_type;
    if (is(token, "void")) return void_type;
    if (is(token, "_Bool")) return &integer_types[RANK_BOOL][1];
    if (is(token, "float") || is(token, "double")) return &floating_types[is(token, "double")];
    if (is(token, "struct") || is(token, "union")) return record_specifier(token);
    return is(token, "enum") ? enum_specifier(token) : typedef_named(token);
}

// A base type's keyword (NULL if there was none) as changed by "short", "long" and a sign.
static Type *modified_type(Token *keyword, int shorts, int longs, Token *sign) {
    int is_unsigned = is(sign, "unsigned");
    if (is(keyword, "char") && !shorts && !longs) return &integer_types[RANK_CHAR][is_unsigned];
    if (is(keyword, "double") && longs == 1 && !shorts && !sign) return &floating_types[2];
    if ((keyword && !is(keyword, "int")) || longs + 2 * shorts > 2)
        error(previous, "these words do not make a type together");
    return &integer_types[RANK_INT + longs - shorts][is_unsigned];
}

// storage = "typedef" | "extern" | "static" | "auto" | "register"
static int accept_storage(Token **storage) {
    if (!(accept("static") || accept("typedef") || accept("extern") || accept("auto") ||
          accept("register")))
        return 0;
    if (!storage || *storage) error(previous, "'%s' is not allowed here", previous->text);
    *storage = previous;
    return 1;
}

// specifiers = (storage | qualifier | "short" | "long" | "signed" | "unsigned" | base-type)+
// `storage` is NULL where no storage class is allowed.
static Type *specifiers(Token **storage) {
    Token *keyword = NULL, *sign = NULL;
    Type *type = NULL;
    int qualifiers = 0, shorts = 0, longs = 0;
    // Once there is a type, a typedef's name is the name that is being declared.
    while (type || sign || shorts || longs ? current->kind == TOKEN_SPECIFIER
                                           : starts_type(current)) {
        if (accept_storage(storage) || accept_qualifier(&qualifiers)) continue;
        if (accept("inline") || accept("_Noreturn")) continue; // no part of the type
        int is_sign = is(current, "signed") || is(current, "unsigned");
        if (accept("short")) shorts++;
        else if (accept("long")) longs++;
        else if (is_sign ? sign : keyword) error(current, "this is a second type; is ';' missing?");
        else if (is_sign) sign = advance();
        else keyword = current, type = base_type();
    }
    if (sign || shorts || longs) type = modified_type(keyword, shorts, longs, sign);
    if (!type) error(current, "expected a type, not '%s'", current->text);
    return qualified(type, qualifiers);
}

// parameter = specifiers declarator
static Field *parameter(void) {
    Token *start = current, *storage = NULL, *name;
    Type *type = declarator(specifiers(&storage), &name);
    if (storage && !is(storage, "register")) error(storage, "a parameter cannot be that");
    if (type->kind == TYPE_VOID) error(start, "a parameter cannot be void");
    if (type->kind == TYPE_ARRAY) type = pointer_to(type->base);
    if (type->kind == TYPE_FUNCTION) type = pointer_to(type);
    if (name) declare(SYMBOL_LOCAL, name, type);
    return new_field(name, type);
}

// parameters = ("void" | parameter ("," parameter)* ("," "...")?)? ")"
static Type *parameters(void) {
    Type *function = new_type(TYPE_FUNCTION, NULL);
    function->has_prototype = !is(current, ")");
    if (is(current, "void") && is(current->next, ")")) advance();
    enter_scope();
    for (Field **end = &function->parameters; !accept(")"); end = &(*end)->next) {
        if (function->parameters && !accept(",")) error(current, "expected ',' or ')'");
        if (function->parameters && accept("...")) {
            function->is_variadic = 1;
            expect(")");
            break;
        }
        *end = parameter();
    }
    leave_scope();
    return function;
}

// dimension = constant? "]"
static Type *dimension(void) {
    if (accept("]")) return array_of(NULL, UNKNOWN_LENGTH);
    Token *start = current;
    long length = constant();
    if (length < 0 || length > SIZE_LIMIT) error(start, "an array cannot have this length");
    expect("]");
    return array_of(NULL, length);
}

// derivations = "*" qualifier* derivations
//             | (name | "(" derivations ")")? ("[" dimension | "(" parameters)*
// C reads from the name outwards: "array of", "pointer to", and only then "int". So each part
// is put into the hole that the last one left, and leaves its own base as the next hole.
static Type **derivations(Type **hole, Token **name) {
    if (accept("*")) {
        Type *pointer = pointer_to(NULL);
        while (accept_qualifier(&pointer->qualifiers)) continue;
        *derivations(hole, name) = pointer;
        return &pointer->base;
    }
    if (current->kind == TOKEN_NAME) {
        *name = advance();
    } else if (is(current, "(") && !is(current->next, ")") && !starts_type(current->next)) {
        advance();
        hole = derivations(hole, name);
        expect(")");
    }
    for (; accept("[") || accept("("); hole = &(*hole)->base)
        *hole = is(previous, "[") ? dimension() : parameters();
    return hole;
}

static void check_derived(Token *token, Type *type) {
    Type *base = type->base;
    if (!base) return;
    check_derived(token, base);
    int is_array = type->kind == TYPE_ARRAY, is_function = type->kind == TYPE_FUNCTION;
    if ((is_array && !is_complete(base)) ||
        (is_function && (base->kind == TYPE_ARRAY || base->kind == TYPE_FUNCTION)))
        error(token, "there can be no %s", describe(type));
    if (size_of(type) > SIZE_LIMIT) error(token, "this array is larger than 1 GiB");
}

// declarator = derivations
static Type *declarator(Type *base, Token **name) {
    Token *start = current;
    Type *type;
    *name = NULL;
    *derivations(&type, name) = base;
    check_derived(start, type);
    return type;
}

// type-name = specifiers declarator, with no name in it
static Type *type_name(void) {
    Token *name;
    Type *type = declarator(specifiers(NULL), &name);
    if (name) error(name, "expected ')'");
    return type;
}
