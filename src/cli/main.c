#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "cli/commands.h"
#include "design/source.h"
#include "scores/name.h"

typedef struct {
    const char *name;
    const char *operands;
    int fewest;
    int most;
    unsigned flags;
    int (*run)(const Arguments *arguments);
    const char *summary;
} Command;

#define ALWAYS (TAKES(ASCII) | TAKES(HELP) | TAKES(VERSION))
#define DESIGNS (TAKES(SET) | TAKES(NAME) | TAKES(SEED))
#define CHARTS (TAKES(FORMAT) | TAKES(SVG))
#define BOTS (TAKES(GAMES) | TAKES(SECONDS) | TAKES(JOBS))
#define SCREEN (TAKES(NAME) | TAKES(SEED) | TAKES(JOBS) | TAKES(OFFSET) | TAKES(BUDGET))

static const Command commands[] = {
    {"play", "[DESIGN...]", 0, 9, SCREEN | TAKES(SET) | TAKES(BOT) | TAKES(ASK_NAME) | TAKES(BOARD),
     command_play, "play, one tab a design"},
    {"tour", "[CHAPTER...]", 0, INT_MAX, SCREEN, command_tour, "the guided lesson"},
    {"show", "DESIGN", 1, 1, DESIGNS | TAKES(OUTPUT), command_show,
     "print a design's file, to start your own"},
    {"check", "DESIGN...", 1, INT_MAX, DESIGNS | TAKES(STRICT), command_check,
     "list errors and warnings"},
    {"levels", "DESIGN", 1, 1, DESIGNS | CHARTS, command_levels, "a row for each level"},
    {"trace", "DESIGN", 1, 1, DESIGNS | CHARTS | TAKES(EVENTS), command_trace,
     "feed hits and misses to the rule alone"},
    {"population", "DESIGN", 1, 1, DESIGNS | CHARTS | TAKES(SECONDS) | TAKES(RUNS),
     command_population, "the dodger's dots over time, with no player"},
    {"cities", "DESIGN", 1, 1, DESIGNS | TAKES(FORMAT), command_cities,
     "every target, as seen from home"},
    {"fit", "FILE.csv", 1, 1, CHARTS | TAKES(DIFF) | TAKES(RESIDUALS), command_fit,
     "fit an S-curve to x,y rows"},
    {"curve", "[DESIGN]", 0, 1, DESIGNS | CHARTS, command_curve, "a progression's table"},
    {"sim", "DESIGN...", 1, 64,
     DESIGNS | CHARTS | BOTS | TAKES(BOT) | TAKES(BY) | TAKES(SWEEP) | TAKES(FIRST_GAME),
     command_sim, "let bots play thousands of games"},
    {"tune", "DESIGN", 1, 1,
     DESIGNS | BOTS | TAKES(VARY) | TAKES(GOAL) | TAKES(TOLERANCE) | TAKES(OUTPUT), command_tune,
     "search for values that meet goals"},
    {"scores", "[DESIGN]", 0, 1,
     CHARTS | TAKES(NAME) | TAKES(BOARD) | TAKES(WATCH) | TAKES(JOBS) | TAKES(BUDGET),
     command_scores, "recorded games, best first"},
};

static void print_flags(const Command *command)
{
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        const FlagSpec *spec = &flag_specs[flag];
        char usage[48];
        TEXT_SET(usage, "--%s %s", spec->name, spec->value_name ? spec->value_name : "");
        if ((command->flags | ALWAYS) & 1U << flag)
            printf("  %-26s%s\n", usage, spec->help);
    }
}

static void print_help(const Command *command)
{
    if (command) {
        printf("Usage: ramplab %s %s [OPTION...]\n  %s\n\nOptions:\n", command->name,
               command->operands, command->summary);
        print_flags(command);
        return;
    }
    puts("Usage: ramplab [COMMAND] [OPTION...]\nA playground for seeing and tuning how games get "
         "harder.\n\nCommands:");
    for (const Command *each = commands; each < commands + COUNT_OF(commands); each++)
        printf("  %-11s%-15s%s\n", each->name, each->operands, each->summary);
    puts("\nA DESIGN is stars, rhythm, dodger, targeting, progression, the name of an\n"
         "example or of one of your own, or the path of an .ini file.\n"
         "\"ramplab COMMAND --help\" lists a command's options. With no command, it plays:");
    print_flags(&commands[0]);
}

/* Takes the command's name off the operands. NULL if there is none. */
static const Command *take_command(Arguments *arguments)
{
    for (int i = 0; arguments->operand_count > 0 && i < COUNT_OF(commands); i++) {
        if (strcmp(arguments->operands[0], commands[i].name) == 0) {
            arguments->operands++;
            arguments->operand_count--;
            return &commands[i];
        }
    }
    return NULL;
}

static int report_unknown_command(const char *word)
{
    Nearest nearest = {.typed = word};
    for (int i = 0; i < COUNT_OF(commands); i++)
        nearest_offer(&nearest, commands[i].name);
    nearest_offer_all(&nearest, main_design_names);
    Buffer advice = {0};
    nearest_suggest(&nearest, &advice);
    usage_error("there is no command \"%s\"; %sfor a design of that name, run: ramplab play %s",
                excerpt(word).text, buffer_text(&advice), excerpt(word).text);
    buffer_free(&advice);
    return EXIT_BAD_USAGE;
}

static int run(const Command *command, Arguments *arguments)
{
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (flag_given(arguments, (Flag)flag) && !((command->flags | ALWAYS) & 1U << flag))
            return usage_error("%s does not take --%s", command->name, flag_specs[flag].name);
    if (arguments->operand_count < command->fewest)
        return usage_error("something is missing; run: ramplab %s %s", command->name,
                           command->operands);
    if (arguments->operand_count > command->most)
        return usage_error("too many arguments; %s takes up to %d", command->name, command->most);
    const char *name = flag_text(arguments, FLAG_NAME);
    if (name && name_fault(name))
        problems_error(&arguments->set_errors, (Place){"--name", 0}, "%s", name_fault(name));
    return problems_report(&arguments->set_errors) ? command->run(arguments) : EXIT_BAD_INPUT;
}

static int dispatch(Arguments *arguments)
{
    const Command *command = take_command(arguments);
    const char *first = !command && arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    if (flag_given(arguments, FLAG_HELP) || (first && strcmp(first, "help") == 0)) {
        print_help(command);
        return EXIT_SUCCESS;
    }
    if (flag_given(arguments, FLAG_VERSION)) {
        puts("ramplab " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    }
    if (first && !source_is_path(first) && name_index(first, main_design_names) < 0)
        return report_unknown_command(first);
    return run(command ? command : &commands[0], arguments);
}

int main(int argc, char **argv)
{
    bool utf8 = text_setup();
    /* A file that hits its size limit should be an error to report, and not a death. */
    signal(SIGXFSZ, SIG_IGN);
    Arguments arguments;
    int status = EXIT_BAD_USAGE;
    if (arguments_parse(&arguments, argc - 1, argv + 1)) {
        arguments.ascii = !utf8 || flag_given(&arguments, FLAG_ASCII);
        status = dispatch(&arguments);
    }
    arguments_free(&arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("ramplab: cannot write the output");
        return EXIT_BAD_INPUT;
    }
    return status;
}
