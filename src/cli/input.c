#include "cli/input.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/output.h"

bool open_design(Draft *draft, const char *argument, Want want, const Arguments *arguments)
{
    Problems problems = {0};
    if (draft_open(draft, argument, flag_text(arguments, &name_flag), &arguments->sets,
                   &problems)) {
        Place place = {draft->source.label, 0};
        chart_spares(arguments, draft->source.path, &problems);
        if (want == WANT_GAME && !draft->now.design)
            problems_error(&problems, place,
                           "this is a progression, not a game; try \"ramplab curve\" on it");
        if (want == WANT_PROGRESSION && draft->now.design)
            problems_error(&problems, place,
                           "this is a game, not a progression; try \"ramplab levels\" on it");
        if (draft->source.passed_over)
            fprintf(stderr,
                    "ramplab: note: using %s, and not ./%s.ini; for that file, write %s.ini\n",
                    draft->source.label, argument, argument);
    }
    if (problems_report(&problems))
        return true;
    draft_free(draft);
    return false;
}

const char *board_folder(const Arguments *arguments)
{
    const char *folder = flag_given(arguments, &board_flag) ? flag_text(arguments, &board_flag)
                                                            : getenv("RAMPLAB_BOARD");
    return folder && *folder ? folder : NULL;
}

/* Setting the key to anything gets the reader's own account of what is wrong with its name. */
static void explain_unknown_key(const Draft *draft, const char *origin, char *path,
                                Problems *problems)
{
    char *dot = strrchr(path, '.');
    if (!dot)
        return;
    *dot = '\0';
    Edits edits = {0};
    Resolved unused;
    edits_add(&edits, (Edit){EDIT_SET, path, dot + 1, "1", origin});
    resolve(&unused, &draft->file, &draft->flags, &edits, problems);
    resolved_free(&unused);
    edits_free(&edits);
}

const Option *find_numeric_key(const Draft *draft, const char *flag, const char *argument,
                               Section *section)
{
    char *path = memory_substring(argument, strcspn(argument, "="));
    char *origin = format_new("%s %s", flag, excerpt(argument).text);
    const Option *option = design_find_key(draft->now.design, path, section);
    Problems problems = {0};
    if (!option)
        explain_unknown_key(draft, origin, path, &problems);
    if (problems.errors == 0 && !(option && option_is_numeric(option)))
        problems_error(
            &problems, (Place){origin, 0},
            "this is not a key that holds a number; name one as SECTION.KEY, such as game.gap");
    else if (option && !rule_reads_key(draft->now.design, section, option))
        problems_warn(&problems, (Place){origin, 0},
                      "the rule %s does not read this key, so it changes nothing; choose another "
                      "key, or another rule with --set difficulty.rule=RULE",
                      rule_names[draft->now.design->difficulty.rule]);
    free(origin);
    free(path);
    return problems_report(&problems) ? option : NULL;
}
