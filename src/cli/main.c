#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "cli/command.h"
#include "design/source.h"
#include "recording/player_name.h"

static const Command *find_command(const char *name)
{
    for (const Command *const *command = commands; name && *command; command++)
        if (strcmp(name, (*command)->name) == 0)
            return *command;
    return NULL;
}

typedef struct {
    const Flag **flags; /* ends in NULL */
    int count;
    int capacity;
} FlagList;

static void add_flags(FlagList *list, const Flag *const *flags)
{
    do {
        list->flags = memory_reserve(list->flags, &list->capacity, list->count + 1, sizeof(Flag *));
        list->flags[list->count] = *flags;
        list->count += *flags != NULL;
    } while (*flags++);
}

/* Other commands' flags follow the command's own, so that a misplaced one is named as such. */
static const Flag **list_known_flags(const Command *first)
{
    FlagList list = {0};
    add_flags(&list, first->flags);
    add_flags(&list, common_flags);
    for (const Command *const *command = commands; *command; command++)
        add_flags(&list, (*command)->flags);
    return list.flags;
}

static bool is_listed(const Flag *flag, const Flag *const *flags)
{
    while (*flags && *flags != flag)
        flags++;
    return *flags != NULL;
}

/* Returns the exit status, which is success if the word can be played. */
static int check_design_word(const char *word, const Arguments *arguments)
{
    const char *player = flag_text(arguments, &name_flag);
    player = player && !name_fault(player) ? player : NULL;
    Source source;
    bool playable = source_find(&source, word, player, IGNORE_PROBLEMS) || source.passed_over;
    source_free(&source);
    if (playable)
        return EXIT_SUCCESS;

    char *own_folder = path_config_folder(player);
    char **designs = design_names(own_folder);
    Nearest nearest = {.typed = word};
    for (const Command *const *command = commands; *command; command++)
        nearest_offer(&nearest, (*command)->name);
    nearest_offer_all(&nearest, (const char *const *)designs);
    int status = usage_error(
        "there is no command or design \"%s\"; %sto see the designs, run ramplab and press /",
        excerpt(word).text, nearest_suggestion(&nearest).text);
    file_list_free(designs);
    free(own_folder);
    return status;
}

static int run(const Command *command, Arguments *arguments)
{
    for (const FlagValues *given = arguments->given; given->flag; given++)
        if (!is_listed(given->flag, command->flags) && !is_listed(given->flag, common_flags))
            return usage_error("%s does not take --%s", command->name, given->flag->name);
    if (arguments->operand_count == 0 && *command->operands != '[' && !command->finds_operand)
        return usage_error("something is missing; run: ramplab %s %s", command->name,
                           command->operands);
    int most = max_int(1, command->most_operands);
    if (arguments->operand_count > most)
        return usage_error("too many arguments; %s takes up to %d", command->name, most);
    const char *name = flag_text(arguments, &name_flag);
    if (name && name_fault(name))
        problems_error(&arguments->set_errors, (Place){"--name", 0}, "%s", name_fault(name));
    check_output_files(arguments, &arguments->set_errors);
    if (!problems_report(&arguments->set_errors))
        return EXIT_BAD_INPUT;
    if (command->run)
        return command->run(arguments);
    /* Only the design of `curve` may be left out. */
    const char *design = arguments->operand_count ? arguments->operands[0] : "progression";
    Draft draft;
    if (!open_design(&draft, design, command->wants, arguments))
        return EXIT_BAD_INPUT;
    int status = command->run_on(&draft, arguments);
    draft_free(&draft);
    return status;
}

/* `command` is NULL if the first operand names none. */
static int dispatch(const Command *command, const Command *usual, Arguments *arguments)
{
    const char *first = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    bool asks_help = first && strcmp(first, "help") == 0;
    if (asks_help && arguments->operand_count > 1)
        command = find_command(arguments->operands[1]);
    if (asks_help || flag_given(arguments, &help_flag)) {
        if (command)
            print_command_help(command);
        else
            print_program_help();
        return EXIT_SUCCESS;
    }
    if (flag_given(arguments, &version_flag)) {
        puts("ramplab " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    }
    if (command) {
        arguments->operands++;
        arguments->operand_count--;
    } else if (first && check_design_word(first, arguments) != EXIT_SUCCESS) {
        return EXIT_BAD_USAGE;
    }
    return run(command ? command : usual, arguments);
}

int main(int argc, char **argv)
{
    bool utf8 = text_setup();
    /* A file that hits its size limit should be an error to report, and not a death. */
    signal(SIGXFSZ, SIG_IGN);
    hold_pipe_signal(true);

    const Command *usual = find_command("play");
    const Flag **known = list_known_flags(usual);
    const Command *command = find_command(first_operand(known, argc - 1, argv + 1));
    free(known);
    known = list_known_flags(command ? command : usual);

    Arguments arguments;
    int status = EXIT_BAD_USAGE;
    if (arguments_parse(&arguments, known, argc - 1, argv + 1)) {
        arguments.ascii = !utf8 || flag_given(&arguments, &ascii_flag);
        status = dispatch(command, usual, &arguments);
    }
    arguments_free(&arguments);
    free(known);
    hold_pipe_signal(false);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("ramplab: cannot write the output");
        return EXIT_BAD_INPUT;
    }
    return status;
}
