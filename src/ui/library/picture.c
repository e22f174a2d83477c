#include "ui/library/picture.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "ui/game/view.h"

enum { MOST_HITS = 3000, MOST_FRAMES = 200000, MOST_LABEL_COLUMNS = 10, BUILD_UP_SECONDS = 120 };
enum { MOST_LEVERS = sizeof(Levers) / sizeof(double) };

/* Levers have no common unit, so a level's load is their product, each as a multiple of its least.
 */
typedef struct {
    double least[MOST_LEVERS];
    double most[MOST_LEVERS];
    double easiest; /* of those loads */
    double hardest;
} Ranges;

/* A lever with no value has no limit, which is drawn as twice the widest that there is. */
static double multiple_of(const Ranges *ranges, const Design *design, int lever, const void *values)
{
    double least = ranges->least[lever];
    double most = ranges->most[lever];
    double value = lever_value(&design->levers[lever], values);
    if (isnan(least))
        return 1;
    value = isnan(value) ? most + fabs(most) : value;
    /* Nothing is a multiple of 0, so from there a lever can at most double the load. */
    return least > 0 ? value / least : 1 + (value - least) / fmax(1, most - least);
}

/* One that does not say which way is harder goes by the way that the ladder moves it. */
static int direction_of(const Ranges *ranges, const Design *design, int lever)
{
    double rise = multiple_of(ranges, design, lever, &design->levels[design->level_count - 1]) -
                  multiple_of(ranges, design, lever, design->levels);
    const Lever *row = &design->levers[lever];
    return row->harder || row->is_reward ? row->harder : (rise > 0) - (rise < 0);
}

static double load_of(const Ranges *ranges, const Design *design, const void *values)
{
    double load = 1;
    for (int i = 0; i < design->lever_count; i++)
        load *= pow(multiple_of(ranges, design, i, values), direction_of(ranges, design, i));
    return load;
}

/* Also names the two ends in the picture. */
static Ranges measure_ladder(const Design *design, Picture *picture)
{
    const Level *end = design->levels + design->level_count;
    Ranges ranges = {.easiest = INFINITY, .hardest = -INFINITY};
    for (int i = 0; i < design->lever_count; i++) {
        ranges.least[i] = ranges.most[i] = NAN;
        for (const Level *level = design->levels; level < end; level++) {
            ranges.least[i] = fmin(ranges.least[i], lever_value(&design->levers[i], level));
            ranges.most[i] = fmax(ranges.most[i], lever_value(&design->levers[i], level));
        }
    }
    for (const Level *level = design->levels; level < end; level++) {
        double load = load_of(&ranges, design, level);
        if (load < ranges.easiest)
            TEXT_SET(picture->bottom.text, "%s", level_title(level).text);
        if (load > ranges.hardest && level > design->levels)
            TEXT_SET(picture->top.text, "%s", level_title(level).text);
        ranges.easiest = fmin(ranges.easiest, load);
        ranges.hardest = fmax(ranges.hardest, load);
    }
    if (!*picture->top.text && ranges.hardest > ranges.easiest)
        TEXT_SET(picture->top.text, "%s", level_title(design->levels).text);
    picture->facts = design->difficulty.rule == fixed_rule_index
                         ? sentence("One level, which is fixed")
                         : sentence("%d level%s, rule: %s", design->level_count,
                                    plural(design->level_count), explain_rule_name(design).text);
    return ranges;
}

static double height_at(const Ranges *ranges, const Design *design, double position)
{
    Levers levers = levers_at(design, position);
    double range = ranges->hardest - ranges->easiest;
    return range > 0 && isfinite(range)
               ? (load_of(ranges, design, &levers) - ranges->easiest) / range
               : 0;
}

static Signal what_leads(const Design *design)
{
    if (rule_follows_clock(&design->difficulty))
        return SIGNAL_SECONDS;
    bool by_score = design_rule(design)->reads_by && design->difficulty.by == SIGNAL_SCORE;
    return by_score ? SIGNAL_SCORE : SIGNAL_HITS;
}

/* The rule alone, fed with hits: the position against whatever moves it. */
static void climb(const Design *design, Series *path)
{
    Signal signal = what_leads(design);
    Ladder ladder = design_ladder(design);
    Player player;
    player_start(&player, &ladder);
    series_add(path, 0, player.position);
    while (player.hits < MOST_HITS && player.frames < MOST_FRAMES) {
        if (signal == SIGNAL_SECONDS)
            player_wait(&player, &ladder, levers_at(design, player.position).gap);
        /* The points grow, so that a ladder of any scale is climbed in a few thousand hits. */
        player_hit(&player, &ladder, ceil((player.score + 1) / 100));
        series_add(path,
                   signal == SIGNAL_SECONDS ? player_seconds(&player, design)
                   : signal == SIGNAL_SCORE ? player.score
                                            : player.hits,
                   player.position);
    }
}

/* A little past the first time that it is as good as at its highest. 0 if it never rises. */
static double length_of_climb(const Series *path)
{
    double start = path->points[0].y;
    double highest = start;
    for (int i = 0; i < path->count; i++)
        highest = fmax(highest, path->points[i].y);
    const Point *top = path->points;
    while (top->y < lerp(start, highest, 0.995))
        top++;
    return fmin(ceil(number_rounded(1.3 * top->x, 2)), path->points[path->count - 1].x);
}

/* The last series of a mode's own chart is what builds up in it, whatever the level does. */
static void trace_build_up(const Design *design, Picture *picture)
{
    Rows rows = {0};
    Chart chart = {0};
    ModeTableRequest request = {1, BUILD_UP_SECONDS, 1, .problems = IGNORE_PROBLEMS};
    if (design->mode->table->fill(design, request, &rows, &chart)) {
        const Series *total = &chart.series[chart.series_count - 1];
        double most = total->points[total->count - 1].y;
        for (int i = 0; i < PICTURE_POINTS; i++)
            picture->heights[i] = total->points[i * total->count / PICTURE_POINTS].y / most;
        TEXT_SET(picture->bottom.text, "0");
        TEXT_SET(picture->top.text, "%.0f %s", most, design->mode->load.things);
        TEXT_SET(picture->end.text, "%d s", BUILD_UP_SECONDS);
        picture->caption = "How the field fills up";
    }
    chart_free(&chart);
    rows_free(&rows);
}

static void trace_ladder(const Design *design, Picture *picture)
{
    static const char *const ends[] = {
        [SIGNAL_SCORE] = "points", [SIGNAL_HITS] = "hits", [SIGNAL_SECONDS] = "s"};
    Ranges ranges = measure_ladder(design, picture);
    Chart chart = {0};
    Series *path = chart_add(&chart, "", SERIES_STEPS, INK_PLAIN, 0);
    climb(design, path);
    double length = length_of_climb(path);
    for (int i = 0, at = 0; i < PICTURE_POINTS; i++) {
        while (at + 1 < path->count && path->points[at + 1].x <= length * i / PICTURE_POINTS)
            at++;
        picture->heights[i] = height_at(&ranges, design, path->points[at].y);
    }
    picture->caption = length > 0 ? "The ramp, if you never miss" : "The level does not rise";
    if (length > 0)
        TEXT_SET(picture->end.text, "%.0f %s", length, ends[what_leads(design)]);
    else if (design->mode->hits_by_lasting && design->mode->table)
        trace_build_up(design, picture);
    chart_free(&chart);
}

static void trace_progression(const Progression *progression, Picture *picture)
{
    int levels = progression->settings.levels;
    double longest = 0;
    for (int level = 1; level <= levels; level++)
        longest = fmax(longest, progression->minutes[level]);
    for (int i = 0; longest > 0 && i < PICTURE_POINTS; i++)
        picture->heights[i] = progression->minutes[1 + i * levels / PICTURE_POINTS] / longest;
    TEXT_SET(picture->bottom.text, "0");
    TEXT_SET(picture->top.text, "%s min", number_exact(number_rounded(longest, 3)).text);
    TEXT_SET(picture->end.text, "level %d", levels);
    picture->caption = "How long each level takes";
    picture->facts = sentence("%d levels, %s hours in all", levels,
                              number_short(progression->total_minutes[levels] / 60, 1).text);
}

Picture *picture_of_design(const Resolved *resolved)
{
    Picture *picture = memory_new(1, sizeof *picture);
    if (resolved->design)
        trace_ladder(resolved->design, picture);
    else
        trace_progression(resolved->progression, picture);
    return picture;
}

Picture *picture_of_game(Timeline *timeline)
{
    Picture *picture = memory_new(1, sizeof *picture);
    Ranges ranges = measure_ladder(timeline_design(timeline), picture);
    int frames = timeline->game->frame;
    TEXT_SET(picture->end.text, "%.0f s", (double)frames / timeline_design(timeline)->game.fps);
    picture->caption = "How hard this game became";
    for (int i = 0; i < PICTURE_POINTS; i++) {
        timeline_seek(timeline, frames * i / (PICTURE_POINTS - 1));
        picture->heights[i] =
            height_at(&ranges, timeline_design(timeline), game_player(timeline->game)->position);
    }
    return picture;
}

static double height_in_column(const Picture *picture, int x, int columns)
{
    return clamp(picture->heights[(2 * x + 1) * PICTURE_POINTS / (2 * columns)], 0, 1);
}

static Ink ink_for(double height)
{
    return height < 0.4 ? INK_GREEN : height < 0.75 ? INK_YELLOW : INK_RED;
}

/* The easiest level is still a line, and the hardest stays clear of the row above. */
void picture_draw_small(const Picture *picture, Area row)
{
    for (int x = 0; x < row.width; x++) {
        double height = height_in_column(picture, x, row.width);
        draw_glyph(row, x, 0, ink_for(height), block_glyph(round(lerp(1, 6, height)) / 8));
    }
}

static void fill_with_dots(const Picture *picture, Area area)
{
    int columns = area.width * DOTS_ACROSS;
    int rows = area.height * DOTS_DOWN;
    for (int x = 0; x < columns; x++) {
        double height = height_in_column(picture, x, columns);
        for (int up = 0; up <= round_int(height * (rows - 1)); up++)
            draw_dot(area, x + 0.5, rows - up - 0.5, ink_for(height) | BOLD);
    }
}

void picture_draw(const Picture *picture, Area area)
{
    int widest = max_int(text_width(picture->top.text), text_width(picture->bottom.text));
    draw_right(area_take_top(&area, 1), 0, INK_DIM, picture->caption);
    Area below = area_take_bottom(&area, 1);
    Area names = area_take_left(&area, min_int(widest, MOST_LABEL_COLUMNS));
    draw_right(names, 0, INK_PLAIN, picture->top.text);
    draw_right(names, names.height - 1, INK_PLAIN, picture->bottom.text);
    draw_fill(area_take_left(&area, 1), INK_DIM, U'│');
    fill_with_dots(picture, area);
    area_take_left(&below, names.width);
    draw_fill(below, INK_DIM, U'─');
    draw_glyph(below, 0, 0, INK_DIM, U'╰');
    if (*picture->end.text)
        draw_right(below, 0, INK_PLAIN, sentence(" %s", picture->end.text).text);
}
