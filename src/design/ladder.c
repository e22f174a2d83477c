#include "design/ladder.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "design/keys.h"
#include "design/section.h"

/* The column is in the manual for every game, though only rhythm has the lever. */
static const char chords_column[] = "chords";

typedef struct {
    const char *heading;
    double value;
    int decimals;
} Figure;

/* The levers that lead, what the game makes of them, and the other levers. Returns the count. */
static int list_figures(const Design *design, int level, Figure *figures)
{
    Levers levers = levers_of_level(design, level);
    const char *own = design->mode->level_column ? design->mode->level_column : "";
    Figure *next = figures;
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        if (lever->leads)
            *next++ = (Figure){lever->option.name, lever_value(lever, &levers), DECIMALS_AS_NEEDED};
    *next++ = (Figure){"gap", levers.gap, DECIMALS_AS_NEEDED};
    *next++ = (Figure){"gap_seconds", (double)levers.gap / design->game.fps, 3};
    if (*own)
        *next++ = (Figure){own, design->mode->level_value(design, &levers), DECIMALS_AS_NEEDED};
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        if (!lever->leads && !text_same(lever->option.name, own))
            *next++ = (Figure){lever->option.name, lever_value(lever, &levers), DECIMALS_AS_NEEDED};
    if (!design_find_lever(design, chords_column))
        *next++ = (Figure){chords_column, 0, DECIMALS_AS_NEEDED};
    return (int)(next - figures);
}

void ladder_rows(const Design *design, Rows *rows)
{
    Figure figures[SECTION_MOST_KEYS];
    int count = list_figures(design, 0, figures);
    rows_columns(rows, "level name from");
    for (int i = 0; i < count; i++)
        rows_column(rows, figures[i].heading, figures[i].decimals);
    for (int level = 0; level < design->level_count; level++) {
        rows_number(rows, level + 1);
        rows_text(rows, design->levels[level].name);
        rows_number(rows, design->levels[level].from);
        list_figures(design, level, figures);
        for (int i = 0; i < count; i++)
            rows_number(rows, figures[i].value);
    }
}

static void add_series(Chart *chart, const Design *design, const Lever *lever, double base)
{
    static const Ink inks[] = {INK_RED, INK_BLUE, INK_GREEN, INK_YELLOW};
    int place = chart->series_count;
    Series *series = chart_add(chart, lever->option.name, SERIES_LINE, inks[place % COUNT_OF(inks)],
                               (uint32_t)(lever->marker ? lever->marker : *lever->option.name));
    series->dashed = place % 2;
    for (int i = 0; i < design->level_count; i++)
        if (!isnan(lever_value(lever, &design->levels[i])))
            series_add(series, i + 1, lever_value(lever, &design->levels[i]) / base);
}

/* What a lever is a multiple of on the usual chart; 0 for one that is not on it. */
static double base_on_chart(const Design *design, const Lever *lever)
{
    bool is_declared = design_declared_lever(design, lever);
    bool moves = lever->leads;
    for (int i = 0; !moves && i < design->level_count; i++)
        moves = lever_is_moved(lever, &design->levels[i]);
    if (!moves || lever->harder == 0 || lever->is_extra)
        return 0;
    if (lever->option.fallback)
        return strtod(lever->option.fallback, NULL);
    return is_declared ? lever_value(lever, design->levels) : 0;
}

void ladder_chart(const Design *design, const Option *key, Chart *chart)
{
    const Lever *chosen = key ? design_find_lever(design, key->name) : NULL;
    bool alone = key && !(chosen && base_on_chart(design, chosen) > 0);
    chart_name(chart, "", "level (position on the ladder)",
               alone ? key->name : "lever (× the base value)");
    TEXT_SET(chart->title, "%s: the ladder", design->game.title);
    chart->whole_x = true;
    if (alone)
        add_series(chart, design, &(Lever){.option = *key}, 1);
    for (const Lever *lever = design->levers; !alone && lever->option.name; lever++)
        if (base_on_chart(design, lever) > 0 && chart->series_count < CHART_MOST_SERIES)
            add_series(chart, design, lever, base_on_chart(design, lever));
}

static Sentence heading_of(const char *level_name)
{
    return sentence(LEVEL_PREFIX "%s", level_name);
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
    Sentence heading = heading_of(name);
    Section taken;
    if (strpbrk(name, "[]") || design_find_section(design, heading.text, &taken))
        return false;
    edits_add(edits,
              (Edit){EDIT_ADD_LEVEL, heading.text, "", heading_of(last->name).text, NULL, false});
    for (const Option *option = design->level_options; option->name; option++) {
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
