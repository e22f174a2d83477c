#include "cli/sim/sim.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "cli/lab.h"

enum { MOST_LEVELS_IN_ALL = 1000000, FEWEST_HELD_GAMES = 10 };

/* A design that is being added, with what its sweeps and bots are called in it. */
typedef struct {
    Draft draft;
    const char *name;
    Section sections[MOST_SWEEPS];
    const Option *options[MOST_SWEEPS];
    BotList bots;
} OpenDesign;

static int read_sweeps(Experiment *experiment, const FlagValues *given)
{
    if (given->count > MOST_SWEEPS)
        return usage_error("--sweep is given too often; the limit is %d", MOST_SWEEPS);
    experiment->point_count = 1;
    for (int i = 0; i < given->count; i++) {
        Sweep *sweep = &experiment->sweeps[experiment->sweep_count++];
        int status = sweep_read(sweep, given->texts[i]);
        if (status != EXIT_SUCCESS)
            return status;
        experiment->point_count *= sweep->count;
        if (experiment->point_count > MOST_SWEEP_POINTS)
            return usage_error("the sweeps make too many designs; the limit is 2,500");
        for (int earlier = 0; earlier < i; earlier++)
            if (text_same(experiment->sweeps[earlier].key, sweep->key))
                return usage_error("%s is swept twice; keep one", sweep->key);
    }
    return EXIT_SUCCESS;
}

/* Enough that every level gets a few, however long the ladder. */
static int held_games_for(const Experiment *experiment, const Design *design)
{
    if (experiment->grouping != BY_LEVEL)
        return 0;
    double needed = (double)FEWEST_HELD_GAMES * design->level_count / experiment->plan.games;
    return min_int((int)ceil(needed), design->level_count);
}

static bool resolve_point(const Experiment *experiment, const OpenDesign *open, const int *swept,
                          Resolved *resolved, Problems *problems)
{
    Edits edits = {0};
    for (int i = experiment->sweep_count - 1; i >= 0; i--) {
        const Sweep *sweep = &experiment->sweeps[i];
        const char *value = sweep->texts[swept[i]];
        Sentence origin = sentence("--sweep %s=%s", sweep->key, excerpt(value).text);
        edits_add(&edits, (Edit){EDIT_SET, open->sections[i].name, open->options[i]->name, value,
                                 .origin = origin.text});
    }
    if (experiment->keeps_texts && open->draft.now.design->game.players > 1)
        edits_set(&edits, "game", "players", "1");
    bool sound = resolve(resolved, &open->draft.file, &open->draft.flags, &edits, problems);
    edits_free(&edits);
    return sound;
}

/* A rule that the design lacks the keys for need not stop the others. A misspelt word does. */
static void leave_out_unfit_words(Experiment *experiment, const OpenDesign *open, int index)
{
    Sweep *sweep = &experiment->sweeps[index];
    const char *const *choices = open->options[index]->choices;
    if (!choices)
        return;
    Problems notes = {0};
    bool is_unfit[MOST_SWEEP_POINTS] = {0};
    int swept[MOST_SWEEPS] = {0};
    for (int i = 0; i < sweep->count; i++) {
        Resolved resolved = {0};
        Problems faults = {0};
        swept[index] = i;
        is_unfit[i] = name_index(sweep->texts[i], choices) >= 0 &&
                      !resolve_point(experiment, open, swept, &resolved, &faults);
        problems_sort(&faults);
        if (is_unfit[i])
            problems_warn(&notes, (Place){"--sweep", 0}, "%s is left out, as %s cannot take it: %s",
                          sweep->texts[i], open->name, faults.items[0].message);
        problems_free(&faults);
        resolved_free(&resolved);
    }
    if (notes.count < sweep->count) {
        problems_print(&notes, stderr);
        experiment->point_count -= experiment->point_count / sweep->count * notes.count;
        sweep_remove(sweep, is_unfit);
    }
    problems_free(&notes);
}

static int add_variant(Experiment *experiment, const OpenDesign *open, int point)
{
    Variant *variant = &experiment->variants[experiment->variant_count];
    for (int i = experiment->sweep_count - 1; i >= 0; i--) {
        variant->swept[i] = point % experiment->sweeps[i].count;
        point /= experiment->sweeps[i].count;
    }
    Problems problems = {0};
    Resolved resolved;
    if (resolve_point(experiment, open, variant->swept, &resolved, &problems)) {
        TEXT_SET(variant->name, "%s", open->name);
        variant->design = design_copy(resolved.design);
        variant->text = experiment->keeps_texts ? resolved_text(&resolved) : NULL;
        experiment->variant_count++;
        experiment->level_count += experiment->bot_count * variant->design->level_count;
        for (int i = 0; i < experiment->bot_count; i++)
            experiment->trials[experiment->trial_count++] =
                (Trial){variant->design, open->bots.kinds[i],
                        .held_games = held_games_for(experiment, variant->design)};
    }
    resolved_free(&resolved);
    if (experiment->level_count > MOST_LEVELS_IN_ALL)
        return usage_error("that is too many levels, over all the designs and bots; the limit is "
                           "a million, so sweep fewer values");
    return problems_report(&problems) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static bool find_swept_keys(const Experiment *experiment, const Arguments *arguments,
                            OpenDesign *open)
{
    const char *const *given = flag_values(arguments, &sweep_flag)->texts;
    bool sweeps_rule = false;
    Sentence origins[MOST_SWEEPS];
    Problems problems = {0};
    for (int i = 0; i < experiment->sweep_count; i++) {
        origins[i] = sentence("--sweep %s", excerpt(given[i]).text);
        KeyRequest request = {&open->draft.now, given[i], .place = {origins[i].text, 0}};
        open->options[i] =
            named_key_find(request, !experiment->sweeps[i].is_list, &open->sections[i], &problems);
        if (!problems_report(&problems))
            return false;
        sweeps_rule |= open->options[i]->choices == rule_names;
    }
    for (int i = 0; i < experiment->sweep_count && !sweeps_rule; i++)
        warn_if_unread(open->draft.now.design, &open->sections[i], open->options[i],
                       (Place){origins[i].text, 0}, &problems);
    return problems_report(&problems);
}

static bool name_is_shared(const Arguments *arguments, const char *name)
{
    int count = 0;
    for (int i = 0; i < arguments->operand_count; i++) {
        char *other = design_name_of(arguments->operands[i]);
        count += strcmp(other, name) == 0;
        free(other);
    }
    return count > 1;
}

static int prepare_design(Experiment *experiment, const Arguments *arguments, int operand,
                          OpenDesign *open)
{
    int status = read_bots(&open->draft, arguments, &open->bots);
    if (status != EXIT_SUCCESS)
        return status;
    if (!find_swept_keys(experiment, arguments, open))
        return EXIT_BAD_INPUT;
    if (operand == 0)
        note_unplayed_bots(open->draft.now.design, arguments, &open->bots);
    /* Two files of one name are told apart by their paths. */
    const char *name = open->draft.source.name;
    open->name = name_is_shared(arguments, name) ? arguments->operands[operand] : name;
    for (int i = 0; i < experiment->sweep_count; i++)
        leave_out_unfit_words(experiment, open, i);
    return EXIT_SUCCESS;
}

/* All are opened first, since any of them may shorten a sweep. */
static int add_designs(Experiment *experiment, const Arguments *arguments)
{
    OpenDesign *designs = memory_new((size_t)arguments->operand_count, sizeof(OpenDesign));
    int opened = 0;
    int status = EXIT_SUCCESS;
    for (int i = 0; status == EXIT_SUCCESS && i < arguments->operand_count; i++) {
        designs[i].bots = USUAL_BOTS;
        opened += open_design(&designs[i].draft, arguments->operands[i], WANT_GAME, arguments);
        status =
            opened > i ? prepare_design(experiment, arguments, i, &designs[i]) : EXIT_BAD_INPUT;
    }
    for (int i = 0; i < opened; i++) {
        for (int point = 0; status == EXIT_SUCCESS && point < experiment->point_count; point++)
            status = add_variant(experiment, &designs[i], point);
        draft_free(&designs[i].draft);
    }
    free(designs);
    return status;
}

int experiment_plan(Experiment *experiment, const Arguments *arguments)
{
    int status = read_sweeps(experiment, flag_values(arguments, &sweep_flag));
    if (status != EXIT_SUCCESS)
        return status;
    int named = flag_values(arguments, &bot_flag)->count;
    size_t variants = (size_t)arguments->operand_count * (size_t)experiment->point_count;
    experiment->bot_count = named ? named : USUAL_BOTS.count;
    experiment->variants = memory_new(variants, sizeof(Variant));
    experiment->trials = memory_new(variants * (size_t)experiment->bot_count, sizeof(Trial));
    return add_designs(experiment, arguments);
}

void experiment_free(Experiment *experiment)
{
    for (int i = 0; i < experiment->trial_count; i++)
        trial_free(&experiment->trials[i]);
    for (int i = 0; i < experiment->variant_count; i++) {
        design_free(experiment->variants[i].design);
        free(experiment->variants[i].text);
    }
    for (int i = 0; i < experiment->sweep_count; i++)
        sweep_free(&experiment->sweeps[i]);
    free(experiment->trials);
    free(experiment->variants);
}

Sentence trial_label(const Experiment *experiment, int trial, bool with_sweeps)
{
    const Variant *variant = trial_variant(experiment, trial);
    Sentence label = {""};
    if (experiment->variant_count > experiment->point_count)
        TEXT_ADD(label.text, "%s, ", variant->name);
    for (int i = 0; with_sweeps && i < experiment->sweep_count; i++) {
        const Sweep *sweep = &experiment->sweeps[i];
        TEXT_ADD(label.text, "%s %s, ", strrchr(sweep->key, '.') + 1,
                 sweep->texts[variant->swept[i]]);
    }
    TEXT_ADD(label.text, "%s", trial_bot_name(&experiment->trials[trial]));
    return label;
}
