#include "design/ladder.h"

#include "base/text.h"
#include "core/mode.h"

void ladder_rows(const Design *design, Rows *rows)
{
    rows_columns(rows, "level name from speed spawn gap gap_seconds:3");
    rows_column(rows, design->mode->level_column, DECIMALS_AS_NEEDED);
    rows_columns(rows, "window multiplier noise chords");
    for (int i = 0; i < design->level_count; i++) {
        Levers levers = levers_of_level(design, i);
        const double numbers[] = {design->levels[i].from,
                                  levers.speed,
                                  levers.spawn,
                                  levers.gap,
                                  (double)levers.gap / design->game.fps,
                                  design->mode->level_value(design, &levers),
                                  levers.window,
                                  levers.multiplier,
                                  levers.noise,
                                  levers.chords};
        rows_number(rows, i + 1);
        rows_text(rows, design->levels[i].name);
        ROWS_NUMBERS(rows, numbers);
    }
}

void ladder_chart(const Design *design, Chart *chart)
{
    chart_name(chart, "", "level (position on the ladder)", "lever (× the base value)");
    TEXT_SET(chart->title, "%s: the ladder", design->game.title);
    chart->whole_x = true;
    Series *speed = chart_add(chart, "speed", SERIES_LINE, INK_RED, 'v');
    Series *spawn = chart_add(chart, "spawn", SERIES_LINE, INK_BLUE, 'n');
    spawn->dashed = true;
    bool window_moves = false;
    for (int i = 0; i < design->level_count; i++) {
        series_add(speed, i + 1, design->levels[i].speed);
        series_add(spawn, i + 1, design->levels[i].spawn);
        window_moves |= design->levels[i].window != 1;
    }
    Series *window = window_moves ? chart_add(chart, "window", SERIES_LINE, INK_GREEN, 'w') : NULL;
    for (int i = 0; window && i < design->level_count; i++)
        series_add(window, i + 1, design->levels[i].window);
}
