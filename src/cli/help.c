#include "cli/command.h"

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

/* Prints words from the column `indent`, where the cursor is, and comes back to it on each line. */
static void print_wrapped(int indent, const char *text)
{
    for (int column = indent; *text; text += strspn(text, " ")) {
        int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length > LINE_WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
    }
    putchar('\n');
}

static void print_flags(const Flag *const *flags)
{
    for (; *flags; flags++) {
        Buffer usage = {0};
        describe_flag_usage(*flags, &usage);
        if (usage.length > USAGE_WIDTH)
            buffer_printf(&usage, "\n  %*s", USAGE_WIDTH, "");
        printf("  %-*s ", USAGE_WIDTH, buffer_text(&usage));
        print_wrapped(2 + USAGE_WIDTH + 1, (*flags)->help);
        buffer_free(&usage);
    }
}

static void print_shipped_designs(void)
{
    Buffer names = {0};
    for (const ShippedFile *file = shipped_files; file->path; file++) {
        char *name = design_name_of(file->path);
        if (shipped_design(name) == (const char *)file->text)
            buffer_printf(&names, "%s ", name);
        free(name);
    }
    printf("\nBuilt-in designs:\n  ");
    print_wrapped(2, buffer_text(&names));
    buffer_free(&names);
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
                print_wrapped(
                    printf("  %-11s %-*s ", (*command)->name, width, (*command)->operands),
                    (*command)->summary);
    }
    puts("\nA DESIGN is " LISTED_MODES "progression, the name of an\n"
         "example or of one of your own, or the path of an .ini file.\n"
         "\"ramplab help COMMAND\" lists a command's options. With no command, it plays:");
    print_flags(usual->flags);
    print_flags(common_flags);
}
