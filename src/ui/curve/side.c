/* The figures beside the Curve tab's charts. */
#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "curve/fit.h"
#include "ui/curve/curve.h"
#include "ui/keys/hints.h"

enum { READ_OUT_ROWS = 6, FIT_ROWS = 5, VALUE_COLUMN = 10 };

static void draw_figure(Area area, int y, const char *label, const char *value, const char *unit)
{
    draw_text(area, 0, y, INK_PLAIN, label);
    draw_text(area, draw_text(area, VALUE_COLUMN, y, BOLD, value) + 1, y, INK_DIM, unit);
}

static void draw_read_out(Area box, const Tab *tab)
{
    const Progression *progression = tab->draft.now.progression;
    Band phase = progression->phases[progression_phase(progression, tab->cursor)];
    double minutes = progression->minutes[tab->cursor];
    char text[64];
    TEXT_SET(text, "Level %d", tab->cursor);
    Area area = area_inset(draw_box(box, INK_PURPLE, text), 1, 0);
    draw_text(area, 0, 0, INK_PLAIN, "Phase");
    draw_text(area, VALUE_COLUMN, 0, phase.ink | BOLD, phase.label);
    if (!isnan(progression->spikes[tab->cursor])) {
        TEXT_SET(text, "spike ×%s", number_exact(progression->spikes[tab->cursor]).text);
        draw_right(area_part(box, 0, 0, box.width - 2, 1), 0, INK_RED | BOLD, text);
    }
    draw_figure(area, 1, "Takes", number_short(minutes, 2).text, "min");
    draw_figure(area, 2, "Total", number_short(progression->total_minutes[tab->cursor], 2).text,
                "min");
    draw_figure(
        area, 3, "Earns",
        number_short(progression->xp[tab->cursor], progression->settings.round_to > 0 ? 2 : 0).text,
        "XP");
}

static void draw_key(const Ui *ui, Area area, int y, const char *hint)
{
    Hints keys = ui_hints(ui, hint);
    draw_hints(area, area.width - hints_width(keys.text), y, keys.text);
}

/* A coefficient can be of any size. */
static Digits show_value(double value)
{
    double size = fabs(value);
    if (size >= 0.001 && size < 1e9)
        return number_short(value, size < 10 ? 4 : 2);
    return number_exact(number_rounded(value, 4));
}

static void draw_fit(const Ui *ui, Area box, const Progression *progression)
{
    static const char *const bends[] = {"[{limit_down} {limit_up}]",
                                        "[{steepness_down} {steepness_up}]",
                                        "[{midpoint_down} {midpoint_up}]"};
    const Fit *fit = &progression->fit;
    const Curve *curve = &fit->curve;
    bool automatic = progression->settings.family == FAMILY_auto;
    const char *title = progression->by_hand ? "Curve: set by hand"
                        : automatic          ? "Curve: fitted, auto"
                                             : "Curve: fitted";
    Area area = area_inset(draw_box(box, INK_DIM, title), 1, 0);
    draw_figure(area, 0, "family", curve->family->name, "");
    draw_key(ui, area, 0, "[{next_family}]");
    int y = 1;
    for (int i = 0; i < curve->value_count; i++, y++) {
        bool runaway = i == 0 && fit->status == FIT_NO_PLATEAU;
        draw_figure(area, y, curve->family->value_names[i],
                    runaway ? "no plateau" : show_value(curve->values[i]).text, "");
        if (curve->family == &sigmoid_family && i < COUNT_OF(bends))
            draw_key(ui, area, y, bends[i]);
    }
    draw_figure(area, y, "relative", progression->settings.relative || automatic ? "on" : "off",
                "");
    draw_key(ui, area, y++, "[{relative}]");
    draw_figure(area, y, "worst", fit_worst_in_words(fit, "×").text, "");
    if (progression->by_hand)
        draw_key(ui, area_inset(box, 2, 0), box.height - 1, " [{refit}] fit ");
}

static void draw_anchors(Area box, const Tab *tab)
{
    const Progression *progression = tab->draft.now.progression;
    Area area = area_inset(draw_box(box, INK_DIM, "Anchors"), 1, 0);
    if (area.height > 1)
        draw_text(area_take_top(&area, 1), 0, 0, INK_DIM, "level  minutes    off by");
    const Point *anchors = progression->points;
    int count = progression->point_count, before_cursor = 0;
    while (before_cursor < count && anchors[before_cursor].x < tab->cursor)
        before_cursor++;
    int first = clamp_int(before_cursor - area.height / 2, 0, count - area.height);
    for (int y = 0; y < area.height && first + y < count; y++) {
        int level = (int)anchors[first + y].x;
        double minutes = anchors[first + y].y;
        bool far_off = progression->is_doubtful && progression->fit.is_far_off &&
                       progression->fit.worst.point.x == level;
        double residual = minutes - curve_at(&progression->fit.curve, level);
        draw_format(area, 0, y,
                    (level == tab->cursor ? REVERSE : 0) | (far_off ? INK_YELLOW : INK_PLAIN),
                    "%5d %8s %+9.*f", level, number_short(minutes, 2).text,
                    fabs(residual) < 1e5 ? 2 : 0, fabs(residual) < 0.005 ? 0 : residual);
    }
}

void curve_draw_side(const Ui *ui, Area side, const Tab *tab)
{
    const Progression *progression = tab->draft.now.progression;
    draw_read_out(area_take_top(&side, READ_OUT_ROWS), tab);
    draw_fit(ui, area_take_top(&side, FIT_ROWS + progression->fit.curve.value_count), progression);
    draw_anchors(side, tab);
}
