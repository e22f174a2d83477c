#include "ui/game/view.h"

#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"

enum { LEAST_NAME_COLUMNS = 9, CELL_COLUMNS = 6, MOST_TABLE_COLUMNS = 16 };

static bool varies(const Design *design, const Lever *lever)
{
    for (int i = 1; i < design->level_count; i++)
        if (lever_value(lever, &design->levels[i]) != lever_value(lever, design->levels))
            return !isnan(lever_value(lever, design->levels));
    return false;
}

static int width_of(const Option *column)
{
    return max_int(CELL_COLUMNS, text_width(column->name) + 1);
}

/* `from` if the rule reads it, then the levers that differ between levels, as far as they fit. */
static int list_columns(const Design *design, int width, const Option **columns)
{
    static const Option from = {OPTION(Level, from)};
    int count = 0;
    if (design_rule(design)->reads_from) {
        columns[count++] = &from;
        width -= width_of(&from);
    }
    for (const Lever *lever = design->levers; lever->option.name; lever++) {
        if (count < MOST_TABLE_COLUMNS && varies(design, lever) &&
            width - width_of(&lever->option) >= LEAST_NAME_COLUMNS) {
            columns[count++] = &lever->option;
            width -= width_of(&lever->option);
        }
    }
    return count;
}

void draw_ladder_table(Area area, const Scene *scene)
{
    const Design *design = scene->design;
    const Option *columns[MOST_TABLE_COLUMNS];
    int count = list_columns(design, area.width, columns);
    int current = nearest_level(design, game_player(scene->game)->position);

    Area heading = area_take_top(&area, 1);
    for (int i = count - 1; i >= 0; i--)
        draw_right(area_take_right(&heading, width_of(columns[i])), 0, INK_DIM, columns[i]->name);
    int first = clamp_int(current - area.height / 2, 0, design->level_count - area.height);
    for (int level = first; level < design->level_count && area.height > 0; level++) {
        Area row = area_take_top(&area, 1);
        Style style = level == current ? INK_SKY | BOLD | REVERSE : INK_PLAIN;
        draw_fill(row, style, ' ');
        for (int i = count - 1; i >= 0; i--) {
            double value = option_number(columns[i], &design->levels[level]);
            draw_right(area_take_right(&row, width_of(columns[i])), 0, style,
                       isnan(value) ? "-" : number_short(value, value < 100 ? 2 : 0).text);
        }
        draw_text(row, 0, 0, style, design->levels[level].name);
    }
}
