/*
 * Each script plays in a way that no bot does: stars with held keys, the dodger with the mouse,
 * rhythm by a speed that it reads off the track, and targeting from the words on the screen. Their
 * errors are uniform and independent.
 */
#include "bench/support/screen_player.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "bench/support/bench.h"
#include "engine/mode.h"
#include "modes/targeting/world.h"

enum { COLUMNS = 46, ROWS = 19, TRACKS = 3, LOOKS_KEPT = 7, MOST_SPOTS = 128 };

typedef struct {
    Timeline *timeline;
    Area area;
    Scene scene;
    Random random;
    double clumsiness; /* from 1 for the worst down to 0.3 */
    int now;           /* frames, like the next two */
    int busy_until;
    int fps;

    int column;                         /* stars: where it last sent the basket */
    uint64_t notes[LOOKS_KEPT][TRACKS]; /* rhythm: a bit for each column, newest look first */
    double heading;                     /* the dodger's */
    char city[64];                      /* targeting */
    double bearing;
    double km;
    double last_km;
} Script;

static uint32_t glyph_at(const Script *script, int x, int y)
{
    return area_cell(script->area, x, y)->glyph;
}

static Ink ink_at(const Script *script, int x, int y)
{
    return (Ink)(area_cell(script->area, x, y)->style & STYLE_INK);
}

/* The lowest place of a glyph, from row `last_row` up. */
static bool find(const Script *script, uint32_t glyph, int last_row, int *x, int *y)
{
    for (*y = last_row; *y >= 0; --*y)
        for (*x = 0; *x < COLUMNS; ++*x)
            if (glyph_at(script, *x, *y) == glyph)
                return true;
    return false;
}

static double slip(Script *script, double most)
{
    return script->clumsiness * random_between(&script->random, -most, most);
}

/* The frame at which it can act on what it sees now. */
static double after_delay(Script *script)
{
    return script->now + (0.17 + 0.15 * script->clumsiness + slip(script, 0.08)) * script->fps;
}

static void act(Script *script, double frame, Action action)
{
    action.subframe = subframe_of(frame);
    timeline_act(script->timeline, (int)frame, action);
    script->busy_until = max_int(script->busy_until, (int)frame + 1);
}

static void play_stars(Script *script)
{
    static const double columns_a_frame = 6.0 * COLUMNS / 640;
    int x, y, left, right, row;
    /* A star below this row lands before a key could take effect. */
    if (!find(script, U'★', round_int(11 - 3 * script->clumsiness), &x, &y) ||
        x == script->column || !find(script, U'┗', ROWS - 1, &left, &row) ||
        !find(script, U'┛', ROWS - 1, &right, &row))
        return;
    double from = script->now >= script->busy_until ? (left + right) / 2.0 : script->column;
    script->column = x;
    if (fabs(x - from) < 2)
        return;
    ActionKind key = x < from ? ACT_LEFT : ACT_RIGHT;
    double start = fmax(after_delay(script), script->busy_until + 2);
    double frames = fabs(x - from) / columns_a_frame * (1 + slip(script, 0.3)) + slip(script, 5);
    act(script, start, (Action){.kind = key, .stroke = STROKE_HOLD});
    act(script, start + fmax(4, frames), (Action){.kind = key, .stroke = STROKE_RELEASE});
}

/* The columns that the notes have moved over the looks that it remembers. */
static int shift_of_notes(const Script *script)
{
    int best = 1;
    int most = -1;
    for (int shift = 1; shift <= 7; shift++) {
        int matches = 0;
        for (int track = 0; track < TRACKS; track++)
            matches += __builtin_popcountll(script->notes[LOOKS_KEPT - 1][track] >> shift &
                                            script->notes[0][track]);
        best = matches > most ? shift : best;
        most = max_int(most, matches);
    }
    return best;
}

static void play_rhythm(Script *script)
{
    static const ActionKind keys[TRACKS] = {ACT_UP, ACT_RIGHT, ACT_DOWN};
    static const Ink inks[TRACKS] = {INK_PURPLE, INK_SKY, INK_YELLOW};
    enum { LEAD_COLUMNS = 11, FRAMES_KEPT = 12 };
    int line, row;
    if (!find(script, U'┃', ROWS - 1, &line, &row))
        return;
    memmove(script->notes[1], script->notes[0], sizeof script->notes - sizeof script->notes[0]);
    int track = 0;
    for (int y = 0; y < ROWS && track < TRACKS; y++) {
        if (ink_at(script, 1, y) != inks[track] || glyph_at(script, line, y) == ' ')
            continue;
        script->notes[0][track] = 0;
        for (int x = line + 1; x < COLUMNS; x++)
            if (ink_at(script, x, y) == inks[track])
                script->notes[0][track] |= (uint64_t)1 << (x - line);
        track++;
    }
    for (track = 0; track < TRACKS; track++) {
        if (!((script->notes[0][track] & ~script->notes[1][track]) >> LEAD_COLUMNS & 1))
            continue;
        double frames = (LEAD_COLUMNS + 0.3) * FRAMES_KEPT / shift_of_notes(script);
        bool wrong_key = random_unit(&script->random) < 0.03 * script->clumsiness;
        act(script, script->now + frames + slip(script, 6),
            (Action){.kind = keys[(track + wrong_key) % TRACKS]});
    }
}

/* Here a row counts for 1.4 columns, as on the field. */
static double danger_along(const Script *script, Point head, double heading, const Point *dots,
                           int count)
{
    double danger = 0.02 * fabs(heading - script->heading);
    for (int step = 1; step <= 4; step++) {
        Point at = {head.x + 1.6 * step * cos(heading), head.y + 1.6 * step * sin(heading)};
        for (int i = 0; i < count; i++)
            danger += fmax(0, 3 - hypot(at.x - dots[i].x, at.y - dots[i].y)) / step;
        danger +=
            0.15 * (pow(at.x / COLUMNS * 2 - 1, 4) + pow(at.y / 1.4 / ROWS * 2 - 1, 4)) * step;
    }
    return danger;
}

static void play_dodger(Script *script)
{
    static const uint32_t arrows[] = U"←→↑↓◄►▲▼";
    Point dots[MOST_SPOTS];
    int count = 0;
    int x, y;
    if (!find(script, '@', ROWS - 1, &x, &y))
        return;
    Point head = {x + cos(script->heading), 1.4 * y + sin(script->heading)};
    for (int cell = 0; cell < COLUMNS * ROWS && count < MOST_SPOTS; cell++) {
        int row = cell / COLUMNS;
        for (int i = 0; arrows[i]; i++) {
            if (glyph_at(script, cell % COLUMNS, row) != arrows[i])
                continue;
            double ahead = (i % 2 ? 1 : -1) * (i < 4 ? 1.2 : 3.5);
            dots[count++] = (Point){cell % COLUMNS + (i % 4 < 2 ? ahead : 0),
                                    1.4 * row + (i % 4 < 2 ? 0 : ahead)};
        }
    }
    double best = script->heading;
    double least = INFINITY;
    for (int turn = -3; turn <= 3; turn++) {
        double danger = danger_along(script, head, script->heading + 0.3 * turn, dots, count);
        best = danger < least ? script->heading + 0.3 * turn : best;
        least = fmin(least, danger);
    }
    script->heading = best;
    best += slip(script, 0.5);
    act(script, after_delay(script),
        script->scene.design->mode->point(script->area, &script->scene,
                                          round_int(head.x + 8 * cos(best)),
                                          round_int((head.y + 8 * sin(best)) / 1.4)));
}

static char row_read[COLUMNS + 1]; /* the last that was read */

/* The text that follows `lead` on the screen, or NULL. It lasts until the next call. */
static const char *words_after(const Script *script, const char *lead)
{
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++)
            row_read[x] = (char)(glyph_at(script, x, y) < 128 && glyph_at(script, x, y)
                                     ? glyph_at(script, x, y)
                                     : '?');
        if (strstr(row_read, lead))
            return strstr(row_read, lead) + strlen(lead);
    }
    return NULL;
}

/* It pictures a map with square degrees, shrunk as at London, and knows all cities as badly. */
static void recall_city(Script *script, const char *heading)
{
    static const Location london = {51.5, -0.1};
    script->bearing = 90;
    script->km = 2000;
    for (int i = world_city_count - 1; i >= 0; i--) {
        size_t length = strlen(world_cities[i].name);
        if (strncmp(heading, world_cities[i].name, length) != 0 || heading[length] != ',')
            continue;
        double east = 0.7 * (world_cities[i].location.lon - london.lon);
        double north = world_cities[i].location.lat - london.lat;
        script->bearing = degrees(atan2(east, north)) + slip(script, 30);
        script->km = 111 * hypot(east, north) * (1 + slip(script, 0.4));
    }
}

static void learn_from_miss(Script *script)
{
    const char *side = words_after(script, "too far ");
    if (!side || !strchr(side, ','))
        return;
    const char *start = side - strlen("? too far ");
    while (start > row_read && start[-1] >= '0' && start[-1] <= '9')
        start--;
    double turn = strtod(start, NULL) * (*side == 'l' ? 1 : -1);
    double km = strtod(strchr(side, ',') + 1, NULL) * (strstr(side, "short") ? 1 : -1);
    script->bearing += turn * (0.7 + slip(script, 0.5));
    script->km = fmax(100, script->km + km * (0.7 + slip(script, 0.5)));
}

static void play_targeting(Script *script)
{
    const Action space = {.kind = ACT_FIRE};
    const char *heading = words_after(script, "Target ");
    if (heading && strncmp(heading, script->city, 20) != 0) {
        memcpy(script->city, heading, 20);
        recall_city(script, heading);
    }
    const char *range = words_after(script, "Range ");
    double km = range ? strtod(range, NULL) : 0;
    if (words_after(script, " retry") || words_after(script, " next")) {
        learn_from_miss(script);
        act(script, after_delay(script) + 0.5 * script->fps, space);
    } else if (km == 0 && words_after(script, "Bearing ")) {
        double frame = after_delay(script) + (1 + 2 * script->clumsiness) * script->fps;
        act(script, frame, (Action){.kind = ACT_POINT, .x = script->bearing});
        act(script, frame + 0.4 * script->fps, space);
    } else if (km > 0 && script->last_km > 0) {
        /* It fires when the needle will be there after its delay, or when the needle turns back. */
        double looks_ahead = (0.17 + 0.15 * script->clumsiness) * script->fps / 2;
        if (km * pow(km / script->last_km, looks_ahead) >= script->km || km < script->last_km)
            act(script, after_delay(script), space);
    }
    script->last_km = km;
}

static const struct {
    const char *mode;
    void (*play)(Script *script);
    int frames_between_looks;
    bool looks_while_busy;
} scripts[] = {
    {"stars", play_stars, 3, true},
    {"rhythm", play_rhythm, 2, true},
    {"dodger", play_dodger, 4, true},
    {"targeting", play_targeting, 2, false},
};

void screen_player_play(Timeline *timeline, int skill, int most_frames)
{
    const Design *design = timeline_design(timeline);
    int which = 0;
    while (strcmp(scripts[which].mode, design->mode->name) != 0)
        if (++which == COUNT_OF(scripts))
            give_up("no script plays this game");
    Canvas canvas = {0};
    canvas_resize(&canvas, COLUMNS, ROWS);
    Script script = {.timeline = timeline,
                     .area = canvas_area(&canvas),
                     .scene = scene_of(timeline->game, design),
                     .random = {timeline->seed},
                     .clumsiness = 1 - 0.175 * skill,
                     .fps = design->game.fps,
                     .column = -1};
    script.scene.lean = true; /* whole glyphs, which can be read */
    for (; script.now < most_frames && !game_over(timeline->game); script.now++) {
        if (script.now % scripts[which].frames_between_looks == 0 &&
            (scripts[which].looks_while_busy || script.now > script.busy_until)) {
            draw_clear(script.area);
            design->mode->draw(script.area, &script.scene);
            scripts[which].play(&script);
        }
        timeline_step(timeline);
    }
    canvas_free(&canvas);
}
