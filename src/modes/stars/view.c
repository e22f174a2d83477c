#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "canvas/label.h"
#include "modes/noise.h"
#include "modes/stars/stars.h"

static const double burst_seconds = 0.6;
static const double scar_seconds = 1.5;

enum { CELLS_PER_FAR_STAR = 70 };

static int column_of(Area area, const Design *design, double x)
{
    const StarsSettings *settings = design->settings;
    return clamp_int((int)(x / settings->width * area.width), 0, area.width - 1);
}

/* The basket's rim is on the second row from the bottom, and that is where a fall ends. */
static int rim_row(Area area)
{
    return area.height - 3;
}

static void draw_backdrop(Area area, const Scene *scene)
{
    static const uint32_t grass[] = {U'▁', U'▁', U'▂', U'▁', U'▂', U'▃'};
    Random random = game_decoration(scene->game, 0);
    for (int x = 0; x < area.width; x++)
        draw_glyph(area, x, area.height - 1, INK_GREEN,
                   grass[random_below(&random, COUNT_OF(grass))]);
    if (scene->lean)
        return;
    for (int i = 0; i < area.width * area.height / CELLS_PER_FAR_STAR; i++) {
        int x = random_below(&random, area.width);
        draw_glyph(area, x, random_below(&random, rim_row(area) - 2), INK_DIM, '.');
    }
}

static void draw_star(Area area, const Scene *scene, const Star *star)
{
    const StarsSettings *settings = scene->design->settings;
    double age = scene->game->frame - star->born;
    double rows_per_px = (rim_row(area) + 1) / settings->height;
    int x = column_of(area, scene->design, star->x);
    int y = min_int(rim_row(area), (int)(star->gravity * age * age / 2 * rows_per_px));

    /* The trail is the last tenth of a second, so its length shows the speed. */
    int trail = (int)(star->gravity * age * scene->design->game.fps / 10 * rows_per_px);
    /* One style for both, since a change of style costs more bytes than the whole trail. */
    Style style = INK_YELLOW | BOLD;
    for (int back = 1; back <= min_int(trail, 6) && !scene->lean; back++)
        draw_glyph(area, x, y - back, style, back * 2 > trail + 1 ? U'┊' : U'│');
    draw_glyph(area, x, y, style, U'★');
}

static void draw_catch(Area area, const Scene *scene, const Landing *landing, double progress)
{
    int x = column_of(area, scene->design, landing->x);
    int rise = 1 + (int)(progress * 3);
    if (!scene->lean) {
        uint32_t spark = progress < 0.5 ? '+' : U'·';
        draw_glyph(area, x - 2 * rise, rim_row(area) - (rise + 1) / 2, INK_YELLOW, spark);
        draw_glyph(area, x + 2 * rise, rim_row(area) - (rise + 1) / 2, INK_YELLOW, spark);
    }
    char points[48];
    TEXT_SET(points, "+%s", number_short(landing->points, 1).text);
    draw_near(area, x, rim_row(area) - rise, INK_GREEN | BOLD, points);
}

static void draw_miss(Area area, const Scene *scene, const Landing *landing, double age)
{
    int x = column_of(area, scene->design, landing->x);
    if (age < burst_seconds) {
        draw_near(area, x, rim_row(area) - 1, INK_RED | BOLD, "MISS");
        draw_text(area, x - 2, rim_row(area) + 1, INK_RED | BOLD,
                  age < burst_seconds / 2 ? " \\|/" : "' . '");
    }
    draw_glyph(area, x, area.height - 1, INK_RED | BOLD, U'✗');
}

/* Returns whether a star has only just been caught. */
static bool draw_landings(Area area, const Scene *scene)
{
    bool fresh_catch = false;
    for (int i = 0; i < LANDINGS_SHOWN; i++) {
        const Landing *landing = &stars_state(scene->game)->landings[i];
        double age = ((landing->frame && landing->outcome == STAR_CAUGHT)
                          ? game_since
                          : game_since_settled)(scene->game, scene->design, landing->frame);
        if ((landing->frame && landing->outcome == STAR_CAUGHT) && age < burst_seconds)
            draw_catch(area, scene, landing, age / burst_seconds);
        else if (landing->frame && landing->outcome != STAR_CAUGHT && age < scar_seconds)
            draw_miss(area, scene, landing, age);
        fresh_catch |=
            (landing->frame && landing->outcome == STAR_CAUGHT) && age < burst_seconds / 4;
    }
    return fresh_catch;
}

static void draw_basket(Area area, const Scene *scene, bool glowing)
{
    const StarsState *state = stars_state(scene->game);
    const StarsSettings *settings = scene->design->settings;
    double half = stars_half_basket(scene->design, &scene->game->levers);
    int width = max_int(2, round_int(2 * half / settings->width * area.width));
    int left = clamp_int(round_int((state->basket - half) / settings->width * area.width), 0,
                         area.width - width);
    int rim = rim_row(area);
    Style style = (glowing ? INK_YELLOW : INK_SKY) | BOLD;

    draw_glyph(area, left, rim, style, U'┃');
    draw_glyph(area, left + width - 1, rim, style, U'┃');
    draw_fill(area_part(area, left, rim + 1, width, 1), style, U'━');
    draw_glyph(area, left, rim + 1, style, U'┗');
    draw_glyph(area, left + width - 1, rim + 1, style, U'┛');
    if (glowing)
        draw_fill(area_part(area, left + 1, rim, width - 2, 1), style, U'▄');
    if (state->goal != state->basket)
        draw_glyph(area, left + width / 2, rim + 1, style,
                   state->goal < state->basket ? U'◄' : U'►');
}

void stars_draw(Area area, const Scene *scene)
{
    const StarsState *state = stars_state(scene->game);
    draw_backdrop(area, scene);
    draw_noise(area_part(area, 0, 0, area.width, rim_row(area)), scene);
    draw_basket(area, scene, draw_landings(area, scene));
    for (int i = state->count - 1; i >= 0; i--)
        draw_star(area, scene, &state->stars[i]);
}

Action stars_point(Area area, const Scene *scene, int x, int y)
{
    (void)y;
    const StarsSettings *settings = scene->design->settings;
    return (Action){.kind = ACT_POINT, .x = (x + 0.5) / area.width * settings->width};
}

void stars_read_out(const Scene *scene, Readout *readout)
{
    const Design *design = scene->design;
    const StarsSettings *settings = design->settings;
    const Levers *levers = &scene->game->levers;
    const Player *player = game_player(scene->game);
    double gravity = stars_gravity(design, levers);
    double fps = design->game.fps;

    TEXT_SET(readout->speed, "%.3f = %s × %s", gravity, number_short(settings->gravity, 6).text,
             number_short(levers->speed, 2).text);
    TEXT_SET(readout->speed_note, "gravity (%.2f s fall)",
             stars_fall_frames(design, gravity) / fps);
    TEXT_SET(readout->gap_note, "frames (%.2f s)", levers->gap / fps);
    readout_add(readout,
                (Tally){"falling", U'★', INK_YELLOW, stars_state(scene->game)->count, false});
    readout_add(readout, (Tally){"caught", U'✓', INK_GREEN, player->hits, true});
    readout_add(readout, (Tally){"missed", U'✗', INK_RED, player->misses, true});
}
