#include <stdlib.h>

#include "base/number.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/lab.h"
#include "lab/sensitivity.h"
#include "report/charts.h"

enum { TEXT_COLUMNS = 79 };

static const char *bot_name_of(const Sensitivity *sensitivity, const KeyEffect *effect)
{
    return trial_bot_name(&sensitivity->trials[effect->bot]);
}

/* For people, the keys that do nothing are listed under the chart, and take no rows. */
static void add_rows(const Sensitivity *sensitivity, bool for_people, Rows *rows)
{
    rows_columns(rows, "key bot metric from to at_from at_to effect low high verdict");
    for (int i = 0; i < sensitivity->effect_count; i++) {
        const KeyEffect *effect = &sensitivity->effects[i];
        const Comparison *change = &effect->change;
        const double numbers[] = {change->a, change->b, change->difference.value,
                                  change->difference.low, change->difference.high};
        if (for_people && effect->does_nothing)
            continue;
        rows_text(rows, varied_key_path(effect->key).text);
        rows_text(rows, bot_name_of(sensitivity, effect));
        rows_text(rows, for_people ? metric_title(sensitivity->metric) : sensitivity->metric->name);
        rows_number(rows, effect->key->low);
        rows_number(rows, effect->key->high);
        for (int cell = 0; cell < 5; cell++)
            rows_number(rows, for_people ? number_rounded(numbers[cell], 3) : numbers[cell]);
        rows_text(rows, effect->does_nothing ? "none" : verdict_names[change->verdict]);
    }
}

static void fill_tornado(const Sensitivity *sensitivity, Tornado *tornado)
{
    const Metric *metric = sensitivity->metric;
    TEXT_SET(tornado->title, "%s: which values matter", sensitivity->trials->design->game.title);
    Sentence whose = {""};
    if (sensitivity->bot_count == 1 && sensitivity->effect_count > 0)
        whose = sentence(" of %s, from %s", trial_bot_name(sensitivity->trials),
                         number_exact(number_rounded(sensitivity->effects->at_value, 3)).text);
    TEXT_SET(tornado->axis_label, "change in %s%s%s", metric_is_share(metric) ? "" : "mean ",
             metric_title(metric), whose.text);
    for (int i = 0; i < sensitivity->effect_count && tornado->count < TORNADO_MOST_BARS; i++) {
        const KeyEffect *effect = &sensitivity->effects[i];
        if (!effect->is_clear)
            continue;
        TornadoBar *bar = &tornado->bars[tornado->count++];
        *bar = (TornadoBar){
            .values = {effect->key->low, effect->key->high},
            .changes = {effect->change.a - effect->at_value, effect->change.b - effect->at_value}};
        TEXT_SET(bar->label, "%s%s%s", varied_key_path(effect->key).text,
                 sensitivity->bot_count > 1 ? ", " : "",
                 sensitivity->bot_count > 1 ? bot_name_of(sensitivity, effect) : "");
    }
}

typedef struct {
    const char *heading;
    Buffer *text;
    int column; /* 0 until the heading is written */
} KeyList;

static void list_key(KeyList *list, const VariedKey *key)
{
    Sentence path = varied_key_path(key);
    buffer_add(list->text, list->column ? "," : list->heading);
    bool wraps = !list->column || list->column + text_width(path.text) + 2 > TEXT_COLUMNS;
    buffer_add(list->text, wraps ? "\n  " : " ");
    buffer_add_printable(list->text, path.text);
    list->column = (wraps ? 0 : list->column) + 2 + text_width(path.text);
}

static bool does_nothing(const KeyEffect *effect)
{
    return effect->does_nothing;
}

/* The table shows an effect, though the chart has no bar for it: such as that of a shorter song. */
static bool is_not_difficulty(const KeyEffect *effect)
{
    return !effect->is_clear && effect->change.sign != 0 &&
           effect->change.verdict == VERDICT_UNCLEAR;
}

static bool is_only_difficulty(const KeyEffect *effect)
{
    return !effect->is_clear && effect->change.verdict != VERDICT_UNCLEAR;
}

/* Lists the keys that pass the test for at least this many bots. Returns whether there are any. */
static bool list_keys(const Sensitivity *sensitivity, bool (*test)(const KeyEffect *), int bots,
                      KeyList list)
{
    for (int key = 0; key < sensitivity->key_count; key++) {
        int passed = 0;
        for (int i = 0; i < sensitivity->effect_count; i++)
            passed += sensitivity->effects[i].key == &sensitivity->keys[key] &&
                      test(&sensitivity->effects[i]);
        if (passed >= bots)
            list_key(&list, &sensitivity->keys[key]);
    }
    return list.column > 0;
}

static void describe(const Sensitivity *sensitivity, const Tornado *tornado, Buffer *text)
{
    double survived = metric_estimate(&metrics[METRIC_SURVIVED], sensitivity->trials).value;
    bool mostly_stopped = survived > 0.5;
    buffer_add(text, "\n");
    if (tornado->count > 0) {
        tornado_write_text(tornado, text);
        buffer_add(text, "\n");
    }
    buffer_printf(text, "%d game%s at each value. low to high is the effect's 95%% interval.",
                  sensitivity->games, plural(sensitivity->games));
    bool some_effect = tornado->count > 0;
    some_effect |=
        list_keys(sensitivity, is_not_difficulty, 1,
                  (KeyList){"\nThese have a clear effect, but make the game no harder or easier:",
                            .text = text});
    some_effect |=
        list_keys(sensitivity, is_only_difficulty, 1,
                  (KeyList){"\nThese make the game harder or easier, but this metric hides it:",
                            .text = text});
    if (!some_effect)
        buffer_printf(text, "\nNo effect stands out from chance%s.",
                      mostly_stopped ? "" : "; more --games could find one");
    bool stopped = false;
    for (int i = 0; i < sensitivity->effect_count; i++)
        stopped |= sensitivity->effects[i].change.stopped > 0;
    if (mostly_stopped)
        buffer_add(
            text,
            "\nMost games reach the cap, and what comes after it is not seen; raise --seconds.");
    else if (stopped && sensitivity->metric->hidden_by_cap)
        buffer_add(text, "\nGames that reach the cap count up to there; --seconds raises it.");
    list_keys(sensitivity, does_nothing, sensitivity->bot_count,
              (KeyList){"\nThese did not change it in any game:", .text = text});
    KeyList left_out = {"\nThese are too small to move by 20%; try --vary KEY=LO:HI:",
                        .text = text};
    for (int i = 0; i < sensitivity->left_out_count; i++)
        list_key(&left_out, &sensitivity->left_out[i]);
    buffer_add(text, "\n");
}

static int answer(Sensitivity *sensitivity, const Arguments *arguments)
{
    BatchPlan plan = batch_plan_from(arguments, SENSITIVITY_GAMES);
    int status =
        workload_check(sensitivity->trials, sensitivity->trial_count, plan.games, plan.seconds);
    if (status != EXIT_SUCCESS)
        return status;
    bool whole = play_with_progress(sensitivity->trials, sensitivity->trial_count, plan);
    sensitivity_rank(sensitivity);

    bool for_people = output_format(arguments) == FORMAT_TABLE;
    Rows rows = {0};
    Tornado tornado = {.count = 0};
    Buffer text = {0};
    add_rows(sensitivity, for_people, &rows);
    print_rows(arguments, &rows);
    rows_free(&rows);
    fill_tornado(sensitivity, &tornado);
    if (for_people)
        describe(sensitivity, &tornado, &text);
    print_text(arguments, &text);
    if (!whole || !flag_given(arguments, &svg_flag))
        return whole ? EXIT_SUCCESS : EXIT_INTERRUPTED;
    tornado_write_svg(&tornado, &text);
    return write_file(flag_text(arguments, &svg_flag), &text);
}

static int run_sensitivity(Draft *draft, const Arguments *arguments)
{
    const Metric *chosen[MOST_REPEATS] = {0};
    if (flag_values(arguments, &metric_flag)->count > 1)
        return usage_error("sensitivity ranks by one --metric at a time; keep one");
    if (read_metrics(arguments, chosen) != EXIT_SUCCESS)
        return EXIT_BAD_USAGE;
    BotList bots = {{BOT_AVERAGE}, 1};
    VariedKey keys[MOST_REPEATS];
    int key_count = flag_values(arguments, &vary_flag)->count;
    int status = read_bots(draft, arguments, &bots);
    if (status == EXIT_SUCCESS)
        status = read_varied_keys(draft, arguments, false, keys);
    if (status != EXIT_SUCCESS)
        return status;
    note_unplayed_bots(draft->now.design, arguments, &bots);

    SensitivityRequest request = {
        &draft->now, key_count ? keys : NULL, key_count, bots.kinds, bots.count, chosen[0]};
    Sensitivity sensitivity = {0};
    Problems problems = {0};
    sensitivity_plan(&sensitivity, request, &problems);
    if (key_count > 0 && sensitivity.left_out_count > 0)
        problems_error(&problems, (Place){"--vary", 0},
                       "%s is unset or too small to move by 20%%; give it a range, as KEY=LO:HI",
                       varied_key_path(sensitivity.left_out).text);
    status = problems_report(&problems) ? answer(&sensitivity, arguments) : EXIT_BAD_INPUT;
    sensitivity_free(&sensitivity);
    return status;
}

const Command sensitivity_command = {
    .name = "sensitivity",
    .operands = "DESIGN",
    .summary = "find which values matter, and which do nothing",
    .page = "forecasts.md#sensitivity",
    .group = GROUP_ANALYSE,
    .flags = FLAGS(DESIGN_FLAGS, CHART_FLAGS, BATCH_FLAGS, &bot_flag, &metric_flag, &vary_flag),
    .run_on = run_sensitivity,
};
