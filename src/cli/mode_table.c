/* The commands that print a table of a mode's own. */
#include <string.h>

#include "cli/commands.h"
#include "cli/input.h"
#include "cli/output.h"
#include "modes/list.h"

enum { USUAL_SECONDS = 120 };

static bool has_table(const Mode *mode, const char *command)
{
    return mode->table && strcmp(mode->table->command, command) == 0;
}

static int print_table(const Arguments *arguments, const char *command)
{
    Draft draft;
    if (!open_design(&draft, arguments->operands[0], WANT_GAME, arguments))
        return EXIT_BAD_INPUT;
    const Design *design = draft.now.design;
    Problems problems = {0};
    Rows rows = {0};
    Chart chart = {0};
    TableRequest request = {(uint32_t)flag_number(arguments, FLAG_SEED, 1),
                            flag_number(arguments, FLAG_SECONDS, USUAL_SECONDS),
                            (int)flag_number(arguments, FLAG_RUNS, 1)};
    if (has_table(design->mode, command))
        design->mode->table->fill(design, request, &rows, &chart);
    for (const Mode *const *mode = modes; *mode; mode++)
        if (has_table(*mode, command) && *mode != design->mode)
            problems_error(&problems, (Place){draft.source.label, 0},
                           "this design has mode = %s; %s needs one with mode = %s",
                           design->mode->name, command, (*mode)->name);
    draft_free(&draft);
    return problems_report(&problems) ? deliver(arguments, &rows, &chart, true) : EXIT_BAD_INPUT;
}

int command_population(const Arguments *arguments)
{
    return print_table(arguments, "population");
}

int command_cities(const Arguments *arguments)
{
    return print_table(arguments, "cities");
}
