/* Prints the commands from their descriptors: "markdown" for doc/commands.md, "mdoc" for man. */
#include <stdio.h>
#include <string.h>

#include "cli/command.h"

static void print_markdown(void)
{
    puts("\n| Group | Command | What it does |\n|---|---|---|");
    for (CommandGroup group = 0; group < GROUP_COUNT; group++) {
        const char *heading = group_names[group];
        for (const Command *const *each = commands; *each; each++) {
            const Command *command = *each;
            if (command->group != group)
                continue;
            printf("| %s | `%s %s` | ", heading, command->name, command->operands);
            if (command->page)
                printf("[%s](%s) |\n", command->summary, command->page);
            else
                printf("%s |\n", command->summary);
            heading = "";
        }
    }
    putchar('\n');
}

/* Returns how many commands take the flag, and sets `first` to the first of them. */
static int count_takers(const Flag *flag, const Command **first)
{
    int count = 0;
    for (const Command *const *command = commands; *command; command++)
        for (const Flag *const *taken = (*command)->flags; *taken; taken++)
            if (*taken == flag && count++ == 0)
                *first = *command;
    return count;
}

static bool is_shared(const Flag *flag)
{
    const Command *first;
    return count_takers(flag, &first) > 1;
}

/* A line of text that mdoc takes for neither a macro nor an escape, folded as its style asks. */
static void print_mdoc_text(const char *text)
{
    enum { FOLD_AFTER = 60 };
    int column = printf("\\&");
    for (; *text; text++)
        if (*text == ' ' && column > FOLD_AFTER)
            column = printf("\n\\&");
        else
            column += *text == '\\' ? printf("\\e") : printf("%c", *text);
    putchar('\n');
}

static void print_mdoc_flag(const Flag *flag)
{
    Buffer usage = {0};
    describe_flag_usage(flag, &usage);
    const char *value = strchr(buffer_text(&usage), ' ');
    if (value)
        printf(".It Fl -%s Ar \\&%s\\&\n", flag->name, value + 1);
    else
        printf(".It Fl -%s\n", flag->name);
    print_mdoc_text(flag->help);
    buffer_free(&usage);
}

static void print_mdoc_command(const Command *command)
{
    printf(".It Cm %s Ar \\&%s\\&\n", command->name, command->operands);
    print_mdoc_text(command->summary);
    int shared = 0;
    int own = 0;
    for (const Flag *const *flag = command->flags; *flag; flag++)
        if (is_shared(*flag))
            printf("%s.Op Fl -%s\n", shared++ == 0 ? ".br\n" : "", (*flag)->name);
    for (const Flag *const *flag = command->flags; *flag; flag++) {
        if (is_shared(*flag))
            continue;
        if (own++ == 0)
            puts(".Bl -tag -width Ds -compact");
        print_mdoc_flag(*flag);
    }
    if (own > 0)
        puts(".El");
}

static void print_mdoc_shared_flags(void)
{
    puts(".Ss Shared options\n.Bl -tag -width Ds");
    for (const Command *const *command = commands; *command; command++) {
        for (const Flag *const *flag = (*command)->flags; *flag; flag++) {
            const Command *first = NULL;
            if (count_takers(*flag, &first) > 1 && first == *command)
                print_mdoc_flag(*flag);
        }
    }
    puts(".El\n.Ss Options of every command\n.Bl -tag -width Ds");
    for (const Flag *const *flag = common_flags; *flag; flag++)
        print_mdoc_flag(*flag);
    puts(".El");
}

static void print_mdoc(void)
{
    for (CommandGroup group = 0; group < GROUP_COUNT; group++) {
        printf(".Ss %s\n.Bl -tag -width Ds\n", group_names[group]);
        for (const Command *const *command = commands; *command; command++)
            if ((*command)->group == group)
                print_mdoc_command(*command);
        puts(".El");
    }
    print_mdoc_shared_flags();
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "mdoc") == 0)
        print_mdoc();
    else
        print_markdown();
    return fflush(stdout) != 0;
}
