#include "base/number.h"
#include "base/text.h"
#include "canvas/dots.h"
#include "canvas/label.h"
#include "modes/noise.h"
#include "modes/targeting/targeting.h"

enum {
    HEAD_ROWS = 2,
    AIMING_FOOT_ROWS = 4,
    RESULT_FOOT_ROWS = 3,
    TIERS_LISTED = 5,
    HURRY_SECONDS = 5
};

static const char *degree_sign(Area area)
{
    return area.canvas->ascii ? " deg" : "°";
}

static void draw_heading(Area area, const Scene *scene)
{
    const Game *game = scene->game;
    const TargetingSettings *settings = scene->design->settings;
    const TargetingState *state = targeting_state(game);
    const City *city = &world_cities[state->target.city];
    int x = draw_text(area, 0, 0, INK_DIM, "Target ");
    x = draw_text(area, x, 0, INK_PURPLE | BOLD, city->name);
    draw_format(area, x, 0, INK_PLAIN, ", %s", city->country);

    char clock[48];
    int seconds = max_int(0, (int)ceil((double)(state->try_frame + game->levers.gap - game->frame) /
                                       scene->design->game.fps));
    bool aiming = state->stage <= STAGE_RANGE;
    TEXT_SET(clock, "try %d of %d", state->try_number, scene->design->difficulty.tries);
    if (aiming)
        TEXT_SET(clock, "try %d of %d, %2d s", state->try_number, scene->design->difficulty.tries,
                 seconds);
    draw_right(area, 1, aiming && seconds <= HURRY_SECONDS ? INK_RED | BOLD : INK_DIM, clock);
    area.width -= text_width(clock) + 1;
    x = draw_format(area, 0, 1, INK_DIM, "from %s", settings->atlas.home_name);
    if (state->borrowed)
        draw_text(area, x + 1, 1, INK_YELLOW, "(empty tier)");
}

static void draw_aiming_keys(Area row, const Scene *scene)
{
    const TargetingSettings *settings = scene->design->settings;
    bool ranging = targeting_state(scene->game)->stage == STAGE_RANGE;
    char coarse[48];
    char fine[48];
    char hints[192];
    const char *fire = scene->key_names[ACT_FIRE];
    TEXT_SET(coarse, "[%s %s]", scene->key_names[ACT_LEFT], scene->key_names[ACT_RIGHT]);
    TEXT_SET(fine, "[%s %s]", scene->key_names[ACT_UP], scene->key_names[ACT_DOWN]);
    if (!ranging)
        TEXT_SET(hints, "%s 10%s  %s 1%s  [%s] set", coarse, degree_sign(row), fine,
                 degree_sign(row), fire);
    else if (settings->sweep > 0)
        TEXT_SET(hints, "[%s] fire at this range", fire);
    else
        TEXT_SET(hints, "%s %s range  [%s] fire", coarse, fine, fire);
    draw_hints_centred(row, 0, hints);
}

static void draw_aiming(Area area, const Scene *scene)
{
    const TargetingSettings *settings = scene->design->settings;
    const TargetingState *state = targeting_state(scene->game);
    Area foot = area_inset(area_take_bottom(&area, AIMING_FOOT_ROWS), 1, 0);
    draw_noise(area, scene);
    if (settings->aiming_map)
        draw_map(area, scene);
    else
        draw_compass(area, scene);

    bool ranging = state->stage == STAGE_RANGE;
    char range[64] = "Range";
    if (ranging)
        TEXT_SET(range, "Range %s",
                 distance_text(settings, number_rounded(gauge_km(state, gauge_share(state->gauge)),
                                                        settings->sweep > 0 ? 2 : 4))
                     .text);
    draw_format(foot, 0, 0, (ranging ? INK_GREEN : INK_YELLOW) | BOLD, "Bearing %03.0f%s",
                state->bearing, degree_sign(foot));
    draw_right(foot, 0, ranging ? INK_YELLOW | BOLD : INK_DIM, range);
    draw_gauge(area_part(foot, 0, 1, foot.width, 2), scene);
    draw_aiming_keys(area_part(foot, 0, 3, foot.width, 1), scene);
}

static void describe_pay(const Scene *scene, char *out, size_t size)
{
    const TargetingSettings *settings = scene->design->settings;
    const TargetingState *state = targeting_state(scene->game);
    const Shot *shot = &state->shot;
    double multiplier = shot->points > 0 ? snap(shot->paid / shot->points) : 1;
    char factor[64];
    TEXT_SET(factor, " x %s%s", multiplier == state->level + 1 ? "tier " : "",
             number_short(multiplier, 2).text);
    if (settings->scoring == SCORING_INVERSE)
        text_format(out, size, "%s / %s km%s = %s", number_exact(settings->inverse_points).text,
                    number_short(fmax(1, shot->km_off), 0).text, multiplier == 1 ? "" : factor,
                    number_short(shot->paid, 1).text);
    else if (shot->ring)
        text_format(out, size, "ring %d: %s%s = %s", shot->ring, number_short(shot->points, 1).text,
                    factor, number_short(shot->paid, 1).text);
    else
        text_format(out, size, "a hit is within %s", distance_text(settings, shot->hit_km).text);
}

/* On a small map the rings are too close to draw, so here is the target from the side. */
static void draw_ring_scale(Area row, int ring)
{
    int x = row.width - (2 * RINGS - 1);
    for (int place = 1 - RINGS; place < RINGS; place++)
        draw_glyph(row, x++, 0, place == ring - 1 ? INK_YELLOW | BOLD : INK_PURPLE,
                   place == ring - 1 ? 'X'
                   : place == 0      ? U'★'
                   : place < 0       ? '('
                                     : ')');
}

static void draw_result(Area area, const Scene *scene)
{
    const TargetingSettings *settings = scene->design->settings;
    const TargetingState *state = targeting_state(scene->game);
    const Shot *shot = &state->shot;
    if (!shot->fired) {
        draw_text(area, draw_text(area, 0, 0, INK_RED | BOLD | REVERSE, " MISS ") + 1, 0, BOLD,
                  "The shot clock ran out");
    } else {
        double turn = bearing_turn(state->target.course.bearing, shot->course.bearing);
        double over = shot->course.km - state->target.course.km;
        int x = draw_text(area, 0, 0, (shot->ring ? INK_GREEN : INK_RED) | BOLD | REVERSE,
                          shot->ring == 1 ? " BULLSEYE "
                          : shot->ring    ? " HIT "
                                          : " MISS ");
        draw_format(area, x + 1, 0, BOLD, "%s off", distance_text(settings, shot->km_off).text);
        draw_format(area, 0, 2, INK_PLAIN, "%.0f%s too far %s, %s %s", fabs(turn),
                    degree_sign(area), turn < 0 ? "left" : "right",
                    distance_text(settings, fabs(over)).text, over < 0 ? "short" : "long");
        if (shot->ring && settings->scoring != SCORING_INVERSE)
            draw_ring_scale(area_part(area, 0, 1, area.width, 1), shot->ring);
        char pay[160];
        describe_pay(scene, pay, sizeof pay);
        draw_text(area, 0, 1, shot->paid > 0 ? INK_GREEN | BOLD : INK_PLAIN, pay);
    }
    char hint[48];
    TEXT_SET(hint, "[%s] %s", scene->key_names[ACT_FIRE],
             game_player(scene->game)->tries_used > 0 ? "retry" : "next");
    if (!game_over(scene->game))
        draw_hints(area, area.width - hints_width(hint), 0, hint);
}

void targeting_draw(Area area, const Scene *scene)
{
    const TargetingState *state = targeting_state(scene->game);
    draw_heading(area_inset(area_take_top(&area, HEAD_ROWS), 1, 0), scene);
    if (state->stage <= STAGE_RANGE) {
        draw_aiming(area, scene);
        return;
    }
    Area foot = area_inset(area_take_bottom(&area, RESULT_FOOT_ROWS), 1, 0);
    draw_map(area, scene);
    if (state->stage == STAGE_RESULT)
        draw_result(foot, scene);
    else
        draw_format(foot, 0, 0, INK_YELLOW | BOLD, "In flight: %s on %03.0f%s",
                    distance_text(scene->design->settings, state->shot.course.km).text,
                    state->bearing, degree_sign(foot));
}

/* A click on the dial turns to it, one on a gauge that does not sweep sets it, and any other fires.
 */
Action targeting_point(Area area, const Scene *scene, int x, int y)
{
    const TargetingSettings *settings = scene->design->settings;
    ShotStage stage = targeting_state(scene->game)->stage;
    int dial_rows = area.height - HEAD_ROWS - AIMING_FOOT_ROWS;
    int foot_row = y - HEAD_ROWS - dial_rows;
    if (stage == STAGE_BEARING && foot_row < 0) {
        int east = (x - area.width / 2) * DOTS_ACROSS;
        int north = (HEAD_ROWS + dial_rows / 2 - y) * DOTS_DOWN;
        return (Action){.kind = ACT_POINT, .x = degrees(atan2(east, north))};
    }
    if (stage == STAGE_RANGE && settings->sweep == 0 && (foot_row == 1 || foot_row == 2))
        return (Action){.kind = ACT_POINT, .x = (x - 0.5) / (area.width - 2)};
    return (Action){.kind = ACT_FIRE};
}

void targeting_read_out(const Scene *scene, Readout *readout)
{
    const Design *design = scene->design;
    const TargetingSettings *settings = design->settings;
    const Levers *levers = &scene->game->levers;
    double sweep = settings->sweep * levers->speed;
    Working *gap = readout_add_working(readout, "Gap");
    Working *speed = readout_add_working(readout, "Speed");
    TEXT_SET(gap->figure, "%s s to take a shot",
             number_short((double)levers->gap / design->game.fps, 1).text);
    TEXT_SET(gap->note, "%s frames ÷ %s", number_short(design->game.gap, 2).text,
             number_short(levers->spawn, 2).text);
    if (sweep > 0) {
        TEXT_SET(speed->figure, "%s s to fill gauge", number_short(1 / sweep, 2).text);
        TEXT_SET(speed->note, "%s × %s gauges/s", number_short(settings->sweep, 3).text,
                 number_short(levers->speed, 2).text);
    } else {
        TEXT_SET(speed->figure, "none: no sweep");
        TEXT_SET(speed->note, "keys set the range");
    }

    TEXT_SET(readout->population_note, "cities");
    int first = clamp_int(levers->level - TIERS_LISTED / 2, 0, design->level_count - TIERS_LISTED);
    for (int level = first; level < min_int(first + TIERS_LISTED, design->level_count); level++) {
        TargetSpan band = atlas_band(&settings->atlas, design, level);
        bool current = level == levers->level;
        Point edges = band_edges(design, level);
        char label[64];
        TEXT_SET(
            label, "%s %s", isinf(edges.y) ? "over" : "to",
            distance_text(settings, isinf(edges.y) ? fmax(edges.x, NEAREST_TARGET_KM) : edges.y)
                .text);
        readout_add(readout, label,
                    (Tally){current ? U'►' : ' ', current ? INK_PURPLE : INK_DIM,
                            band.end - band.first, .is_total = false});
    }
}
