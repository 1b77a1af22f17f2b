// Command-line options, as GNU reads them: they may come after the operands, and argv is
// reordered so that in the end the operands are those from optind on.
#include "../internal.h"
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *optarg;
int optind = 1;
int opterr = 1;
int optopt = '?';

static char *cluster;                   // what is left of an argument such as -abc
static int first_operand, operands_end; // the operands that we have stepped over

struct command {
    int argc;
    char **argv;
    const char *letters;
    bool is_quiet; // the letters start with ':'
};

static int complain(const struct command *command, const char *format, const char *option) {
    if (opterr && !command->is_quiet)
        fprintf(stderr, format, command->argv[0], option);
    return '?';
}

// Moves the options that were read last in front of the operands.
static void gather_operands(char **argv) {
    for (; operands_end < optind; first_operand++, operands_end++) {
        char *option = argv[operands_end];
        memmove(argv + first_operand + 1, argv + first_operand,
                (operands_end - first_operand) * sizeof *argv);
        argv[first_operand] = option;
    }
}

static bool is_operand(const char *argument) {
    return argument[0] != '-' || !argument[1];
}

// Brings optind to the next argument to read, or else to the first operand.
static bool find_argument(const struct command *command, bool skips_operands) {
    if (operands_end > optind || first_operand == operands_end)
        first_operand = operands_end = optind;
    gather_operands(command->argv);
    while (skips_operands && optind < command->argc && is_operand(command->argv[optind]))
        operands_end = ++optind;
    if (optind < command->argc && strcmp(command->argv[optind], "--") != 0)
        return true;
    optind += optind < command->argc;
    gather_operands(command->argv);
    optind = operands_end = first_operand;
    return false;
}

static int missing_value(const struct command *command, const char *format, const char *option) {
    complain(command, format, option);
    return command->is_quiet ? ':' : '?';
}

static int read_short_option(const struct command *command) {
    char letter[] = {*cluster++, 0}, *rest = cluster;
    const char *known = *letter == ':' ? NULL : strchr(command->letters, *letter);
    bool takes_value = known && known[1] == ':';
    if (takes_value || !*rest) {
        cluster = NULL;
        optind++;
    }
    if (!known) {
        optopt = *letter;
        return complain(command, "%s: invalid option -- '%s'\n", letter);
    }
    if (takes_value && *rest) {
        optarg = rest;
    } else if (takes_value && known[2] != ':') {
        if (optind == command->argc) {
            optopt = *letter;
            return missing_value(command, "%s: option requires an argument -- '%s'\n", letter);
        }
        optarg = command->argv[optind++];
    }
    return *letter;
}

// A name may be cut short. Gives the number of options that it could mean.
static int find_long_option(const struct option *options, const char *name, size_t length,
                            const struct option **found) {
    int count = 0;
    for (; options->name; options++) {
        if (strncmp(options->name, name, length) == 0) {
            *found = options;
            if (!options->name[length])
                return 1;
            count++;
        }
    }
    return count;
}

static int read_long_option(const struct command *command, const struct option *options,
                            int *index) {
    char *name = command->argv[optind++] + 2, *end = name + strcspn(name, "=");
    const struct option *option;
    int count = find_long_option(options, name, end - name, &option);
    if (count != 1) {
        optopt = 0;
        return complain(command, count ? "%s: option '--%s' is ambiguous\n"
                                       : "%s: unrecognized option '--%s'\n", name);
    }
    if (*end && option->has_arg == no_argument) {
        optopt = option->val;
        return complain(command, "%s: option '--%s' doesn't allow an argument\n", option->name);
    }
    if (*end) {
        optarg = end + 1;
    } else if (option->has_arg == required_argument) {
        if (optind == command->argc) {
            optopt = option->val;
            return missing_value(command, "%s: option '--%s' requires an argument\n", option->name);
        }
        optarg = command->argv[optind++];
    }
    if (index)
        *index = option - options;
    if (option->flag)
        *option->flag = option->val;
    return option->flag ? 0 : option->val;
}

// Letters that start with '+' stop at the first operand; with '-', each operand is option 1.
static int next_option(int argc, char *const *argv, const char *letters,
                       const struct option *options, int *index) {
    char order = *letters == '+' || *letters == '-' ? *letters++ : 0;
    struct command command = {argc, (char **)argv, letters, *letters == ':'};
    optarg = NULL;
    if (optind == 0) { // a request to start again
        optind = first_operand = operands_end = 1;
        cluster = NULL;
    }
    if (!cluster) {
        if (!find_argument(&command, !order && !getenv("POSIXLY_CORRECT")))
            return -1;
        if (is_operand(argv[optind])) {
            if (order != '-')
                return -1;
            optarg = argv[optind++];
            return 1;
        }
        if (options && argv[optind][1] == '-')
            return read_long_option(&command, options, index);
        cluster = argv[optind] + 1;
    }
    return read_short_option(&command);
}

int getopt(int argc, char *const *argv, const char *letters) {
    return next_option(argc, argv, letters, NULL, NULL);
}

int getopt_long(int argc, char *const *argv, const char *letters, const struct option *options,
                int *index) {
    return next_option(argc, argv, letters, options, index);
}
