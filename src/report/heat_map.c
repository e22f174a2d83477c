#include "report/charts.h"

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "report/svg.h"

enum { PANEL_GAP = 20, KEY_LEFT = 1150, KEY_STEPS = 20, MAP_RIGHT = KEY_LEFT - 30 };

/* From pale to dark, so that it also reads in grey. */
static Digits shade(double share)
{
    Digits colour;
    TEXT_SET(colour.text, "#%02x%02x%02x", round_int(lerp(255, 16, share)),
             round_int(lerp(246, 62, share)), round_int(lerp(208, 130, share)));
    return colour;
}

static double largest_cell(const HeatMap *map)
{
    double largest = 1e-9;
    for (int i = 0; i < map->panel_count * map->x.count * map->y.count; i++)
        largest = fmax(largest, isnan(map->cells[i]) ? map->cap : map->cells[i]);
    return largest;
}

static void write_cell(const HeatMap *map, Buffer *out, double value, double largest,
                       const double box[4])
{
    double share = isnan(value) ? 1 : value / largest;
    svg_rect(out, box[0], box[1], box[2] + 0.5, box[3] + 0.5, shade(share).text);
    Digits figure = number_or_more(value, value < 10, map->cap);
    if (box[2] >= 8 * text_width(figure.text) && box[3] >= 18)
        svg_text(out, box[0] + box[2] / 2, box[1] + box[3] / 2 + 6,
                 (Lettering){18, "middle", share > 0.55 ? "#ffffff" : NULL, (int)box[2]},
                 figure.text);
}

static void write_panel(const HeatMap *map, Buffer *out, int panel, double largest)
{
    double pitch = (double)(MAP_RIGHT - PLOT_LEFT + PANEL_GAP) / map->panel_count;
    double left = PLOT_LEFT + panel * pitch;
    double width = fmax(1, pitch - PANEL_GAP) / map->x.count;
    double height = (double)(PLOT_BOTTOM - PLOT_TOP) / map->y.count;
    svg_text(out, left, PLOT_TOP - 8, (Lettering){20, "start", NULL, (int)pitch},
             map->panel_names[panel].text);
    for (int x = 0; x < map->x.count; x++) {
        for (int y = 0; y < map->y.count; y++) {
            const double box[4] = {left + x * width, PLOT_BOTTOM - (y + 1) * height, width, height};
            write_cell(map, out, map->cells[(panel * map->x.count + x) * map->y.count + y], largest,
                       box);
        }
        if (x % (int)ceil(48 / width) == 0)
            svg_text(out, left + (x + 0.5) * width, PLOT_BOTTOM + 28,
                     (Lettering){18, "middle", NULL, (int)fmax(48, width)}, map->x.names[x]);
    }
    for (int y = 0; panel == 0 && y < map->y.count; y += (int)ceil(24 / height))
        svg_text(out, PLOT_LEFT - 10, PLOT_BOTTOM - (y + 0.5) * height + 6,
                 (Lettering){18, "end", NULL, 76}, map->y.names[y]);
}

static void write_key(const HeatMap *map, Buffer *out, double largest)
{
    double height = (double)(PLOT_BOTTOM - PLOT_TOP) / KEY_STEPS;
    for (int i = 0; i < KEY_STEPS; i++)
        svg_rect(out, KEY_LEFT, PLOT_BOTTOM - (i + 1) * height, 28, height + 0.5,
                 shade((i + 0.5) / KEY_STEPS).text);
    Lettering lettering = {18, "start", NULL, SLIDE_WIDTH - KEY_LEFT - 40};
    svg_text(out, KEY_LEFT + 36, PLOT_TOP + 14, lettering, number_short(largest, 0).text);
    svg_text(out, KEY_LEFT + 36, PLOT_BOTTOM, lettering, "0");
    svg_text(out, KEY_LEFT, PLOT_TOP - 8, lettering, map->unit);
}

void heat_map_write_svg(const HeatMap *map, Buffer *out)
{
    double largest = largest_cell(map);
    svg_open(out, map->title, map->x.label, map->y.label);
    for (int panel = 0; panel < map->panel_count; panel++)
        write_panel(map, out, panel, largest);
    write_key(map, out, largest);
    svg_close(out);
}
