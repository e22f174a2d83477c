/* The map and the compass, both centred on home. A shot's great circle is a straight line. */
#include "base/memory.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "modes/targeting/targeting.h"

/* Near the antipode, neighbours land on opposite rims of the map, and must not be joined. */
static const double longest_stroke_km = 2500;

static const Point home = {0, 0};

typedef struct {
    Area area;
    double dots_per_km;
} Map;

static Point dot_of(const Map *map, Point place)
{
    int middle_column = map->area.width / 2;
    int middle_row = map->area.height / 2;
    return (Point){(middle_column + 0.5) * DOTS_ACROSS + place.x * map->dots_per_km,
                   (middle_row + 0.5) * DOTS_DOWN - place.y * map->dots_per_km};
}

static void zoom_out_for(Map *map, Course course, double margin_km)
{
    Point place = map_point(course);
    double across = fmin(HALF_WAY_ROUND_KM, fabs(place.x) + margin_km);
    double down = fmin(HALF_WAY_ROUND_KM, fabs(place.y) + margin_km);
    map->dots_per_km = fmin(map->dots_per_km, (map->area.width - 2) * DOTS_ACROSS / 2.0 / across);
    map->dots_per_km = fmin(map->dots_per_km, (map->area.height - 1) * DOTS_DOWN / 2.0 / down);
}

static void stroke(const Map *map, Point from, Point to, Style style)
{
    Point start = dot_of(map, from);
    Point end = dot_of(map, to);
    draw_dot_line(map->area, start.x, start.y, end.x, end.y, style);
}

static bool can_join(Point a, Point b)
{
    return fabs(a.x - b.x) < longest_stroke_km && fabs(a.y - b.y) < longest_stroke_km;
}

static void draw_coast(const Map *map, const Atlas *atlas)
{
    Point middle = dot_of(map, home);
    draw_dot_circle(map->area, middle.x, middle.y, HALF_WAY_ROUND_KM * map->dots_per_km, 3,
                    INK_DIM);
    Point drawn = atlas->coast[0];
    for (int i = 1; i < world_coast_count; i++) {
        Point next = atlas->coast[i];
        /* Steps of less than a dot would only blot the line. */
        bool tiny = (fabs(next.x - drawn.x) + fabs(next.y - drawn.y)) * map->dots_per_km < 1.5;
        if (tiny && !world_coast[i].starts_line)
            continue;
        if (!world_coast[i].starts_line && can_join(drawn, next))
            stroke(map, drawn, next, INK_GREEN);
        drawn = next;
    }
}

static void draw_ring(const Map *map, const TargetingState *state, double km, Style style)
{
    enum { SIDES = 144 };
    Location centre = world_cities[state->target.city].location;
    Point previous = {0};
    for (int side = 0; side <= SIDES; side++) {
        Location edge = globe_travel(centre, (Course){km, 360.0 * side / SIDES});
        Point next = map_point(globe_course(state->home, edge));
        if (side > 0 && can_join(previous, next))
            stroke(map, previous, next, style);
        previous = next;
    }
}

/* Puts a dot in each empty cell where a shot would have hit. */
static void shade_hit_zone(const Map *map, const TargetingState *state)
{
    Location city = world_cities[state->target.city].location;
    Point middle = dot_of(map, home);
    for (int row = 0; row < map->area.height; row++) {
        for (int column = 0; column < map->area.width; column++) {
            Point dot = {(column + 0.5) * DOTS_ACROSS, (row + 0.5) * DOTS_DOWN};
            Course course = {hypot(dot.x - middle.x, dot.y - middle.y) / map->dots_per_km,
                             degrees(atan2(dot.x - middle.x, middle.y - dot.y))};
            if (course.km <= HALF_WAY_ROUND_KM &&
                course.km >= state->target.course.km - state->shot.hit_km &&
                area_cell(map->area, column, row)->glyph == ' ' &&
                globe_course(globe_travel(state->home, course), city).km <= state->shot.hit_km)
                draw_dot(map->area, dot.x, dot.y, INK_PURPLE);
        }
    }
}

static void draw_rings(const Map *map, const TargetingState *state)
{
    const Shot *shot = &state->shot;
    /* The map's rim is the antipode, so a ring round that is inside out, with the hits beyond it.
     */
    bool inside_out = state->target.course.km + shot->hit_km > HALF_WAY_ROUND_KM;
    bool room_for_all = !inside_out && shot->hit_km / RINGS * map->dots_per_km >= 3.5;
    for (int ring = room_for_all ? 1 : RINGS; ring <= RINGS; ring++)
        draw_ring(map, state, shot->hit_km * ring / RINGS,
                  ring == RINGS ? INK_PURPLE | BOLD : INK_PURPLE);
    if (inside_out)
        shade_hit_zone(map, state);
}

static void mark(const Map *map, Point place, Style style, uint32_t glyph)
{
    Point dot = dot_of(map, place);
    draw_glyph(map->area, (int)(dot.x / DOTS_ACROSS), (int)(dot.y / DOTS_DOWN), style, glyph);
}

/* Where a name goes: above or below its place, on the side away from `other`. */
static Area name_area(const Map *map, Point place, Point other, const char *text)
{
    Point dot = dot_of(map, place);
    int row = (int)(dot.y / DOTS_DOWN) + (place.y >= other.y ? -1 : 1);
    int width = text_width(text);
    return area_part(map->area,
                     clamp_int((int)(dot.x / DOTS_ACROSS) - width / 2, 0, map->area.width - width),
                     clamp_int(row, 0, map->area.height - 1), width, 1);
}

static bool run_together(Area a, Area b)
{
    return a.top == b.top && a.left <= b.left + b.width && b.left <= a.left + a.width;
}

static void draw_shot(const Map *map, const Scene *scene)
{
    const Atlas *atlas = &((const TargetingSettings *)scene->design->settings)->atlas;
    const TargetingState *state = targeting_state(scene->game);
    const Shot *shot = &state->shot;
    Point target = map_point(state->target.course);
    Point shell = map_point((Course){shot->course.km * flight_progress(scene->game, scene->design),
                                     shot->course.bearing});
    bool landed = state->stage == STAGE_RESULT;
    if (landed)
        draw_rings(map, state);
    stroke(map, home, shell, INK_YELLOW | BOLD);
    const char *city = world_cities[state->target.city].name;
    Area home_name =
        name_area(map, home, shot->fired ? map_point(shot->course) : target, atlas->home_name);
    Area city_name = name_area(map, target, shell, city);
    if (!landed || !run_together(home_name, city_name))
        draw_text(home_name, 0, 0, INK_SKY, atlas->home_name);
    if (landed) {
        draw_text(city_name, 0, 0, BOLD, city);
        mark(map, target, INK_PURPLE | BOLD | REVERSE, U'★');
    }
    if (shot->fired)
        mark(map, shell,
             !landed ? INK_YELLOW | BOLD : (shot->ring ? INK_YELLOW : INK_RED) | BOLD | REVERSE,
             landed ? 'X' : U'●');
}

void draw_map(Area area, const Scene *scene)
{
    const TargetingState *state = targeting_state(scene->game);
    Map map = {area, INFINITY};
    if (area.width < 4 || area.height < 3)
        return;
    if (state->stage <= STAGE_RANGE) {
        zoom_out_for(&map, (Course){0}, state->gauge_high / 1.5);
    } else {
        zoom_out_for(&map, state->target.course, state->shot.hit_km * 1.1);
        zoom_out_for(&map, state->shot.course, state->target.course.km / 10);
    }
    draw_coast(&map, &((const TargetingSettings *)scene->design->settings)->atlas);

    if (state->stage <= STAGE_RANGE) {
        double share = state->stage == STAGE_RANGE ? gauge_share(state->gauge) : 1;
        stroke(&map, home, map_point((Course){gauge_km(state, share), state->bearing}),
               INK_YELLOW | BOLD);
    } else {
        draw_shot(&map, scene);
    }
    mark(&map, home, INK_SKY | BOLD, U'◉');
}

static void label_dial(const Map *dial, double bearing, double radius, Style style,
                       const char *text)
{
    Point dot = dot_of(dial, map_point((Course){radius, bearing}));
    draw_near(dial->area, (int)(dot.x / DOTS_ACROSS), (int)(dot.y / DOTS_DOWN), style, text);
}

/* A tick for each press of a key, and two faint rings. */
static void draw_dial_marks(const Map *dial, double radius)
{
    Point middle = dot_of(dial, home);
    for (int ring = 1; ring <= 2; ring++)
        draw_dot_circle(dial->area, middle.x, middle.y, radius * ring / 3, 4, INK_DIM);
    for (int bearing = 0; bearing < 360; bearing += 10)
        stroke(dial, map_point((Course){radius * (bearing % 30 ? 0.93 : 0.82), bearing}),
               map_point((Course){radius, bearing}), INK_BLUE);
}

void draw_compass(Area area, const Scene *scene)
{
    static const char *const winds[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    const TargetingState *state = targeting_state(scene->game);
    const Map dial = {area, .dots_per_km = 1};
    int half_rows = (area.height - 1) / 2;
    double radius = fmin(half_rows * DOTS_DOWN, area.width - 6);
    Point middle = dot_of(&dial, home);
    draw_dot_circle(area, middle.x, middle.y, radius, scene->lean ? 5 : 0.7, INK_BLUE);
    if (!scene->lean && !area.canvas->ascii)
        draw_dial_marks(&dial, radius);
    for (int i = 0; i < COUNT_OF(winds); i++)
        label_dial(&dial, i * 45, radius, i % 2 ? INK_PLAIN : BOLD, winds[i]);
    if (state->shot.fired)
        label_dial(&dial, state->shot.course.bearing, radius - 4, INK_RED, "✗");

    Style needle = (state->stage == STAGE_BEARING ? INK_YELLOW : INK_GREEN) | BOLD;
    stroke(&dial, home, map_point((Course){radius - 4, state->bearing}), needle);
    label_dial(&dial, state->bearing, radius - 4, needle, "◆");
    mark(&dial, home, INK_SKY | BOLD, U'◉');
}
