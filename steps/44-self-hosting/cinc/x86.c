// From three-address code to x86-64 assembly in Intel syntax, for the System V ABI.
//
// Each instruction computes in rax, with rcx for its second operand. The first five temporaries
// live in the registers that a call preserves, and the rest in the frame, as all variables do:
//
//     rbp + 16...  the seventh and later arguments
//     rbp - 8...   a slot for each temporary: its value, or what the caller had in its register
//     below them   the six argument registers, in a variadic function; then the variables

enum { ARGUMENT_REGISTERS = 6, TEMPORARY_REGISTERS = 5 };

static const char *const argument_registers[] = {"rdi", "rsi", "rdx", "rcx", "r8", "r9"};
static const char *const temporary_registers[] = {"rbx", "r12", "r13", "r14", "r15"};

// Indexed by a size in bytes.
static const char *const rax_parts[] = {"", "al", "ax", "", "eax", "", "", "", "rax"};
static const char *const size_names[] = {"", "byte", "word", "", "dword", "", "", "", "qword"};
static const char *const data_names[] = {"", "byte", "short", "", "long", "", "", "", "quad"};

// Indexed by an Operator, then by whether it is unsigned. A comparison has its condition code.
static const char *const mnemonics[][2] = {
    {"e", "e"},     {"ne", "ne"},   {"l", "b"},       {"ge", "ae"},    {"g", "a"}, {"le", "be"},
    {"add", "add"}, {"sub", "sub"}, {"imul", "imul"}, {"idiv", "div"}, {"idiv", "div"},
    {"and", "and"}, {"or", "or"},   {"xor", "xor"},   {"shl", "shl"},  {"sar", "shr"},
};

typedef struct Frame {
    long size, saved_arguments; // the second is an offset from rbp
    int parameter_count, saved_registers, return_label;
} Frame;

static Frame frame; // of the function being written

static void emit(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    printf("    ");
    vfprintf(stdout, pattern, arguments);
    printf("\n");
    va_end(arguments);
}

// Whether Intel syntax would take this C name for a register, a size or an operator.
static int is_assembler_word(const char *name) {
    static const char words[] =
        " al ah ax eax rax bl bh bx ebx rbx cl ch cx ecx rcx dl dh dx edx rdx axl bxl cxl dxl"
        " sil si esi rsi dil di edi rdi bpl bp ebp rbp spl sp esp rsp eip rip eiz riz"
        " r# r#b r#w r#d r#l st mm# xmm# ymm# zmm# tmm# k# cr# dr# db# tr# bnd# cs ds es fs gs ss"
        " byte word dword fword qword tbyte oword mmword xmmword ymmword zmmword ptr"
        " near far short offset flat and or not xor mod shl shr eq ne lt le gt ge ";
    Buffer shape = {0}; // the name in lower case, with "#" for a number, between spaces
    add_byte(&shape, ' ');
    for (const char *p = name; *p; p++)
        if (!is_digit(*p) || !is_digit(p[1])) add_byte(&shape, is_digit(*p) ? '#' : lower_case(*p));
    add_byte(&shape, ' ');
    return strstr(words, shape.bytes) != NULL;
}

// Instructions reach such a name through an alias, which is made in the other syntax.
static void make_alias(Symbol *symbol) {
    symbol->label = format(".L.%s", symbol->name->text);
    emit(".att_syntax");
    emit(".set %s, \"%s\"", symbol->label, symbol->name->text);
    emit(".intel_syntax noprefix");
}

static void move_to(const char *target, Operand *operand);

// The operand as an instruction's source. One that cannot be that is put in `spare` first.
static const char *source_text(Operand *operand, const char *spare) {
    long value = operand->value;
    if (operand->kind == OPERAND_CONSTANT && value == (int)value) return format("%ld", value);
    if (operand->kind == OPERAND_TEMPORARY && value < TEMPORARY_REGISTERS)
        return temporary_registers[value];
    if (operand->kind == OPERAND_TEMPORARY) return format("qword ptr [rbp-%ld]", 8 * value + 8);
    move_to(spare, operand);
    return spare;
}

// The name of a register that holds the operand.
static const char *in_register(Operand *operand, const char *spare) {
    if (operand->kind == OPERAND_TEMPORARY && operand->value < TEMPORARY_REGISTERS)
        return temporary_registers[operand->value];
    move_to(spare, operand);
    return spare;
}

static const char *label_plus(Symbol *symbol, long offset) {
    return offset ? format("%s%+ld", symbol->label, offset) : symbol->label;
}

// What goes between the brackets to reach the memory at this address. May use rcx.
static const char *address_text(Operand *address) {
    Symbol *symbol = address->symbol;
    if (!symbol) return in_register(address, "rcx");
    if (symbol->kind == SYMBOL_LOCAL) return format("rbp%+ld", symbol->value + address->value);
    return format("rip+%s", label_plus(symbol, address->value));
}

static void move_to(const char *target, Operand *operand) {
    Symbol *symbol = operand->symbol;
    if (operand->kind == OPERAND_CONSTANT) {
        emit("mov %s, %ld", target, operand->value);
    } else if (operand->kind == OPERAND_TEMPORARY) {
        emit("mov %s, %s", target, source_text(operand, NULL));
    } else if (symbol->type->kind == TYPE_FUNCTION && !symbol->is_defined) {
        // It may be in a shared library, out of reach of a 32-bit distance.
        emit("mov %s, [rip+%s@GOTPCREL]", target, symbol->label);
        if (operand->value) emit("add %s, %ld", target, operand->value);
    } else {
        emit("lea %s, [%s]", target, address_text(operand));
    }
}

// Fills rax from a value of the given type, extending it to 64 bits.
static void extend(Type *type, const char *from) {
    if (type->size == 8) emit("mov rax, %s", from);
    else if (type->size < 4) emit("%s rax, %s", type->is_unsigned ? "movzx" : "movsx", from);
    else emit("%s, %s", type->is_unsigned ? "mov eax" : "movsxd rax", from);
}

static void wrap_rax(Type *type) {
    if (is_integer(type) && type->size < 8) extend(type, rax_parts[type->size]);
}

static void emit_compare(Instruction *instruction) {
    const char *left = in_register(instruction->a, "rax");
    emit("cmp %s, %s", left, source_text(instruction->b, "rcx"));
}

static void emit_binary(Instruction *instruction, const char *mnemonic) {
    Operator operator = instruction->operator;
    if (is_comparison(operator)) {
        emit_compare(instruction);
        emit("set%s al", mnemonic);
        emit("movzx rax, al");
        return;
    }
    move_to("rax", instruction->a);
    if (operator == DIVIDE || operator == REMAINDER) {
        emit(instruction->type->is_unsigned ? "xor edx, edx" : "cqo");
        emit("%s %s", mnemonic, in_register(instruction->b, "rcx"));
        if (operator == REMAINDER) emit("mov rax, rdx");
    } else if (operator == SHIFT_LEFT || operator == SHIFT_RIGHT) {
        move_to("rcx", instruction->b);
        emit("%s rax, cl", mnemonic);
    } else {
        emit("%s rax, %s", mnemonic, source_text(instruction->b, "rcx"));
    }
    wrap_rax(instruction->type);
}

// Copies the bytes at `from` to `to`; with no `from`, sets them to zero.
static void emit_fill(Operand *to, Operand *from, long size) {
    move_to("rdi", to);
    if (from) move_to("rsi", from);
    else emit("xor eax, eax");
    emit("mov ecx, %ld", size % 8 ? size : size / 8);
    emit("rep %s%s", from ? "movs" : "stos", size % 8 ? "b" : "q");
}

static void emit_store(Type *type, Operand *address, Operand *value) {
    if (type->record) {
        emit_fill(address, value, size_of(type));
        return;
    }
    move_to("rax", value);
    emit("mov [%s], %s", address_text(address), rax_parts[type->size]);
}

// rsp must be a multiple of 16 at the call, so an odd number of pushes gets one slot more.
static void emit_call(Operand *callee, Operand *last, Type *type) {
    int count = 0;
    for (Operand *argument = last; argument; argument = argument->next) count++;
    int pushes = count > ARGUMENT_REGISTERS ? count - ARGUMENT_REGISTERS : 0;
    if (pushes % 2) emit("sub rsp, 8");
    for (Operand *argument = last; argument; argument = argument->next) {
        if (--count < ARGUMENT_REGISTERS) move_to(argument_registers[count], argument);
        else emit("push %s", in_register(argument, "rax"));
    }
    Symbol *symbol = callee->symbol;
    int is_direct = symbol && symbol->type->kind == TYPE_FUNCTION && !callee->value;
    const char *target = is_direct ? symbol->label : in_register(callee, "r10");
    if (!is_direct || symbol->type->is_variadic || !symbol->type->has_prototype)
        emit("xor eax, eax"); // no arguments are in vector registers
    emit("call %s", target);
    if (pushes) emit("add rsp, %ld", 8 * align_up(pushes, 2));
    wrap_rax(type);
}

// The va_list is the struct in cinc.c. 176 says that no vector register is left to read.
static void emit_va_start(Operand *list) {
    int count = frame.parameter_count;
    int in_registers = count < ARGUMENT_REGISTERS ? count : ARGUMENT_REGISTERS;
    move_to("rcx", list);
    emit("mov dword ptr [rcx], %d", 8 * in_registers);
    emit("mov dword ptr [rcx+4], 176");
    emit("lea rax, [rbp+%d]", 16 + 8 * (count - in_registers));
    emit("mov [rcx+8], rax");
    emit("lea rax, [rbp%+ld]", frame.saved_arguments);
    emit("mov [rcx+16], rax");
}

static void emit_instruction(Instruction *instruction) {
    Type *type = instruction->type;
    Operand *a = instruction->a, *b = instruction->b;
    const char *mnemonic = mnemonics[instruction->operator][type && type->is_unsigned];
    switch (instruction->opcode) {
    case IR_COPY: move_to("rax", a); break;
    case IR_CONVERT:
        move_to("rax", a);
        wrap_rax(type);
        break;
    case IR_BINARY: emit_binary(instruction, mnemonic); break;
    case IR_LOAD:
        extend(type, format("%s ptr [%s]", size_names[type->size], address_text(a)));
        break;
    case IR_STORE: emit_store(type, a, b); break;
    case IR_CLEAR: emit_fill(a, NULL, size_of(type)); break;
    case IR_CALL: emit_call(a, b, type); break;
    case IR_VA_START: emit_va_start(a); break;
    case IR_LABEL: printf(".L%d:\n", instruction->label); break;
    case IR_JUMP: emit("jmp .L%d", instruction->label); break;
    case IR_BRANCH:
        emit_compare(instruction);
        emit("j%s .L%d", mnemonic, instruction->label);
        break;
    case IR_RETURN:
        move_to("rax", a);
        if (instruction->next) emit("jmp .L%d", frame.return_label);
        break;
    }
    if (instruction->result) emit("mov %s, rax", source_text(instruction->result, NULL));
}

static void lay_out_frame(Symbol *symbol, int temporaries) {
    long size = 8 * temporaries + (symbol->type->is_variadic ? 8 * ARGUMENT_REGISTERS : 0);
    frame.saved_arguments = -size;
    for (Symbol *local = symbol->function->locals; local; local = local->next) {
        long bytes = size_of(local->type); // the ABI puts large arrays on a multiple of 16
        size = align_up(size + bytes, bytes < 16 ? alignment_of(local->type) : 16);
        if (size > SIZE_LIMIT) error(local->name, "the variables here take more than 1 GiB");
        local->value = -size;
    }
    frame.size = align_up(size, 16);
    frame.parameter_count = symbol->function->parameter_count;
    frame.saved_registers = temporaries < TEMPORARY_REGISTERS ? temporaries : TEMPORARY_REGISTERS;
    frame.return_label = new_label();
}

static void emit_prologue(Symbol *symbol) {
    emit("push rbp");
    emit("mov rbp, rsp");
    if (frame.size) emit("sub rsp, %ld", frame.size);
    for (int i = 0; i < frame.saved_registers; i++)
        emit("mov [rbp-%d], %s", 8 * i + 8, temporary_registers[i]);
    for (int i = 0; symbol->type->is_variadic && i < ARGUMENT_REGISTERS; i++)
        emit("mov [rbp%+ld], %s", frame.saved_arguments + 8 * i, argument_registers[i]);
    Symbol *parameter = symbol->function->locals;
    for (int i = 0; i < frame.parameter_count; i++, parameter = parameter->next) {
        if (i < ARGUMENT_REGISTERS) emit("mov rax, %s", argument_registers[i]);
        else emit("mov rax, [rbp+%d]", 16 + 8 * (i - ARGUMENT_REGISTERS));
        emit("mov [rbp%+ld], %s", parameter->value, rax_parts[parameter->type->size]);
    }
}

static void emit_function(Symbol *symbol) {
    Code *body = lower(symbol->function);
    lay_out_frame(symbol, body->temporary_count);
    emit_prologue(symbol);
    for (Instruction *instruction = body->first; instruction; instruction = instruction->next)
        emit_instruction(instruction);
    printf(".L%d:\n", frame.return_label);
    for (int i = 0; i < frame.saved_registers; i++)
        emit("mov %s, [rbp-%d]", temporary_registers[i], 8 * i + 8);
    emit("leave");
    emit("ret");
}

static void emit_data(Symbol *symbol) {
    long written = 0;
    for (Initial *initial = symbol->initials; initial; initial = initial->next) {
        int size = initial->value->type->size;
        if (initial->offset > written) emit(".zero %ld", initial->offset - written);
        if (initial->base) emit(".quad %s", label_plus(initial->base, initial->addend));
        else emit(".%s %ld", data_names[size], initial->addend);
        written = initial->offset + size;
    }
    if (size_of(symbol->type) > written) emit(".zero %ld", size_of(symbol->type) - written);
}

static void emit_global(Symbol *symbol) {
    int has_linkage = symbol->name->word->linked == symbol;
    const char *name = has_linkage ? symbol->name->text : symbol->label;
    printf("\n");
    if (symbol->bytes) emit(".section .rodata");
    else emit(symbol->function ? ".text" : symbol->initials ? ".data" : ".bss");
    if (!symbol->is_static) emit(".globl %s", name);
    if (!symbol->function && !symbol->bytes) emit(".balign 16");
    printf("%s:\n", name);
    if (symbol->function) emit_function(symbol);
    else if (symbol->bytes) emit(".string %s", quote(symbol->bytes, size_of(symbol->type) - 1));
    else emit_data(symbol);
}

static void generate(Symbol *symbols) {
    emit(".intel_syntax noprefix");
    for (Symbol *symbol = symbols; symbol; symbol = symbol->next)
        if (symbol->is_used && is_assembler_word(symbol->label)) make_alias(symbol);
    for (Symbol *symbol = symbols; symbol; symbol = symbol->next)
        if (symbol->is_defined && (symbol->is_used || !symbol->is_static)) emit_global(symbol);
    printf("\n");
    emit(".section .note.GNU-stack,\"\",@progbits");
}
