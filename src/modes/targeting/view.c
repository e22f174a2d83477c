#include "base/number.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "modes/overlays.h"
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

    int seconds = max_int(0, (int)ceil((double)(state->try_frame + game->levers.gap - game->frame) /
                                       scene->design->game.fps));
    bool aiming = state->stage <= STAGE_RANGE;
    Sentence clock = sentence("try %d of %d", state->try_number, scene->design->difficulty.tries);
    if (aiming)
        clock = sentence("%s, %2d s", clock.text, seconds);
    draw_right(area, 1, aiming && seconds <= HURRY_SECONDS ? INK_RED | BOLD : INK_DIM, clock.text);
    area.width -= text_width(clock.text) + 1;
    x = draw_format(area, 0, 1, INK_DIM, "from %s", settings->atlas.home_name);
    if (state->borrowed)
        draw_text(area, x + 1, 1, INK_YELLOW, "(empty tier)");
}

static Sentence aiming_hints(const Scene *scene, const char *degree)
{
    const TargetingSettings *settings = scene->design->settings;
    const char *fire = scene->key_names[ACT_FIRE];
    Sentence coarse = sentence("[%s %s]", scene->key_names[ACT_LEFT], scene->key_names[ACT_RIGHT]);
    Sentence fine = sentence("[%s %s]", scene->key_names[ACT_UP], scene->key_names[ACT_DOWN]);
    if (targeting_state(scene->game)->stage == STAGE_BEARING)
        return sentence("%s 10%s  %s 1%s  [%s] set", coarse.text, degree, fine.text, degree, fire);
    if (settings->sweep > 0)
        return sentence("[%s] fire at this range", fire);
    return sentence("%s %s range  [%s] fire", coarse.text, fine.text, fire);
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
    double km =
        number_rounded(gauge_km(state, gauge_share(state->gauge)), settings->sweep > 0 ? 2 : 4);
    draw_format(foot, 0, 0, (ranging ? INK_GREEN : INK_YELLOW) | BOLD, "Bearing %03.0f%s",
                state->bearing, degree_sign(foot));
    draw_right(foot, 0, ranging ? INK_YELLOW | BOLD : INK_DIM,
               ranging ? sentence("Range %s", distance_text(settings, km).text).text : "Range");
    draw_gauge(area_part(foot, 0, 1, foot.width, 2), scene);
    draw_hints_centred(foot, 3, aiming_hints(scene, degree_sign(foot)).text);
}

static Sentence describe_pay(const Scene *scene)
{
    const TargetingSettings *settings = scene->design->settings;
    const TargetingState *state = targeting_state(scene->game);
    const Shot *shot = &state->shot;
    double multiplier = shot->points > 0 ? snap(shot->paid / shot->points) : 1;
    Sentence factor = sentence(" x %s%s", multiplier == state->level + 1 ? "tier " : "",
                               number_short(multiplier, 2).text);
    if (settings->scoring == SCORING_INVERSE)
        return sentence("%s / %s km%s = %s", number_exact(settings->inverse_points).text,
                        number_short(fmax(1, shot->km_off), 0).text,
                        multiplier == 1 ? "" : factor.text, number_short(shot->paid, 1).text);
    if (shot->ring)
        return sentence("ring %d: %s%s = %s", shot->ring, number_short(shot->points, 1).text,
                        factor.text, number_short(shot->paid, 1).text);
    return sentence("a hit is within %s", distance_text(settings, shot->hit_km).text);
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
        draw_text(area, 0, 1, shot->paid > 0 ? INK_GREEN | BOLD : INK_PLAIN,
                  describe_pay(scene).text);
    }
    Sentence hint = sentence("[%s] %s", scene->key_names[ACT_FIRE],
                             game_player(scene->game)->tries_used > 0 ? "retry" : "next");
    if (!game_over(scene->game))
        draw_hints(area, area.width - hints_width(hint.text), 0, hint.text);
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
    readout_add_working(readout, "Gap",
                        sentence("%s s to take a shot",
                                 number_short((double)levers->gap / design->game.fps, 1).text),
                        sentence("%s frames ÷ %s", number_short(design->game.gap, 2).text,
                                 number_short(levers->spawn, 2).text));
    if (sweep > 0)
        readout_add_working(readout, "Speed",
                            sentence("%s s to fill gauge", number_short(1 / sweep, 2).text),
                            sentence("%s × %s gauges/s", number_short(settings->sweep, 3).text,
                                     number_short(levers->speed, 2).text));
    else
        readout_add_working(readout, "Speed", sentence("none: no sweep"),
                            sentence("keys set the range"));

    TEXT_SET(readout->population_note, "cities");
    int first = clamp_int(levers->level - TIERS_LISTED / 2, 0, design->level_count - TIERS_LISTED);
    for (int level = first; level < min_int(first + TIERS_LISTED, design->level_count); level++) {
        TargetSpan band = atlas_band(&settings->atlas, design, level);
        bool current = level == levers->level;
        Point edges = band_edges(design, level);
        bool open = isinf(edges.y);
        Sentence edge = distance_text(settings, open ? fmax(edges.x, NEAREST_TARGET_KM) : edges.y);
        readout_add(readout, sentence("%s %s", open ? "over" : "to", edge.text).text,
                    (Tally){current ? U'►' : ' ', current ? INK_PURPLE : INK_DIM,
                            band.end - band.first, .is_total = false});
    }
}
