#include <string.h>

#include "base/text.h"
#include "cli/command.h"

static const Flag events_flag = {"events", "EVENTS",
                                 .help = "one a second: h a hit, m a miss, . nothing"};

enum { MOST_EVENTS = 1000000 };

static void add_row(Rows *rows, const Design *design, const Player *player, int step,
                    const char *event)
{
    Levers levers = levers_at(design, player->position);
    const double state[] = {player->score, player->streak, player->position};
    const double effects[] = {levers.speed, levers.spawn, levers.gap, levers.multiplier,
                              levers.window};
    rows_number(rows, step);
    rows_text(rows, event);
    ROWS_NUMBERS(rows, state);
    rows_text(rows, design->levels[levers.level].name);
    ROWS_NUMBERS(rows, effects);
    if (design_rule(design)->phase)
        rows_text(rows, design_rule(design)->phase(player));
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        if (design_declared_lever(design, lever))
            rows_number(rows, lever_value(lever, &levers));
}

static void trace(const Design *design, const char *events, Rows *rows, Chart *chart)
{
    rows_columns(rows, "step event score streak position name speed spawn gap multiplier window");
    if (design_rule(design)->phase)
        rows_columns(rows, "phase");
    for (int i = 0; i < design->declared_count; i++)
        rows_column(rows, design->declared[i].name, DECIMALS_AS_NEEDED);
    chart_name(chart, "", "time (seconds, one event each)", "position on the ladder (levels)");
    TEXT_SET(chart->title, "%s under %s", design->game.title, rule_names[design->difficulty.rule]);
    chart->whole_x = chart->whole_y = true;
    chart->y_reach = design->level_count;
    Series *positions = chart_add(chart, "position", SERIES_STEPS, INK_BLUE, 0);
    Series *misses = chart_add(chart, "miss", SERIES_POINTS, INK_RED, U'✗');

    Player player;
    Ladder ladder = design_ladder(design);
    player_start(&player, &ladder);
    add_row(rows, design, &player, 0, "");
    series_add(positions, 0, player.position);
    for (int step = 1; events[step - 1]; step++) {
        const char event[] = {(char)(events[step - 1] | ' '), '\0'};
        player_wait(&player, &ladder, design->game.fps);
        if (*event == 'h')
            player_hit(&player, &ladder, levers_at(design, player.position).multiplier);
        else if (*event == 'm')
            player_miss(&player, &ladder, 0);
        add_row(rows, design, &player, step, event);
        series_add(positions, step, player.position);
        if (*event == 'm')
            series_add(misses, step, player.position);
    }
}

static int run_trace(Draft *draft, const Arguments *arguments)
{
    const char *events = flag_text(arguments, &events_flag);
    if (!events)
        return usage_error("trace needs --events, such as --events hhmh");
    size_t good = strspn(events, "hmHM.");
    if (events[good] || good > MOST_EVENTS)
        return usage_error("event %zu of --events is not allowed; use up to a million of h (a "
                           "hit), m (a miss) and . (nothing)",
                           good + 1);
    Rows rows = {0};
    Chart chart = {0};
    trace(draft->now.design, events, &rows, &chart);
    return deliver(arguments, &rows, &chart, false);
}

const Command trace_command = {
    .name = "trace",
    .operands = "DESIGN",
    .summary = "feed hits and misses to the rule alone",
    .page = "designs.md#trace",
    .group = GROUP_DESIGN,
    .flags = FLAGS(DESIGN_FLAGS, CHART_FLAGS, &events_flag),
    .run_on = run_trace,
};
