#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "canvas/draw.h"
#include "modes/overlays.h"
#include "modes/stars/stars.h"

static const double burst_seconds = 0.6;
static const double scar_seconds = 1.5;

enum { CELLS_PER_FAR_STAR = 70, LONGEST_TRAIL = 6, ROWS_FOR_DEEP_BASKET = 28, SHAPE_ROWS = 8 };

/* Shapes are in pixels, and the first is one glyph. */
static const struct {
    int least_columns; /* of the field */
    int half_width;
    const char *rows[SHAPE_ROWS];
} shapes[] = {
    {0, 0, {NULL}},
    {70, 2, {"    ##    ", "   ####   ", "##########", "  ######  ", " ##    ## "}},
    {120,
     3,
     {"      ##      ", "     ####     ", "##############", "  ##########  ", "   ########   ",
      "  ####  ####  ", " ##        ## "}},
};

/*
 * The logic takes a star for a point. A star drawn wider makes the basket narrower by as much, so
 * that a star is caught just when it touches the basket on the screen.
 */
typedef struct {
    Area area;
    double columns_per_px;
    int shape;
    int left; /* the basket's first and last columns */
    int right;
    int rim; /* the row where a fall ends */
} Layout;

static Layout lay_out(Area area, const Scene *scene)
{
    const StarsSettings *settings = scene->design->settings;
    Layout layout = {area, area.width / settings->width,
                     .rim = area.height - (area.height >= ROWS_FOR_DEEP_BASKET ? 4 : 3)};
    double half = stars_half_basket(scene->design, &scene->game->levers) * layout.columns_per_px;
    for (int i = 1; i < COUNT_OF(shapes) && !scene->lean; i++)
        if (area.width >= shapes[i].least_columns && half >= 2 * shapes[i].half_width)
            layout.shape = i;
    double middle = stars_state(scene->game)->basket * layout.columns_per_px;
    layout.left = round_int(middle - half) + shapes[layout.shape].half_width;
    layout.right =
        max_int(layout.left, round_int(middle + half) - 1 - shapes[layout.shape].half_width);
    return layout;
}

static int column_of(const Layout *layout, double x)
{
    return clamp_int((int)(x * layout->columns_per_px), 0, layout->area.width - 1);
}

/* A range of hills, as high as the sky's lowest quarter. Each seed has its own. */
static void draw_hills(Area sky, double phase)
{
    int foot = sky.height * DOTS_DOWN;
    for (int x = 0; x < sky.width * DOTS_ACROSS; x++) {
        double along = phase + 9.0 * x / (sky.width * DOTS_ACROSS);
        double rise = 1 - 0.7 * fabs(sin(along / 2)) - 0.25 * fabs(sin(1.7 * along));
        int top = foot - 1 - (int)(rise * foot / 4);
        for (int y = top; y < foot; y++)
            if (y == top || (x + 2 * y) % 4 == 0)
                draw_dot(sky, x, y, INK_BLUE);
    }
}

static void draw_moon(Area sky)
{
    int radius = sky.height / 2;
    int middle = sky.width / 3;
    int shadow = radius * 3 / 5;
    for (int y = -radius; y <= radius; y++)
        for (int x = -radius; x <= radius; x++)
            if (x * x + y * y < radius * radius &&
                (x - shadow) * (x - shadow) + (y + 1) * (y + 1) > radius * radius * 3 / 4)
                draw_dot(sky, middle + x, radius + 2 + y, INK_DIM);
}

static void draw_backdrop(const Layout *layout, const Scene *scene)
{
    static const uint32_t grass[] = {U'▁', U'▁', U'▂', U'▁', U'▂', U'▃'};
    Area area = layout->area;
    Random random = game_decoration(scene->game, 0);
    for (int x = 0; x < area.width; x++)
        draw_glyph(area, x, area.height - 1, INK_GREEN,
                   grass[random_below(&random, COUNT_OF(grass))]);
    if (scene->lean || layout->rim < 4)
        return;
    for (int i = 0; i < area.width * area.height / CELLS_PER_FAR_STAR; i++) {
        int x = random_below(&random, area.width);
        draw_glyph(area, x, random_below(&random, layout->rim * 3 / 4), INK_DIM,
                   i % 4 ? '.' : U'·');
    }
    if (area.canvas->ascii)
        return;
    Area sky = area_part(area, 0, 0, area.width, layout->rim);
    draw_moon(sky);
    draw_hills(sky, random_between(&random, 0, 2 * PI));
}

/* `foot` is the star's lowest edge, in rows. Returns the row above the star. */
static int draw_shape(const Layout *layout, int x, double foot, Style style)
{
    Area area = layout->area;
    int half_width = shapes[layout->shape].half_width;
    if (half_width == 0 || area.canvas->ascii) {
        for (int side = -half_width; side <= half_width; side++)
            draw_glyph(area, x + side, (int)foot, style, side ? '=' : U'★');
        return (int)foot - 1;
    }
    const char *const *rows = shapes[layout->shape].rows;
    int height = 0;
    while (rows[height])
        height++;
    int top = (int)(foot * PIXELS_DOWN) - height + 1;
    for (int y = 0; y < height; y++)
        for (int pixel = 0; rows[y][pixel]; pixel++)
            if (rows[y][pixel] != ' ')
                draw_pixel(area, (x - half_width) * PIXELS_ACROSS + pixel, top + y, style);
    return top / PIXELS_DOWN - 1;
}

static void draw_star(const Layout *layout, const Scene *scene, const Star *star)
{
    const StarsSettings *settings = scene->design->settings;
    double age = scene->game->frame - star->born;
    double rows_per_px = (layout->rim + 1) / settings->height;
    int x = column_of(layout, star->x);
    /* One style for star and trail, since a change of style costs more bytes than the trail. */
    Style style = INK_YELLOW | BOLD;
    /* A large star starts with all of it in sight. */
    double start = shapes[layout->shape].half_width;
    double fallen = star->gravity * age * age / 2 / settings->height;
    int above =
        draw_shape(layout, x, fmin(layout->rim + 0.9, lerp(start, layout->rim + 1, fallen)), style);

    /* The trail is the last tenth of a second, so its length shows the speed. */
    int trail =
        (int)fmin(star->gravity * age * scene->design->game.fps / 10 * rows_per_px, LONGEST_TRAIL);
    for (int back = 0; back < trail && !scene->lean; back++)
        draw_glyph(layout->area, x, above - back, style, back * 2 >= trail ? U'┊' : U'│');
}

/* Marks where the next star will land, with a tick once the basket is there. */
static void draw_landing_place(const Layout *layout, const Scene *scene)
{
    const StarsState *state = stars_state(scene->game);
    if (state->count == 0)
        return;
    double x = state->stars[0].x;
    bool covered =
        fabs(x - state->basket) <= stars_half_basket(scene->design, &scene->game->levers);
    draw_glyph(layout->area, column_of(layout, x), layout->area.height - 1,
               (covered ? INK_GREEN : INK_YELLOW) | BOLD, covered ? U'✓' : U'▲');
}

static void draw_catch(const Layout *layout, const Landing *landing, double progress)
{
    int x = column_of(layout, landing->x);
    int rise = 1 + (int)(progress * 3);
    Sentence points = sentence("+%s", number_short(landing->points, 1).text);
    draw_near_if_clear(layout->area, x, layout->rim - rise, INK_GREEN | BOLD, points.text);
    for (int side = -1; side <= 1 && layout->shape > 0; side += 2)
        draw_near_if_clear(layout->area, x + side * (2 + layout->shape) * (rise + 1),
                           layout->rim - (rise + 1) / 2, INK_YELLOW | BOLD,
                           progress < 0.5 ? "+" : "·");
}

/* The newest go first, and an older word gives way. Returns whether a catch is still fresh. */
static bool draw_landings(const Layout *layout, const Scene *scene)
{
    const StarsState *state = stars_state(scene->game);
    bool fresh_catch = false;
    for (int i = state->landed - 1; i >= max_int(0, state->landed - LANDINGS_SHOWN); i--) {
        const Landing *landing = &state->landings[i % LANDINGS_SHOWN];
        bool caught = landing->outcome == STAR_CAUGHT;
        double age = caught ? game_since(scene->game, scene->design, landing->frame)
                            : since_settled(scene, landing->frame);
        int x = column_of(layout, landing->x);
        if (caught && age < burst_seconds)
            draw_catch(layout, landing, age / burst_seconds);
        if (!caught && age < burst_seconds)
            draw_near_if_clear(layout->area, x, layout->rim - 1, INK_RED | BOLD, "MISS");
        if (!caught && age < scar_seconds)
            draw_glyph(layout->area, x, layout->area.height - 1, INK_RED | BOLD, U'✗');
        fresh_catch |= caught && age < SHORTEST_EFFECT_SECONDS;
    }
    return fresh_catch;
}

static void draw_basket(const Layout *layout, const Scene *scene, bool glowing)
{
    const StarsState *state = stars_state(scene->game);
    Area basket =
        area_part(layout->area, layout->left, layout->rim, layout->right - layout->left + 1,
                  layout->area.height - 1 - layout->rim);
    Style style = (glowing ? INK_YELLOW : INK_SKY) | BOLD;
    int bottom = basket.height - 1;
    draw_fill(area_part(basket, 0, bottom > 1, basket.width, bottom), style, U'╳');
    if (glowing)
        draw_fill(area_part(basket, 0, 0, basket.width, 1), style, U'▄');
    draw_fill(area_part(basket, 0, bottom, basket.width, 1), style, U'━');
    draw_fill(area_part(basket, 0, 0, 1, bottom), style, U'┃');
    draw_fill(area_part(basket, basket.width - 1, 0, 1, bottom), style, U'┃');
    draw_glyph(basket, 0, bottom, style, U'┗');
    draw_glyph(basket, basket.width - 1, bottom, style, U'┛');
    if (state->goal != state->basket)
        draw_glyph(basket, basket.width / 2, bottom, style,
                   state->goal < state->basket ? U'◄' : U'►');
}

/* The star that ended the game, where it landed, with the line of its fall. */
static void draw_last_miss(const Layout *layout, const Scene *scene)
{
    int x = column_of(layout, stars_state(scene->game)->last_miss.x);
    int above = draw_shape(layout, x, layout->rim + 0.9, INK_RED | BOLD);
    draw_fill(area_part(layout->area, x, above - 1, 1, 2), INK_RED, U'┊');
    draw_glyph(layout->area, x, layout->area.height - 1, INK_RED | BOLD | REVERSE, U'✗');
    draw_cause(layout->area, scene, x, above - 2);
}

static Sentence advice_for(const Scene *scene)
{
    const char *left = scene->key_names[ACT_LEFT];
    const char *right = scene->key_names[ACT_RIGHT];
    if (scene->holds_keys)
        return sentence("Hold [%s] or [%s]. A star lands at the ▲", left, right);
    return sentence("[%s] [%s] roll, [%s] stops. Stars land at ▲", left, right,
                    scene->key_names[ACT_DOWN]);
}

void stars_draw(Area area, const Scene *scene)
{
    const StarsState *state = stars_state(scene->game);
    Layout layout = lay_out(area, scene);
    draw_backdrop(&layout, scene);
    draw_noise(area_part(area, 0, 0, area.width, layout.rim), scene);
    draw_basket(&layout, scene, !game_over(scene->game) && draw_landings(&layout, scene));
    if (is_warming_up(scene))
        draw_warm_up(area, scene, area.height / 3, area.height / 3 + 1, advice_for(scene));
    for (int i = state->count - 1; i >= 0; i--)
        draw_star(&layout, scene, &state->stars[i]);
    if (ended_by_miss(scene))
        draw_last_miss(&layout, scene);
    else
        draw_landing_place(&layout, scene);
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

    readout_add_gap(readout, scene);
    readout_add_working(
        readout, "Speed",
        sentence("%.3f = %s × %s", gravity, number_short(settings->gravity, 6).text,
                 number_short(levers->speed, 2).text),
        sentence("gravity (%.2f s fall)", stars_fall_frames(design, gravity) / fps));
    readout_add(readout, "falling",
                (Tally){U'★', INK_YELLOW, stars_state(scene->game)->count, .is_total = false});
    readout_add(readout, "caught", (Tally){U'✓', INK_GREEN, player->hits, .is_total = true});
    readout_add(readout, "missed", (Tally){U'✗', INK_RED, player->misses, .is_total = true});
}
