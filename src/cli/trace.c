#include <string.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/output.h"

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
}

static void trace(const Design *design, const char *events, Rows *rows, Chart *chart)
{
    rows_columns(rows, "step event score streak position name speed spawn gap multiplier window");
    chart_name(chart, "", "time (seconds, one event each)", "position on the ladder (levels)");
    TEXT_SET(chart->title, "%s under %s", design->game.title, rule_names[design->difficulty.rule]);
    chart->whole_x = chart->whole_y = true;
    chart->y_reach = design->level_count;
    Series *positions = chart_add(chart, "position", SERIES_STEPS, INK_BLUE, 0);
    Series *misses = chart_add(chart, "miss", SERIES_POINTS, INK_RED, U'✗');

    Player player;
    player_start(&player, design);
    add_row(rows, design, &player, 0, "");
    series_add(positions, 0, player.position);
    for (int step = 1; events[step - 1]; step++) {
        const char event[] = {(char)(events[step - 1] | ' '), '\0'};
        double multiplier = levers_at(design, player.position).multiplier;
        player.frames += design->game.fps;
        if (*event == 'h')
            player_hit(&player, design, multiplier);
        else if (*event == 'm')
            player_miss(&player, design, 0);
        else
            player_follow_rule(&player, design, CAUSE_TIME);
        add_row(rows, design, &player, step, event);
        series_add(positions, step, player.position);
        if (*event == 'm')
            series_add(misses, step, player.position);
    }
}

int command_trace(const Arguments *arguments)
{
    const char *events = flag_text(arguments, FLAG_EVENTS);
    if (!events)
        return usage_error("trace needs --events, such as --events hhmh");
    size_t good = strspn(events, "hmHM.");
    if (events[good] || good > MOST_EVENTS)
        return usage_error("event %zu of --events is not allowed; use up to a million of h (a "
                           "hit), m (a miss) and . (nothing)",
                           good + 1);
    Draft draft;
    if (!open_design(&draft, arguments->operands[0], WANT_GAME, arguments))
        return EXIT_BAD_INPUT;
    Rows rows = {0};
    Chart chart = {0};
    trace(draft.now.design, events, &rows, &chart);
    draft_free(&draft);
    return deliver(arguments, &rows, &chart, false);
}
