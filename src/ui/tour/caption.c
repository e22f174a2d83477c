#include "ui/tour/tour.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "design/keys.h"
#include "design/ladder.h"
#include "ui/curve/curve.h"

typedef struct {
    const char *name;
    double value;
    int decimals;
} Figure;

static bool add_figure(const Figure *figures, int count, const char *name, Buffer *out)
{
    for (int i = 0; i < count; i++) {
        if (text_same(figures[i].name, name)) {
            buffer_add(out, number_short(figures[i].value, figures[i].decimals).text);
            return true;
        }
    }
    return false;
}

static bool add_curve_figure(const Progression *progression, const char *name, Buffer *out)
{
    Band middle = progression->phases[PHASE_GRINDER];
    ProgressionSettings curve = curve_settings(progression);
    int last = progression->settings.levels;
    const Figure figures[] = {
        {"limit", curve.limit, 0},
        {"steepness", curve.steepness, 3},
        {"midpoint", curve.midpoint, 0},
        {"grinder_from", ceil(middle.from), 0},
        {"master_from", ceil(middle.to), 0},
        {"total_hours", progression->total_minutes[last] / 60, 0},
    };
    const char *anchor = text_after(name, "anchors.");
    long level = anchor ? strtol(anchor, NULL, 10) : 0;
    if (level >= 1 && level <= last && !isnan(progression->anchors[level])) {
        buffer_add(out, number_exact(progression->anchors[level]).text);
        return true;
    }
    return add_figure(figures, COUNT_OF(figures), name, out);
}

/* A column of `ramplab levels`, as in "level.Storm.gap". */
static bool add_level_column(const Design *design, int level, const char *column, Buffer *out)
{
    Rows rows = {0};
    ladder_rows(design, &rows);
    bool found = false;
    for (int i = 0; i < rows.column_count && !found; i++) {
        const Value *value = rows_at(&rows, level, i);
        found = text_same(rows.columns[i].name, column);
        if (found)
            buffer_add(out, value->text ? value->text : number_short(value->number, 3).text);
    }
    rows_free(&rows);
    return found;
}

static bool add_game_figure(const Tab *tab, const char *name, Buffer *out)
{
    const Design *design = tab_design(tab);
    const Game *game = tab->play.shown;
    const Player *player = game_player(game);
    Section section = {.level = -1};
    const Option *option = design_find_key(design, name, &section);
    if (option) {
        buffer_add(out, option_is_numeric(option)
                            ? number_short(option_number(option, section.values), 3).text
                            : option_value(option, section.values).text);
        return true;
    }
    if (section.level >= 0 && text_after(name, section.name))
        return add_level_column(design, section.level, strrchr(name, '.') + 1, out);
    if (text_same(name, "level")) {
        buffer_add(out, design->levels[game->levers.level].name);
        return true;
    }
    const Figure figures[] = {
        {"score", player->score, 0},
        {"streak", player->streak, 0},
        {"position", player->position, 2},
        {"seconds", player_seconds(player, design), 0},
        {"gap", game->levers.gap, 0},
        {"population", design->mode->population(game, design), 0},
        {"hit_percent", player->hits ? 100 * player_hit_rate(player) : 0, 0},
    };
    return add_figure(figures, COUNT_OF(figures), name, out);
}

bool caption_expand(const char *text, const Tab *tab, Buffer *out)
{
    bool all_known = true;
    for (const char *open = strchr(text, '{'); open && strchr(open, '}');
         open = strchr(text, '{')) {
        const char *close = strchr(open, '}');
        buffer_add_bytes(out, text, (size_t)(open - text));
        char *name = memory_substring(open + 1, (size_t)(close - open - 1));
        bool known = tab_design(tab) ? add_game_figure(tab, name, out)
                                     : add_curve_figure(tab->draft.now.progression, name, out);
        if (!known)
            buffer_printf(out, "{%s?}", name);
        all_known &= known;
        free(name);
        text = close + 1;
    }
    buffer_add(out, text);
    return all_known;
}
