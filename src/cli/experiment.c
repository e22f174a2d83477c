#include "cli/experiment.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "cli/input.h"

enum { MOST_POINTS = 2500 };

static int read_sweep(Sweep *sweep, const char *argument)
{
    const char *equals = strchr(argument, '=');
    double range[3];
    if (!equals || !parse_numbers(equals + 1, range, 3) || range[2] == 0 ||
        (range[1] - range[0]) * range[2] < 0)
        return usage_error("--sweep %s is not KEY=FROM:TO:STEP, with a step that leads from FROM "
                           "to TO; write, for example, game.gap=30:60:10",
                           excerpt(argument).text);
    double count = floor((range[1] - range[0]) / range[2] + 1e-9) + 1;
    if (count > MOST_POINTS)
        return usage_error("--sweep %s has too many steps; the limit is 2,500",
                           excerpt(argument).text);
    TEXT_SET(sweep->key, "%.*s", (int)(equals - argument), argument);
    sweep->count = (int)count;
    sweep->values = memory_new((size_t)sweep->count, sizeof(double));
    for (int i = 0; i < sweep->count; i++)
        sweep->values[i] = number_rounded(range[0] + i * range[2], 10);
    return EXIT_SUCCESS;
}

static int read_sweeps(Experiment *experiment, const FlagValues *given)
{
    if (given->count > MOST_SWEEPS)
        return usage_error("--sweep is given too often; the limit is %d", MOST_SWEEPS);
    experiment->point_count = 1;
    for (int i = 0; i < given->count; i++) {
        Sweep *sweep = &experiment->sweeps[experiment->sweep_count++];
        int status = read_sweep(sweep, given->texts[i]);
        if (status != EXIT_SUCCESS)
            return status;
        experiment->point_count *= sweep->count;
        if (experiment->point_count > MOST_POINTS)
            return usage_error("the sweeps make too many designs; the limit is 2,500");
        for (int earlier = 0; earlier < i; earlier++)
            if (text_same(experiment->sweeps[earlier].key, sweep->key))
                return usage_error("%s is swept twice; keep one", sweep->key);
    }
    return EXIT_SUCCESS;
}

static bool add_variant(Experiment *experiment, const Draft *draft, const char *name, int point)
{
    Variant *variant = &experiment->variants[experiment->variant_count];
    Edits edits = {0};
    for (int i = experiment->sweep_count - 1; i >= 0; i--) {
        const Sweep *sweep = &experiment->sweeps[i];
        variant->swept[i] = sweep->values[point % sweep->count];
        point /= sweep->count;
        Digits value = number_exact(variant->swept[i]);
        char origin[200];
        TEXT_SET(origin, "--sweep %s=%s", sweep->key, value.text);
        edits_add(&edits, (Edit){EDIT_SET, sweep->section, sweep->option, value.text, origin});
    }
    Problems problems = {0};
    Resolved resolved;
    if (resolve(&resolved, &draft->file, &draft->flags, &edits, &problems)) {
        TEXT_SET(variant->name, "%s", name);
        variant->design = design_copy(resolved.design);
        experiment->variant_count++;
    }
    resolved_free(&resolved);
    edits_free(&edits);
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

static bool add_design(Experiment *experiment, const Arguments *arguments, const char *argument)
{
    Draft draft;
    if (!open_design(&draft, argument, WANT_GAME, arguments))
        return false;
    bool ok = true;
    for (int i = 0; ok && i < experiment->sweep_count; i++) {
        Section section;
        const Option *option = find_numeric_key(
            &draft, "--sweep", flag_values(arguments, &sweep_flag)->texts[i], &section);
        ok = option != NULL;
        if (ok) {
            TEXT_SET(experiment->sweeps[i].section, "%s", section.name);
            experiment->sweeps[i].option = option->name;
        }
    }
    /* Two files of one name are told apart by their paths. */
    const char *name = name_is_shared(arguments, draft.source.name) ? argument : draft.source.name;
    for (int point = 0; ok && point < experiment->point_count; point++)
        ok = add_variant(experiment, &draft, name, point);
    draft_free(&draft);
    return ok;
}

int experiment_plan(Experiment *experiment, const Arguments *arguments)
{
    *experiment = (Experiment){0};
    int status = read_sweeps(experiment, flag_values(arguments, &sweep_flag));
    if (status != EXIT_SUCCESS)
        return status;
    experiment->variants = memory_new(
        (size_t)arguments->operand_count * (size_t)experiment->point_count, sizeof(Variant));
    for (int i = 0; i < arguments->operand_count; i++)
        if (!add_design(experiment, arguments, arguments->operands[i]))
            return EXIT_BAD_INPUT;

    const FlagValues *bots = flag_values(arguments, &bot_flag);
    experiment->bot_count = bots->count ? bots->count : HUMAN_BOTS;
    experiment->trial_count = experiment->variant_count * experiment->bot_count;
    experiment->trials = memory_new((size_t)experiment->trial_count, sizeof(Trial));
    for (int i = 0; i < experiment->trial_count; i++) {
        int place = i % experiment->bot_count;
        experiment->trials[i].design = trial_variant(experiment, i)->design;
        experiment->trials[i].bot =
            (BotKind)(bots->count ? name_index(bots->texts[place], bot_names) : place);
    }
    return EXIT_SUCCESS;
}

void experiment_free(Experiment *experiment)
{
    for (int i = 0; i < experiment->trial_count; i++)
        trial_free(&experiment->trials[i]);
    for (int i = 0; i < experiment->variant_count; i++)
        design_free(experiment->variants[i].design);
    for (int i = 0; i < experiment->sweep_count; i++)
        free(experiment->sweeps[i].values);
    free(experiment->trials);
    free(experiment->variants);
}

void trial_label(const Experiment *experiment, int trial, bool with_sweeps, char *out, size_t size)
{
    const Variant *variant = trial_variant(experiment, trial);
    Buffer label = {0};
    if (experiment->variant_count > experiment->point_count)
        buffer_printf(&label, "%s, ", variant->name);
    for (int i = 0; with_sweeps && i < experiment->sweep_count; i++)
        buffer_printf(&label, "%s %s, ", experiment->sweeps[i].option,
                      number_exact(variant->swept[i]).text);
    text_format(out, size, "%s%s", buffer_text(&label), bot_names[experiment->trials[trial].bot]);
    buffer_free(&label);
}
