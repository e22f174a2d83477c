#include "ui/game/history.h"

#include <string.h>

#include "base/maths.h"
#include "base/number.h"
#include "canvas/draw.h"

enum {
    SAMPLES_A_SECOND = 4,
    LEAST_SECONDS_SHOWN = 30,
    LEAST_PLOT_ROWS = 4,
    ROWS_FOR_STACKS = 8,
    COLUMNS_FOR_NAMES = 32,
    MOST_LEVELS_NAMED = 20
};

static int frames_per_sample(const History *history, const Design *design)
{
    return max_int(1, design->game.fps / SAMPLES_A_SECOND) << history->halvings;
}

static void take_sample(float sample[TRACK_COUNT], const Game *game, const Design *design)
{
    Readout readout = {0};
    design->mode->read_out(&(Scene){game, design, .lean = false}, &readout);
    sample[TRACK_POSITION] = (float)game_player(game)->position;
    sample[TRACK_SCORE] = (float)game_player(game)->score;
    for (int i = MOST_TALLIES - 1, stack = 0; i >= 0; i--) {
        stack += readout.tallies[i].is_total ? 0 : readout.tallies[i].count;
        sample[TRACK_POPULATION + i] = (float)stack;
    }
}

void history_record(History *history, const Game *game, const Design *design)
{
    while (history->count <= game_player(game)->frames / frames_per_sample(history, design)) {
        take_sample(history->samples[history->count++], game, design);
        if (history->count == HISTORY_SAMPLES) {
            for (size_t i = 1; i < HISTORY_SAMPLES / 2; i++)
                memcpy(history->samples[i], history->samples[2 * i], sizeof history->samples[i]);
            history->count /= 2;
            history->halvings++;
        }
    }
}

bool history_has_moved(const History *history)
{
    for (int i = 1; i < history->count; i++)
        if (history->samples[i][TRACK_POSITION] != history->samples[0][TRACK_POSITION])
            return true;
    return false;
}

/* In play the axes grow only by leaps, so that the chart holds still and costs the link little. */
static void draw_tracks(const History *history, Area area, const Scene *scene, Track first,
                        Chart *chart)
{
    double seconds = player_seconds(game_player(scene->game), scene->design);
    double apart = (double)frames_per_sample(history, scene->design) / scene->design->game.fps;
    double doublings = ceil(log2(fmax(1, seconds / LEAST_SECONDS_SHOWN)));
    chart->x_reach = game_over(scene->game) ? seconds : LEAST_SECONDS_SHOWN * exp2(doublings);
    chart->whole_x = chart->whole_y = true;
    chart->least_rows = LEAST_PLOT_ROWS;
    int stride = max_int(1, (int)(chart->x_reach / apart / max_int(1, area.width * DOTS_ACROSS)));
    double most = 5;
    for (int i = 0; i < chart->series_count; i++) {
        int track = (int)first + i;
        for (int sample = 0; sample < history->count; sample += stride) {
            series_add(&chart->series[i], sample * apart, history->samples[sample][track]);
            most = fmax(most, history->samples[sample][track]);
        }
    }
    /* A change of level has to show at once, and not at the next sample. */
    if (first == TRACK_POSITION)
        series_add(chart->series, seconds, game_player(scene->game)->position);
    double leap = number_round_step(most / 3);
    chart->y_reach = leap * ceil(most / leap);
    draw_plot(area, chart);
    chart_free(chart);
}

void history_draw_position(const History *history, Area area, const Scene *scene)
{
    const Design *design = scene->design;
    Chart chart = {0};
    for (int i = 0; i < design->level_count && design->level_count <= MOST_LEVELS_NAMED; i++)
        tick_names_add(&chart.y_names, area.width >= COLUMNS_FOR_NAMES ? design->levels[i].name
                                                                       : number_exact(i + 1).text);
    chart_add(&chart, "", SERIES_STEPS, INK_PLAIN, 0)->filled = true;
    draw_tracks(history, area, scene, TRACK_POSITION, &chart);
}

void history_draw_score(const History *history, Area area, const Scene *scene)
{
    Chart chart = {0};
    chart_add(&chart, "", SERIES_LINE, INK_YELLOW, 0)->filled = true;
    draw_tracks(history, area, scene, TRACK_SCORE, &chart);
}

/* A cell has one ink, so a low chart would show the wrong shares, and has only the total. */
void history_draw_population(const History *history, Area area, const Scene *scene,
                             const Readout *readout)
{
    Chart chart = {0};
    if (area.height < ROWS_FOR_STACKS)
        chart_add(&chart, "", SERIES_LINE, INK_PLAIN, 0)->filled = true;
    else
        for (int i = 0; i < readout->tally_count; i++)
            chart_add(&chart, "", SERIES_AREA, readout->tallies[i].ink, readout->tallies[i].glyph);
    draw_tracks(history, area, scene, TRACK_POPULATION, &chart);
}

void history_draw_recent(const History *history, Area area, Style style)
{
    int stride = max_int(1, SAMPLES_A_SECOND >> history->halvings);
    int first = max_int(0, (history->count - 1) / stride + 1 - area.width) * stride;
    double most = 4;
    for (int i = first; i < history->count; i += stride)
        most = fmax(most, history->samples[i][TRACK_POPULATION]);
    for (int i = first; i < history->count; i += stride)
        draw_glyph(area, (i - first) / stride, 0, style,
                   block_glyph(fmax(0.01, 0.85 * history->samples[i][TRACK_POPULATION] / most)));
}
