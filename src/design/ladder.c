#include "design/ladder.h"

#include <string.h>

#include "base/maths.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "design/keys.h"
#include "design/section.h"

/* Every game has had a column for chords since the first release. */
static const char *const lever_columns[] = {"window", "multiplier", "noise", "chords", NULL};

/* Lists the levers that follow the mode's own column: those above, then any with no column yet. */
static void list_lever_columns(const Design *design, const Option **columns)
{
    const char *const earlier[] = {"speed", "spawn", design->mode->level_column, NULL};
    for (const char *const *name = lever_columns; *name; name++)
        *columns++ = option_find(level_options(design->mode), *name);
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        if (!lever->ignored && name_index(lever->option.name, earlier) < 0 &&
            name_index(lever->option.name, lever_columns) < 0)
            *columns++ = &lever->option;
}

void ladder_rows(const Design *design, Rows *rows)
{
    const Option *columns[SECTION_MOST_KEYS] = {0};
    list_lever_columns(design, columns);
    rows_columns(rows, "level name from speed spawn gap gap_seconds:3");
    rows_column(rows, design->mode->level_column, DECIMALS_AS_NEEDED);
    for (const Option **column = columns; *column; column++)
        rows_column(rows, (*column)->name, DECIMALS_AS_NEEDED);
    for (int i = 0; i < design->level_count; i++) {
        Levers levers = levers_of_level(design, i);
        const double numbers[] = {design->levels[i].from,
                                  levers.speed,
                                  levers.spawn,
                                  levers.gap,
                                  (double)levers.gap / design->game.fps,
                                  design->mode->level_value(design, &levers)};
        rows_number(rows, i + 1);
        rows_text(rows, design->levels[i].name);
        ROWS_NUMBERS(rows, numbers);
        for (const Option **column = columns; *column; column++)
            rows_number(rows, option_number(*column, &levers));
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

void ladder_chart_of_key(const Design *design, const Option *key, Chart *chart)
{
    static const char *const usual[] = {"speed", "spawn", "window", NULL};
    if (!key || name_index(key->name, usual) >= 0) {
        ladder_chart(design, chart);
        return;
    }
    chart_name(chart, "", "level (position on the ladder)", key->name);
    chart->whole_x = true;
    Series *series = chart_add(chart, key->name, SERIES_LINE, INK_YELLOW, (uint32_t)*key->name);
    for (int i = 0; i < design->level_count; i++)
        if (!isnan(option_number(key, &design->levels[i])))
            series_add(series, i + 1, option_number(key, &design->levels[i]));
}

typedef struct {
    char text[OPTION_TEXT_SIZE + sizeof LEVEL_PREFIX];
} Heading;

static Heading heading_of(const char *level_name)
{
    Heading heading;
    TEXT_SET(heading.text, LEVEL_PREFIX "%s", level_name);
    return heading;
}

/* Half way to the next level; after the last, a step like the one before it. */
static double value_after(const Design *design, int level, const Option *option)
{
    double here = option_number(option, &design->levels[level]);
    if (level + 1 < design->level_count) {
        double next = option_number(option, &design->levels[level + 1]);
        return isnan(next) ? here * 1.5 : (here + next) / 2;
    }
    if (level == 0)
        return option->fallback ? here : here + 10;
    return clamp(2 * here - option_number(option, &design->levels[level - 1]), option->min,
                 option->max);
}

bool ladder_add_level(const Design *design, int after, const char *name, Edits *edits)
{
    const Level *last = &design->levels[after];
    Heading heading = heading_of(name);
    Section taken;
    if (strpbrk(name, "[]") || design_find_section(design, heading.text, &taken))
        return false;
    edits_add(edits,
              (Edit){EDIT_ADD_LEVEL, heading.text, "", heading_of(last->name).text, NULL, false});
    for (const Option *option = level_options(design->mode); option->name; option++) {
        double value = value_after(design, after, option);
        Digits text = number_exact(number_rounded(value, 6));
        if (!isnan(value) && !(option->fallback && strcmp(option->fallback, text.text) == 0))
            edits_set(edits, heading.text, option->name, text.text);
    }
    /* A level that had no limit needs one, now that another lies beyond it. */
    for (const Lever *lever = design->levers; after > 0 && lever->option.name; lever++)
        if (isnan(lever_value(lever, last)) && !isnan(lever_value(lever, last - 1)))
            edits_set(edits, heading_of(last->name).text, lever->option.name,
                      number_exact(lever_value(lever, last - 1) * 1.5).text);
    return true;
}

void ladder_remove_level(const Design *design, int level, Edits *edits)
{
    edits_add(edits, (Edit){EDIT_REMOVE_LEVEL, heading_of(design->levels[level].name).text, "", "",
                            NULL, false});
    if (level == 0 && !isnan(design->levels[1].from))
        edits_set(edits, heading_of(design->levels[1].name).text, "from", "0");
    if (design->difficulty.start > design->level_count - 1)
        edits_set(edits, "difficulty", "start", number_exact(design->level_count - 1).text);
}
