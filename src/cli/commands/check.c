#include <limits.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/lab.h"
#include "lab/script_check.h"
#include "lab/walls.h"

static const Flag strict_flag = {"strict",
                                 .help = "fail on warnings too, and on a goal that is in doubt"};

/* Returns false if Ctrl-C cut it short. */
static bool judge_goals(Brief *brief, Judgement *judgement)
{
    ProgressLine progress;
    brief->progress = progress_line_start(&progress, "Judging the goals", NULL);
    progress.part = 0; /* how many games it will take is not known */
    bool whole = brief_judge(brief, brief->base->design, judgement, (Onlooker){0});
    progress_line_finish(&progress);
    return whole;
}

static int check_design(Draft *draft, const Arguments *arguments)
{
    Resolved *now = &draft->now;
    Brief brief = {.goal_count = 0};
    bool runs = now->design && check_script(now->design, &now->warnings);
    int untried = runs && now->design->mode->bot->measures ? warn_of_walls(now, &now->warnings) : 0;
    if (runs)
        brief_read(&brief, now, batch_plan_from(arguments, BRIEF_GAMES).jobs, &now->warnings);
    int warnings = now->warnings.count - now->warnings.notes;
    if (!problems_report(&now->warnings))
        return EXIT_BAD_INPUT;
    Judgement judgement = {.met = 0};
    if (brief.goal_count > 0 && !judge_goals(&brief, &judgement))
        return EXIT_INTERRUPTED;

    bool all_met = judgement.met == brief.goal_count;
    Buffer verdict = {0};
    buffer_add_printable(&verdict, draft->source.label);
    buffer_add(&verdict, warnings == 0 && all_met ? ": ok" : ": valid");
    if (warnings > 0)
        buffer_printf(&verdict, ", with %d warning%s", warnings, plural(warnings));
    if (untried > 0)
        buffer_printf(&verdict, "; the bots had no time for its %d smallest step%s", untried,
                      plural(untried));
    if (brief.goal_count > 0)
        buffer_printf(&verdict, "; it meets %d of %d goal%s", judgement.met, brief.goal_count,
                      plural(brief.goal_count));
    buffer_add(&verdict, "\n");
    describe_goals(&brief, &judgement, goal_verdict_names, &verdict);
    print_text(arguments, &verdict);
    bool is_flawed = flag_given(arguments, &strict_flag) && (warnings > 0 || !all_met);
    return judgement.unmet > 0 || is_flawed ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}

static int run_check(const Arguments *arguments)
{
    int status = EXIT_SUCCESS;
    for (int i = 0; i < arguments->operand_count && status != EXIT_INTERRUPTED; i++) {
        Draft draft;
        if (!open_design(&draft, arguments->operands[i], WANT_ANY, arguments)) {
            status = EXIT_BAD_INPUT;
            continue;
        }
        int own = check_design(&draft, arguments);
        status = own != EXIT_SUCCESS ? own : status;
        draft_free(&draft);
    }
    return status;
}

const Command check_command = {
    .name = "check",
    .operands = "DESIGN...",
    .summary = "list errors, warnings and walls, and judge the brief's goals",
    .page = "designs.md#check",
    .group = GROUP_DESIGN,
    .most_operands = INT_MAX,
    .flags = FLAGS(DESIGN_FLAGS, &jobs_flag, &strict_flag),
    .run = run_check,
};
