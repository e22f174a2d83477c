#include "ui/game/history.h"

#include <string.h>

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "canvas/draw.h"

enum {
    SAMPLES_A_SECOND = 4,
    MOST_COLUMNS = 256,
    TICK_COLUMNS = 9,
    ROWS_FOR_TIME_AXIS = 5,
    ROWS_FOR_STACKS = 8,
    COLUMNS_FOR_NAMES = 32,
    MOST_NAME_COLUMNS = 9
};

static int frames_per_sample(const History *history, const Design *design)
{
    return max_int(1, design->game.fps / SAMPLES_A_SECOND) << history->halvings;
}

static Readout readout_of(const Game *game, const Design *design)
{
    Readout readout = {0};
    design->mode->read_out(&(Scene){game, design, .lean = false}, &readout);
    return readout;
}

int game_population(const Game *game, const Design *design)
{
    Readout readout = readout_of(game, design);
    int population = 0;
    for (int i = 0; i < readout.tally_count; i++)
        population += readout.tallies[i].is_total ? 0 : readout.tallies[i].count;
    return population;
}

void history_record(History *history, const Game *game, const Design *design)
{
    const Player *player = game_player(game);
    while (history->count <= player->frames / frames_per_sample(history, design)) {
        Readout readout = readout_of(game, design);
        for (int i = 0; i < MOST_TALLIES; i++)
            history->tallies[history->count][i] =
                (uint16_t)(readout.tallies[i].is_total ? 0 : readout.tallies[i].count);
        history->scores[history->count] = (float)player->score;
        history->positions[history->count++] = player->position;
        if (history->count == HISTORY_SAMPLES) {
            for (size_t i = 0; i < HISTORY_SAMPLES / 2; i++) {
                history->positions[i] = history->positions[2 * i];
                history->scores[i] = history->scores[2 * i];
                memmove(history->tallies[i], history->tallies[2 * i], sizeof history->tallies[i]);
            }
            history->count /= 2;
            history->halvings++;
        }
    }
    if (history->recent_count <= player->frames / design->game.fps)
        history->recent[history->recent_count++ % RECENT_COUNTS] = game_population(game, design);
}

bool history_has_moved(const History *history)
{
    for (int i = 1; i < history->count; i++)
        if (history->positions[i] != history->positions[0])
            return true;
    return false;
}

typedef struct {
    Area plot;
    double stride; /* samples a column */
    int count;     /* of columns in use */
} TimeScale;

/* In play the scale only doubles, so that the line holds still and costs the link little. */
static TimeScale scale_for(const History *history, Area plot, const Scene *scene)
{
    int width = clamp_int(plot.width, 1, MOST_COLUMNS);
    double stride = history->halvings ? 1 : SAMPLES_A_SECOND;
    while (history->count > stride * width)
        stride *= 2;
    if (game_over(scene->game))
        stride = (double)history->count / width;
    return (TimeScale){plot, stride, clamp_int((int)ceil(history->count / stride), 1, width)};
}

static int sample_at(const History *history, TimeScale scale, int column)
{
    return min_int(history->count - 1, (int)(column * scale.stride));
}

static void draw_time_axis(const History *history, TimeScale scale, Area row, const Design *design)
{
    double seconds_a_column = scale.stride * frames_per_sample(history, design) / design->game.fps;
    double step = number_round_step(fmax(1, seconds_a_column * TICK_COLUMNS));
    for (int tick = 0; tick * step / seconds_a_column < row.width - 2; tick++) {
        Sentence label = sentence("%.0f s", tick * step);
        int x = round_int(tick * step / seconds_a_column);
        if (x + text_width(label.text) <= row.width)
            draw_text(row, x, 0, INK_DIM, label.text);
    }
}

/* Takes the labels' columns, and the time axis where there is room, off the area. */
static TimeScale draw_axes(const History *history, Area area, int label_width, const Scene *scene,
                           Area *labels)
{
    Area time_axis = area_take_bottom(&area, area.height >= ROWS_FOR_TIME_AXIS);
    *labels = area_take_left(&area, label_width + 1);
    area_take_left(&time_axis, label_width + 1);
    TimeScale scale = scale_for(history, area, scene);
    draw_fill(area_part(*labels, label_width, 0, 1, labels->height), INK_DIM, U'│');
    if (history->count > 0)
        draw_time_axis(history, scale, time_axis, scene->design);
    return scale;
}

static void draw_tick(Area labels, int y, const char *label)
{
    draw_glyph(labels, labels.width - 1, y, INK_DIM, U'┤');
    draw_right(area_part(labels, 0, y, labels.width - 1, 1), 0, INK_DIM, label);
}

void history_draw_position(const History *history, Area area, const Scene *scene)
{
    const Design *design = scene->design;
    int levels = design->level_count;
    bool named = area.width >= COLUMNS_FOR_NAMES;
    int label_width = text_width(number_exact(levels).text);
    for (int i = 0; named && i < levels; i++)
        label_width = clamp_int(text_width(design->levels[i].name), label_width, MOST_NAME_COLUMNS);
    Area labels;
    TimeScale scale = draw_axes(history, area, label_width, scene, &labels);
    if (scale.plot.height < 1 || history->count == 0)
        return;

    /* A whole number of rows between ticks keeps them evenly spaced. */
    int rises = max_int(1, levels - 1);
    if (levels <= scale.plot.height) {
        int spare = (scale.plot.height - 1) % rises;
        area_take_top(&scale.plot, spare);
        draw_clear(area_take_top(&labels, spare));
    }
    for (int level = 1; level <= levels; level += levels <= scale.plot.height ? 1 : rises)
        draw_tick(labels, step_row(scale.plot, level, 1, levels),
                  named ? design->levels[level - 1].name : number_exact(level).text);

    double values[MOST_COLUMNS];
    for (int x = 0; x < scale.count; x++)
        values[x] = history->positions[sample_at(history, scale, x)];
    values[scale.count - 1] = game_player(scene->game)->position;
    draw_steps(scale.plot, INK_SKY | BOLD, values, scale.count, 1, levels);
}

/* Draws the axes of a chart of bars from 0 to at least `most`, and gives the worth of a row. */
static TimeScale draw_bar_axes(const History *history, Area area, const Scene *scene, double most,
                               double *per_row)
{
    enum { ROWS_A_TICK = 3, MOST_TICKS = 5 };
    int rows = max_int(1, area.height - (area.height >= ROWS_FOR_TIME_AXIS));
    int most_ticks = clamp_int(rows / ROWS_A_TICK, 1, MOST_TICKS);
    double step = number_round_step(fmax(5, most / most_ticks));
    if (most_ticks == 1) {
        double grain = number_round_step(fmax(5, most / 5));
        step = grain * fmax(1, ceil(most / grain));
    }
    int ticks = max_int(1, (int)ceil(most / step));
    int rows_a_tick = rows / ticks;
    *per_row = step / rows_a_tick;
    Area labels;
    TimeScale scale =
        draw_axes(history, area, text_width(number_exact(ticks * step).text), scene, &labels);
    /* A tick names the top of its row, so 0 has none. */
    for (int tick = 1; tick <= ticks; tick++)
        draw_tick(labels, rows - tick * rows_a_tick, number_exact(tick * step).text);
    return scale;
}

void history_draw_score(const History *history, Area area, const Scene *scene)
{
    double per_row;
    double most = history->count ? history->scores[history->count - 1] : 0;
    TimeScale scale = draw_bar_axes(history, area, scene, most, &per_row);
    for (int x = 0; history->count > 0 && x < scale.count; x++) {
        double height = history->scores[sample_at(history, scale, x)] / per_row;
        for (int y = 0; y < height && y < scale.plot.height; y++)
            draw_glyph(scale.plot, x, scale.plot.height - 1 - y, INK_YELLOW,
                       block_glyph(height - y));
    }
}

static int total_of(const uint16_t *tallies)
{
    int total = 0;
    for (int i = 0; i < MOST_TALLIES; i++)
        total += tallies[i];
    return total;
}

/* The tallies are stacked with the first on top, as the panel lists them. */
static Ink ink_at_height(const uint16_t *tallies, const Readout *readout, double height)
{
    int i = readout->tally_count - 1;
    for (; i > 0 && height >= tallies[i]; i--)
        height -= tallies[i];
    return readout->tallies[max_int(0, i)].ink;
}

void history_draw_population(const History *history, Area area, const Scene *scene,
                             const Readout *readout)
{
    int most = 1;
    for (int i = 0; i < history->count; i++)
        most = max_int(most, total_of(history->tallies[i]));
    double per_row;
    TimeScale scale = draw_bar_axes(history, area, scene, most, &per_row);
    for (int x = 0; history->count > 0 && x < scale.count; x++) {
        const uint16_t *tallies = history->tallies[sample_at(history, scale, x)];
        double height = total_of(tallies) / per_row;
        for (int y = 0; y < height; y++) {
            double filled = fmin(1, height - y);
            /* A cell has one ink, so a low chart would show the wrong shares. */
            Ink ink = scale.plot.height < ROWS_FOR_STACKS
                          ? INK_DIM
                          : ink_at_height(tallies, readout, (y + filled / 2) * per_row);
            draw_glyph(scale.plot, x, scale.plot.height - 1 - y, ink, block_glyph(filled));
        }
    }
}

void history_draw_recent(const History *history, Area area, Style style)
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
