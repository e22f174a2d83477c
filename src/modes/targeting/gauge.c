/* The range gauge, and distances in the player's units. */
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "modes/targeting/targeting.h"

static const double km_per_mile = 1.609344;

static double km_per_unit(const TargetingSettings *settings)
{
    return settings->units == UNITS_MILES ? km_per_mile : 1;
}

Sentence distance_text(const TargetingSettings *settings, double km)
{
    return sentence("%.0f %s", km / km_per_unit(settings),
                    settings->units == UNITS_MILES ? "miles" : "km");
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
