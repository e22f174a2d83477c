#include "ui/game/history.h"

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "canvas/label.h"
#include "canvas/widgets.h"

enum { SAMPLES_A_SECOND = 4, MOST_COLUMNS = 256 };

static int frames_per_sample(const History *history, const Design *design)
{
    return max_int(1, design->game.fps / SAMPLES_A_SECOND) << history->halvings;
}

int game_population(const Game *game, const Design *design)
{
    Readout readout = {0};
    design->mode->read_out(&(Scene){game, design, .lean = false}, &readout);
    int population = 0;
    for (int i = 0; i < readout.tally_count; i++)
        population += readout.tallies[i].is_total ? 0 : readout.tallies[i].count;
    return population;
}

void history_record(History *history, const Game *game, const Design *design)
{
    const Player *player = game_player(game);
    while (history->count <= player->frames / frames_per_sample(history, design)) {
        history->positions[history->count++] = player->position;
        if (history->count == HISTORY_SAMPLES) {
            for (size_t i = 0; i < HISTORY_SAMPLES / 2; i++)
                history->positions[i] = history->positions[2 * i];
            history->count /= 2;
            history->halvings++;
        }
    }
    if (history->recent_count <= player->frames / design->game.fps)
        history->recent[history->recent_count++ % RECENT_COUNTS] = game_population(game, design);
}

void history_draw(const History *history, Area area, const Player *player, const Design *design,
                  bool whole)
{
    int levels = design->level_count;
    Area axis = area_take_left(&area, text_width(number_exact(levels).text) + 1);
    if (area.width < 2 || area.height < 1 || history->count == 0)
        return;
    for (int y = 0; y < axis.height; y++)
        draw_right(axis, y, INK_DIM, "│");
    for (int level = 1; level <= levels; level += levels <= area.height ? 1 : levels - 1) {
        char label[16];
        TEXT_SET(label, "%d┤", level);
        draw_right(axis, step_row(area, level, 1, levels), INK_DIM, label);
    }

    /* In play the scale only doubles, so that the line holds still and costs the link little. */
    int width = min_int(area.width, MOST_COLUMNS);
    double stride = history->halvings ? 1 : SAMPLES_A_SECOND;
    while (history->count > stride * width)
        stride *= 2;
    if (whole)
        stride = (double)history->count / width;
    double values[MOST_COLUMNS];
    int count = clamp_int((int)ceil(history->count / stride), 1, width);
    for (int x = 0; x < count; x++)
        values[x] = history->positions[min_int(history->count - 1, (int)(x * stride))];
    values[count - 1] = player->position;
    draw_steps(area, INK_SKY | BOLD, values, count, 1, levels);
}

void history_draw_population(const History *history, Area area, Style style)
{
    int shown = min_int(min_int(area.width, RECENT_COUNTS), history->recent_count);
    int first = history->recent_count - shown;
    int most = 4;
    for (int i = 0; i < shown; i++)
        most = max_int(most, history->recent[(first + i) % RECENT_COUNTS]);
    for (int i = 0; i < shown; i++)
        draw_glyph(
            area, i, 0, style,
            block_glyph(fmax(0.01, 0.85 * history->recent[(first + i) % RECENT_COUNTS] / most)));
}
