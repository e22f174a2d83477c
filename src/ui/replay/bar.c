/* The review's timeline: the whole game from left to right, with its misses and level changes. */
#include "base/maths.h"
#include "canvas/draw.h"
#include "ui/game/view.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

enum { BAR_ROWS = 3 };

static Area layout(Pane *pane, Area *room)
{
    (void)pane;
    return area_inset(area_take_bottom(room, BAR_ROWS), 1, 0);
}

static int column_of(Area area, const Review *review, int frame)
{
    return round_int((double)frame / max_int(1, review->last_frame) * (area.width - 1));
}

/* Changes of level go above the bar and misses on it, since one often brings the other. */
static void draw_bar_and_marks(Area area, const Review *review)
{
    int cursor = column_of(area, review, review->play.frame);
    draw_fill(area_part(area, 0, 1, area.width, 1), INK_DIM, U'─');
    draw_fill(area_part(area, 0, 1, cursor, 1), INK_SKY, U'━');
    for (int i = 0; i < review->mark_count; i++) {
        const Mark *mark = &review->marks[i];
        int x = column_of(area, review, mark->frame);
        if (mark->kind == MARK_MISS)
            draw_glyph(area, x, 1, INK_RED | BOLD, U'✗');
        else if (mark->kind == MARK_LEVEL_UP)
            draw_glyph(area, x, 0, INK_GREEN, U'▲');
        else
            draw_glyph(area, x, 0, INK_YELLOW, U'▼');
    }
    place_cursor(area, cursor, 1);
    const Cell *under = area_cell(area, cursor, 1);
    draw_glyph(area, cursor, 1, INK_SKY | BOLD | REVERSE,
               under && under->glyph == U'✗' ? U'✗' : '|');
}

static Sentence clock_text(const Review *review, int frame)
{
    int tenths = (int)(frame * 10LL / play_design(&review->play)->game.fps);
    return sentence("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
}

static void draw(Pane *pane)
{
    const Review *review = pane_tab(pane)->review;
    Area area = pane->area;
    int frame = review->play.frame;
    draw_bar_and_marks(area, review);

    Area row = area_take_bottom(&area, 1);
    int x = draw_text(row, 0, 0, INK_SKY | BOLD | REVERSE, " Review ");
    x = draw_text(row, x + 1, 0, BOLD, clock_text(review, frame).text);
    x = draw_format(row, x, 0, INK_PLAIN, " of %s  ", clock_text(review, review->last_frame).text);
    int misses = review_misses_by(review, frame);
    Sentence place = misses == 0 ? sentence("no miss yet")
                                 : sentence("after miss %d of %d", misses,
                                            review_misses_by(review, review->last_frame));
    x = draw_text(row, x, 0, INK_PLAIN, in_words_of(play_design(&review->play), place.text).text);
    if (!review->playing)
        x = draw_format(row, x, 0, INK_YELLOW, "  frame %d", frame);

    Sentence keys =
        sentence("[{previous_frame}] [{next_frame}] step  [{slow_motion}] [{fast_motion}] ×%s",
                 number_exact(review->play.time_scale).text);
    Hints hints = ui_hints(pane->ui, keys.text);
    draw_hints(row, max_int(x + 2, row.width - hints_width(hints.text)), 0, hints.text);
}

static bool take_click(Pane *pane, const Event *event)
{
    Review *review = pane_tab(pane)->review;
    if (event->kind != EVENT_CLICK || !area_covers(pane->area, event->x, event->y))
        return false;
    int column = event->x - pane->area.left;
    int frame = round_int((double)column / (pane->area.width - 1) * review->last_frame);
    for (int i = review->mark_count - 1; i >= 0; i--)
        if (column_of(pane->area, review, review->marks[i].frame) == column)
            frame = review->marks[i].frame;
    review->playing = false;
    review_seek(review, frame, pane->ui->now);
    return true;
}

const PaneKind review_bar_pane = {
    .screens = SCREEN_PLAY,
    .applies = pane_on_review,
    .layout = layout,
    .draw = draw,
    .event = take_click,
};
