#include "cli/help.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "design/shipped.h"
#include "design/source.h"
#include "modes/list.h"

enum { USAGE_WIDTH = 25, LINE_WIDTH = 79 };

const char *const group_names[GROUP_COUNT] = {"Play", "Design", "Analyse", "Teach"};

const Flag *const common_flags[] = {&ascii_flag, &help_flag, &version_flag, NULL};

void describe_flag_usage(const Flag *flag, Buffer *out)
{
    buffer_printf(out, "--%s", flag->name);
    for (int i = 0; flag->choices && flag->choices[i]; i++)
        buffer_printf(out, "%c%s", i == 0 ? ' ' : '|', flag->choices[i]);
    if (flag->value_name && !flag->choices)
        buffer_printf(out, " %s", flag->value_name);
}

static void print_flags(const Flag *const *flags)
{
    for (; *flags; flags++) {
        Buffer usage = {0};
        describe_flag_usage(*flags, &usage);
        if (usage.length > USAGE_WIDTH)
            buffer_printf(&usage, "\n  %*s", USAGE_WIDTH, "");
        printf("  %-*s %s\n", USAGE_WIDTH, buffer_text(&usage), (*flags)->help);
        buffer_free(&usage);
    }
}

static void print_shipped_designs(void)
{
    printf("\nBuilt-in designs:");
    int column = LINE_WIDTH;
    for (const ShippedFile *file = shipped_files; file->path; file++) {
        char *name = design_name_of(file->path);
        if (shipped_design(name) == (const char *)file->text) {
            if (column + 1 + text_width(name) > LINE_WIDTH)
                column = printf("\n ") - 1;
            column += printf(" %s", name);
        }
        free(name);
    }
    putchar('\n');
}

void print_command_help(const Command *command)
{
    printf("Usage: ramplab %s %s [OPTION...]\n  %s\n\nOptions:\n", command->name, command->operands,
           command->summary);
    print_flags(command->flags);
    print_flags(common_flags);
    if (strstr(command->operands, "DESIGN"))
        print_shipped_designs();
    if (command->page)
        printf("\nIn the manual: doc/%s\n", command->page);
}

void print_program_help(const Command *usual)
{
    puts("Usage: ramplab [COMMAND] [OPTION...]\n"
         "A playground for seeing and tuning how games get harder.");
    int width = 0;
    for (const Command *const *command = commands; *command; command++)
        width = max_int(width, text_width((*command)->operands));
    for (CommandGroup group = 0; group < GROUP_COUNT; group++) {
        printf("\n%s:\n", group_names[group]);
        for (const Command *const *command = commands; *command; command++)
            if ((*command)->group == group)
                printf("  %-11s %-*s  %s\n", (*command)->name, width, (*command)->operands,
                       (*command)->summary);
    }
    puts("\nA DESIGN is " LISTED_MODES "progression, the name of an\n"
         "example or of one of your own, or the path of an .ini file.\n"
         "\"ramplab help COMMAND\" lists a command's options. With no command, it plays:");
    print_flags(usual->flags);
    print_flags(common_flags);
}
