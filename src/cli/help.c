#include "cli/command.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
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

void add_wrapped(Buffer *out, int column, int indent, const char *text)
{
    for (bool is_first = true; *text; is_first = false) {
        char *word = memory_substring(text, strcspn(text, " "));
        bool fits = is_first || column + 1 + text_width(word) <= LINE_WIDTH;
        if (fits)
            buffer_add(out, is_first ? "" : " ");
        else
            buffer_printf(out, "\n%*s", indent, "");
        column = (fits ? column + !is_first : indent) + text_width(word);
        buffer_add_printable(out, word);
        text += strlen(word);
        text += strspn(text, " ");
        free(word);
    }
    buffer_add(out, "\n");
}

/* From the column `indent`, where the cursor is. */
static void print_wrapped(int indent, const char *text)
{
    Buffer lines = {0};
    add_wrapped(&lines, indent, indent, text);
    fputs(lines.bytes, stdout);
    buffer_free(&lines);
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
    char **shipped = design_names(NULL);
    for (char **name = shipped; *name; name++)
        buffer_printf(&names, "%s ", *name);
    file_list_free(shipped);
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

/* What a newcomer needs. A row with a task starts that task's rows. */
static const struct {
    const char *task;
    const char *arguments;
    const char *result;
} first_steps[] = {
    {"To play", "", "the games; press / there for all the rest"},
    {NULL, "tour", "a guided lesson on how games get harder"},
    {NULL, "challenge", "designs for you to mend"},
    {"To tune your own game", "new mine", "write a game and its design, to change"},
    {NULL, "mine.ini", "play it; it follows each save"},
    {NULL, "sim mine.ini", "see how long bots last in it"},
    {NULL, "export mine.ini --to lua", "take its ramp to your own engine"},
    {"To teach a class", "host", "let students join by browser or by SSH"},
};

void print_program_help(void)
{
    puts("Usage: ramplab [COMMAND] [OPTION...]\n"
         "A playground for seeing and tuning how games get harder.");
    for (int i = 0; i < COUNT_OF(first_steps); i++) {
        if (first_steps[i].task)
            printf("\n%s:\n", first_steps[i].task);
        printf("    ramplab %-25s %s\n", first_steps[i].arguments, first_steps[i].result);
    }
    puts("\nThese are all of the commands.");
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
         "example or of one of your own, or the path of an .ini file. \"ramplab DESIGN\"\n"
         "plays it, and \"ramplab help COMMAND\" lists a command's options. All take these:");
    print_flags(common_flags);
}
