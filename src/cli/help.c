#include "cli/help.h"

#include "base/text.h"
#include "modes/list.h"

const char *const group_names[GROUP_COUNT] = {"Play", "Design", "Analyse", "Teach"};

const Flag *const common_flags[] = {&ascii_flag, &help_flag, &version_flag, NULL};

static void print_flags(const Flag *const *flags)
{
    for (; *flags; flags++) {
        char usage[64];
        TEXT_SET(usage, "--%s %s", (*flags)->name,
                 (*flags)->value_name ? (*flags)->value_name : "");
        printf("  %-25s %s\n", usage, (*flags)->help);
    }
}

void print_command_help(const Command *command)
{
    printf("Usage: ramplab %s %s [OPTION...]\n  %s\n\nOptions:\n", command->name, command->operands,
           command->summary);
    print_flags(command->flags);
    print_flags(common_flags);
}

void print_program_help(const Command *usual)
{
    puts("Usage: ramplab [COMMAND] [OPTION...]\n"
         "A playground for seeing and tuning how games get harder.");
    for (CommandGroup group = 0; group < GROUP_COUNT; group++) {
        printf("\n%s:\n", group_names[group]);
        for (const Command *const *command = commands; *command; command++)
            if ((*command)->group == group)
                printf("  %-11s %-16s %s\n", (*command)->name, (*command)->operands,
                       (*command)->summary);
    }
    puts("\nA DESIGN is " LISTED_MODES "progression, the name of an\n"
         "example or of one of your own, or the path of an .ini file.\n"
         "\"ramplab help COMMAND\" lists a command's options. With no command, it plays:");
    print_flags(usual->flags);
    print_flags(common_flags);
}
