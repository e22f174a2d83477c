/* The compass and the range gauge. */
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "canvas/dots.h"
#include "canvas/label.h"
#include "canvas/widgets.h"
#include "modes/targeting/targeting.h"

static const double km_per_mile = 1.609344;

static double km_per_unit(const TargetingSettings *settings)
{
    return settings->units == UNITS_MILES ? km_per_mile : 1;
}

Distance distance_text(const TargetingSettings *settings, double km)
{
    Distance distance;
    TEXT_SET(distance.text, "%.0f %s", km / km_per_unit(settings),
             settings->units == UNITS_MILES ? "miles" : "km");
    return distance;
}

/* A spot in dots, `radius` from the middle of the area along a bearing. */
static Point on_dial(Area area, double bearing, double radius)
{
    Point offset = map_point((Course){radius, bearing});
    int middle_column = area.width / 2;
    int middle_row = area.height / 2;
    return (Point){(middle_column + 0.5) * DOTS_ACROSS + offset.x,
                   (middle_row + 0.5) * DOTS_DOWN - offset.y};
}

static void label_dial(Area area, double bearing, double radius, Style style, const char *text)
{
    Point spot = on_dial(area, bearing, radius);
    draw_near(area, (int)(spot.x / DOTS_ACROSS), (int)(spot.y / DOTS_DOWN), style, text);
}

static void draw_spoke(Area area, double bearing, double from, double to, Style style)
{
    Point start = on_dial(area, bearing, from);
    Point end = on_dial(area, bearing, to);
    draw_dot_line(area, start.x, start.y, end.x, end.y, style);
}

void draw_compass(Area area, const Scene *scene)
{
    static const char *const winds[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    const TargetingState *state = targeting_state(scene->game);
    int half_rows = (area.height - 1) / 2;
    double radius = fmin(half_rows * DOTS_DOWN, area.width - 6);
    Point middle = on_dial(area, 0, 0);
    draw_dot_circle(area, middle.x, middle.y, radius, scene->lean ? 5 : 0.7, INK_DIM);
    for (int i = 0; i < COUNT_OF(winds); i++)
        label_dial(area, i * 45, radius, i % 2 ? INK_DIM : BOLD, winds[i]);
    if (state->shot.fired)
        label_dial(area, state->shot.course.bearing, radius - 4, INK_RED, "✗");

    Style needle = (state->stage == STAGE_BEARING ? INK_YELLOW : INK_GREEN) | BOLD;
    draw_spoke(area, state->bearing, 0, radius - 4, needle);
    label_dial(area, state->bearing, radius - 4, needle, "◆");
    label_dial(area, 0, 0, INK_SKY | BOLD, "◉");
}

static int gauge_column(Area area, double share)
{
    return clamp_int((int)(share * area.width), 0, area.width - 1);
}

static void draw_gauge_scale(Area area, const TargetingState *state,
                             const TargetingSettings *settings)
{
    static const double leads[] = {1, 2, 3, 5, 7};
    int free_from = 0;
    for (int power = 10; power <= 10000; power *= 10) {
        for (int i = 0; i < COUNT_OF(leads); i++) {
            double share = gauge_share_of(state, leads[i] * power * km_per_unit(settings));
            Digits label = number_exact(leads[i] * power);
            int column = gauge_column(area, share);
            if (share < 0 || column < free_from || column + 1 + text_width(label.text) > area.width)
                continue;
            draw_glyph(area, column, 0, INK_DIM, U'└');
            free_from = draw_text(area, column + 1, 0, INK_DIM, label.text) + 1;
        }
    }
}

void draw_gauge(Area area, const Scene *scene)
{
    const TargetingState *state = targeting_state(scene->game);
    Area bar = area_take_top(&area, 1);
    draw_fill(bar, INK_DIM, U'░');
    if (state->stage == STAGE_RANGE) {
        double share = gauge_share(state->gauge);
        int column = gauge_column(bar, share);
        draw_fill(area_part(bar, 0, 0, column, 1), INK_YELLOW, U'█');
        draw_glyph(bar, column, 0, INK_YELLOW,
                   scene->lean ? U'█' : side_block_glyph(fmax(0.1, share * bar.width - column)));
    }
    if (state->shot.fired)
        draw_glyph(bar, gauge_column(bar, gauge_share_of(state, state->shot.course.km)), 0,
                   INK_RED | BOLD, U'✗');
    draw_gauge_scale(area, state, scene->design->settings);
}
