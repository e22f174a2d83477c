#include <stdlib.h>

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/lab.h"
#include "lab/compare.h"
#include "lab/summary.h"

enum { USUAL_GAMES = 1000 };

typedef struct {
    Draft drafts[2];
    BotList bots[2];
    Trial trials[2 * MOST_REPEATS]; /* for each bot, A and then B */
    const Metric *metrics[MOST_REPEATS];
    int metric_count;
    BatchPlan plan;
} Question;

static const Trial *trial_of(const Question *question, int bot, int side)
{
    return &question->trials[2 * bot + side];
}

static void add_rows(const Question *question, bool for_people, Rows *rows)
{
    rows_columns(rows, "bot metric a b difference low high verdict");
    for (int bot = 0; bot < question->bots->count; bot++) {
        for (int i = 0; i < question->metric_count; i++) {
            Comparison result = compare_metric(trial_of(question, bot, 0),
                                               trial_of(question, bot, 1), question->metrics[i]);
            const double numbers[] = {result.a, result.b, result.difference.value,
                                      result.difference.low, result.difference.high};
            rows_text(rows, trial_bot_name(trial_of(question, bot, 0)));
            rows_text(rows, for_people ? metric_title(result.metric) : result.metric->name);
            for (int cell = 0; cell < 5; cell++)
                rows_number(rows, for_people ? number_rounded(numbers[cell], cell < 2 ? 4 : 3)
                                             : numbers[cell]);
            rows_text(rows, for_people ? comparison_words(&result) : verdict_names[result.verdict]);
        }
    }
}

static bool games_are_alike(const Trial *a, const Trial *b)
{
    static const int shown[] = {METRIC_SECONDS, METRIC_SCORE, METRIC_HIT_RATE};
    int differing = 0;
    for (size_t i = 0; i < sizeof shown / sizeof *shown; i++)
        differing += compare_metric(a, b, &metrics[shown[i]]).differing;
    return differing == 0;
}

static void describe_verdict(const Trial *a, const Trial *b, const Comparison *result, Buffer *text)
{
    bool by_time = result->metric == &metrics[METRIC_SECONDS];
    double change = 100 * fabs(result->size);
    buffer_printf(text, ": B is %s: ", comparison_words(result));
    if (isfinite(change))
        buffer_printf(text, "its %s is %s%% %s, and ", by_time ? "time alive" : "hit rate",
                      number_exact(change < 10 ? number_rounded(change, 2) : round(change)).text,
                      result->size < 0 ? "less" : "more");
    buffer_add(text, "the difference arises ");
    buffer_add_printable(text, where_trials_differ(a, b, result).text);
    buffer_add(text, ".");
}

static void describe_bot(const Question *question, int bot, Buffer *text)
{
    const Trial *a = trial_of(question, bot, 0);
    const Trial *b = trial_of(question, bot, 1);
    Comparison result = compare_trials(a, b);
    bool by_time = result.metric == &metrics[METRIC_SECONDS];
    buffer_add_printable(text, trial_bot_name(a));
    if (result.verdict != VERDICT_UNCLEAR)
        describe_verdict(a, b, &result, text);
    else if (result.pairs < FEWEST_DIFFERING_PAIRS)
        buffer_add(text, ": too few games to tell; raise --games.");
    else if (games_are_alike(a, b))
        buffer_add(text, ": every game went the same way.");
    else if (result.sign != 0 && by_time)
        buffer_add(text, ": its games differ in length, but not clearly in the time to lose one.");
    else
        buffer_printf(text, ": no clear difference in %s; more --games could find a small one.",
                      by_time ? "the time that it stays alive" : "its hit rate");
    if (result.stopped > 0)
        buffer_printf(text, "\n  %d pair%s reached the cap of %s s, and count up to there%s.",
                      result.stopped, plural(result.stopped),
                      number_exact(question->plan.seconds).text,
                      2 * result.stopped > result.pairs ? "; raise --seconds" : "");
    buffer_add(text, "\n");
}

static void describe(const Question *question, const Arguments *arguments, Buffer *text)
{
    const Trial *last = trial_of(question, question->bots->count - 1, 1);
    Difference change = resolved_difference(&question->drafts[0].now, &question->drafts[1].now);
    Buffer names = {0};
    buffer_printf(&names, "A is %s, and B is %s", arguments->operands[0],
                  arguments->operand_count > 1 ? arguments->operands[1] : "the same with --set");
    buffer_printf(&names, " (%s).", change.count > 0 ? change.text : "no value differs");
    buffer_add(text, "\n");
    buffer_add_printable(text, names.bytes);
    buffer_free(&names);
    buffer_printf(text,
                  "\n%d pair%s of games each. a and b are means; low to high is the 95%% "
                  "interval of B - A.\n",
                  last->count, plural(last->count));
    for (int bot = 0; bot < question->bots->count; bot++)
        describe_bot(question, bot, text);
}

static void add_curves(const Question *question, Chart *chart)
{
    survival_chart_start(chart, "A against B: how long the bots last");
    for (int i = 0; i < min_int(2 * question->bots->count, CHART_MOST_SERIES); i++) {
        const Trial *trial = &question->trials[i];
        Sentence label = sentence("%s, %s", trial_bot_name(trial), i % 2 ? "B" : "A");
        Series *series =
            chart_add(chart, label.text, SERIES_STEPS, bot_ink(trial->bot), trial_marker(trial));
        series->dashed = i % 2 == 0;
        Survival survival = trial_survival(trial);
        survival_chart_add(series, &survival);
        survival_free(&survival);
    }
}

static int answer(Question *question, const Arguments *arguments)
{
    int count = 2 * question->bots->count;
    for (int i = 0; i < count; i++)
        question->trials[i] =
            (Trial){question->drafts[i % 2].now.design, .bot = question->bots[i % 2].kinds[i / 2]};
    int status =
        workload_check(question->trials, count, question->plan.games, question->plan.seconds);
    if (status != EXIT_SUCCESS)
        return status;
    note_unplayed_bots(question->drafts[1].now.design, arguments, &question->bots[1]);
    bool whole = play_with_progress(question->trials, count, question->plan);

    bool for_people = output_format(arguments) == FORMAT_TABLE;
    Rows rows = {0};
    Chart chart = {0};
    Buffer text = {0};
    add_rows(question, for_people, &rows);
    add_curves(question, &chart);
    print_rows(arguments, &rows);
    status = whole ? write_chart(arguments, &chart) : EXIT_INTERRUPTED;
    rows_free(&rows);
    chart_free(&chart);
    if (for_people)
        describe(question, arguments, &text);
    print_text(arguments, &text);
    for (int i = 0; i < count; i++)
        trial_free(&question->trials[i]);
    return status;
}

static int run_compare(const Arguments *arguments)
{
    bool one_design = arguments->operand_count == 1;
    if (one_design && arguments->sets.count == 0)
        return usage_error("compare needs two designs, or one and a change; run, for example: "
                           "ramplab compare stars --set game.gap=45");
    int named = flag_values(arguments, &metric_flag)->count;
    Question question = {
        .bots = {USUAL_BOTS, USUAL_BOTS},
        .metrics = {&metrics[METRIC_SECONDS], &metrics[METRIC_SCORE], &metrics[METRIC_HIT_RATE]},
        .metric_count = named ? named : 3,
        .plan = batch_plan_from(arguments, USUAL_GAMES)};
    int status = read_metrics(arguments, question.metrics);
    int opened = 0;
    for (int side = 0; status == EXIT_SUCCESS && side < 2; side++) {
        Arguments own = *arguments;
        if (one_design && side == 0)
            own.sets = (Edits){0};
        Draft *draft = &question.drafts[side];
        opened += open_design(draft, arguments->operands[one_design ? 0 : side], WANT_GAME, &own);
        status = opened > side ? read_bots(draft, &own, &question.bots[side]) : EXIT_BAD_INPUT;
    }
    if (status == EXIT_SUCCESS)
        status = answer(&question, arguments);
    for (int side = 0; side < opened; side++)
        draft_free(&question.drafts[side]);
    return status;
}

const Command compare_command = {
    .name = "compare",
    .operands = "A [B]",
    .summary = "is B harder than A? Or A with --set than without?",
    .page = "forecasts.md#compare",
    .group = GROUP_ANALYSE,
    .most_operands = 2,
    .flags = FLAGS(DESIGN_FLAGS, CHART_FLAGS, BATCH_FLAGS, &bot_flag, &metric_flag),
    .run = run_compare,
};
