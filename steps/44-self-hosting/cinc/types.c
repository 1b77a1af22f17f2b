// C's types, with the sizes that x86-64 Linux gives them.
//
// A type is copied to add "const" to it, so what a struct contains is kept apart, in a Record
// that all the copies share. An enum is an int or an unsigned int, as in gcc.

typedef enum TypeKind {
    TYPE_VOID,
    TYPE_INTEGER,
    TYPE_FLOATING, // can be declared, so that the standard headers can be read, but not used
    TYPE_POINTER,
    TYPE_ARRAY,
    TYPE_FUNCTION,
    TYPE_RECORD // a struct or a union
} TypeKind;

enum { CONST = 1, VOLATILE = 2 };
enum { RANK_BOOL, RANK_CHAR, RANK_SHORT, RANK_INT, RANK_LONG, RANK_LONG_LONG };
enum { UNKNOWN_LENGTH = -1, SIZE_LIMIT = 1 << 30 };

// A member of a struct, or a parameter of a function.
typedef struct Field {
    Token *name;
    struct Type *type;
    long offset;
    struct Field *next;
} Field;

typedef struct Record {
    _Bool is_union, is_started, is_complete, has_const_member;
    Field *members;
    long size, alignment;
} Record;

typedef struct Type {
    TypeKind kind;
    int qualifiers;
    const char *name; // of a basic type or a record
    int size, rank;   // of a basic type
    _Bool is_unsigned;
    struct Type *base; // what a pointer points to, an array holds or a function returns
    long length;
    Field *parameters;
    _Bool has_prototype, is_variadic;
    Record *record;
} Type;

static Type void_type[] = {{TYPE_VOID, 0, "void"}};
static Type char_type[] = {{TYPE_INTEGER, 0, "char", 1, RANK_CHAR}};
static Type floating_types[] = {
    {TYPE_FLOATING, 0, "float", 4},
    {TYPE_FLOATING, 0, "double", 8},
    {TYPE_FLOATING, 0, "long double", 16},
};
static Type integer_types[][2] = {
#define INTEGERS(signed_name, unsigned_name, size, rank) \
    {{TYPE_INTEGER, 0, signed_name, size, rank}, {TYPE_INTEGER, 0, unsigned_name, size, rank, 1}}
    INTEGERS("", "_Bool", 1, RANK_BOOL),
    INTEGERS("signed char", "unsigned char", 1, RANK_CHAR),
    INTEGERS("short", "unsigned short", 2, RANK_SHORT),
    INTEGERS("int", "unsigned int", 4, RANK_INT),
    INTEGERS("long", "unsigned long", 8, RANK_LONG),
    INTEGERS("long long", "unsigned long long", 8, RANK_LONG_LONG),
};
static Type *int_type = &integer_types[RANK_INT][0]; // as wide as long while an #if is read
static Type *const long_type = &integer_types[RANK_LONG][0];
static Type *const size_type = &integer_types[RANK_LONG][1];

static Type *new_type(TypeKind kind, Type *base) {
    Type *type = NEW(Type);
    type->kind = kind;
    type->base = base;
    return type;
}

static Type *pointer_to(Type *base) {
    Type *type = new_type(TYPE_POINTER, base);
    type->size = 8;
    type->is_unsigned = 1;
    return type;
}

static Type *array_of(Type *element, long length) {
    Type *type = new_type(TYPE_ARRAY, element);
    type->length = length;
    return type;
}

static Type *with_qualifiers(Type *type, int qualifiers) {
    if (type->qualifiers == qualifiers) return type;
    Type *copy = NEW(Type);
    *copy = *type;
    copy->qualifiers = qualifiers;
    return copy;
}

static Type *unqualified(Type *type) {
    return with_qualifiers(type, 0);
}

// A const array is an array of const elements.
static Type *qualified(Type *type, int more) {
    if (more && type->kind == TYPE_ARRAY)
        return array_of(qualified(type->base, more), type->length);
    return with_qualifiers(type, type->qualifiers | more);
}

static int is_integer(Type *type) {
    return type->kind == TYPE_INTEGER;
}

static int is_bool(Type *type) {
    return is_integer(type) && type->rank == RANK_BOOL;
}

static int is_pointer(Type *type) {
    return type->kind == TYPE_POINTER;
}

static int is_scalar(Type *type) {
    return is_integer(type) || is_pointer(type);
}

static int is_read_only(Type *type) {
    if (type->kind == TYPE_ARRAY) return is_read_only(type->base);
    return type->qualifiers & CONST || (type->record && type->record->has_const_member);
}

// Whether it is the type of an object whose size is known.
static int is_complete(Type *type) {
    if (type->kind == TYPE_ARRAY) return type->length != UNKNOWN_LENGTH;
    return type->record ? type->record->is_complete : type->size > 0;
}

static long size_of(Type *type) {
    if (type->kind == TYPE_ARRAY) return is_complete(type) ? type->length * size_of(type->base) : 0;
    return type->record ? type->record->size : type->size;
}

static long alignment_of(Type *type) {
    if (type->kind == TYPE_ARRAY) return alignment_of(type->base);
    return type->record ? type->record->alignment : type->size;
}

static const char *describe(Type *type) {
    const char *prefix = type->qualifiers & CONST ? "const " : "";
    switch (type->kind) {
    case TYPE_POINTER: return format("%spointer to %s", prefix, describe(type->base));
    case TYPE_ARRAY: return format("array of %s", describe(type->base));
    case TYPE_FUNCTION: return format("function returning %s", describe(type->base));
    default: return format("%s%s", prefix, type->name);
    }
}

// Whether two declarations may be of the same thing (C17 6.2.7).
static int are_compatible(Type *a, Type *b) {
    if (a->kind != b->kind || a->qualifiers != b->qualifiers) return 0;
    if (!a->base) return a->record == b->record && !strcmp(a->name, b->name);
    if (!are_compatible(a->base, b->base)) return 0;
    if (a->kind == TYPE_ARRAY) return !is_complete(a) || !is_complete(b) || a->length == b->length;
    if (!a->has_prototype || !b->has_prototype) return 1;
    Field *left = a->parameters, *right = b->parameters;
    for (; left && right; left = left->next, right = right->next)
        if (!are_compatible(unqualified(left->type), unqualified(right->type))) return 0;
    return !left && !right && a->is_variadic == b->is_variadic;
}

// Nothing is computed in a type narrower than int.
static Type *promoted(Type *type) {
    return is_integer(type) && type->rank < RANK_INT ? int_type : type;
}

// The usual arithmetic conversions (C17 6.3.1.8).
static Type *common_type(Type *a, Type *b) {
    a = promoted(a);
    b = promoted(b);
    Type *higher = a->rank >= b->rank ? a : b, *lower = a->rank >= b->rank ? b : a;
    int is_unsigned = higher->is_unsigned || (lower->is_unsigned && lower->size == higher->size);
    return &integer_types[higher->rank][is_unsigned];
}

static Field *find_member(Record *record, Token *name) {
    Field *member = record->members;
    while (member && member->name->word != name->word) member = member->next;
    return member;
}
