#include "ui/room/room.h"

#include "base/maths.h"
#include "canvas/draw.h"
#include "ui/class/ranking_view.h"

enum { LEAST_WORD_COLUMNS = 38, NAME_COLUMNS = 19 };

static int count_here(const Room *room)
{
    int count = 0;
    for (int i = 0; i < room->member_count; i++)
        count += room->members[i].where == BY_SSH || room->members[i].where == BY_WEB;
    return count;
}

static void draw_way_in(Area *area, const char *label, const char *way)
{
    if (!*way)
        return;
    Area rows = area_take_top(area, wrapped_height(way, area->width - 5));
    draw_text(area_take_left(&rows, 5), 0, 0, INK_PLAIN, label);
    draw_wrapped(rows, 0, INK_SKY | BOLD, way);
}

static void draw_members(const RoomPane *state, Area box, bool hides_names)
{
    static const char *const marks[] = {
        [AWAY] = "·", [BY_SSH] = "●", [BY_WEB] = "●", [REMOVED] = "×"};
    static const Style styles[] = {[AWAY] = INK_DIM,
                                   [BY_SSH] = INK_GREEN | BOLD,
                                   [BY_WEB] = INK_GREEN | BOLD,
                                   [REMOVED] = INK_RED};
    const Room *room = &state->room;
    Sentence title =
        sentence("%d here%s", count_here(room), room->locked ? ", and the room is locked" : "");
    Area area = area_inset(draw_box(box, room->locked ? INK_YELLOW : INK_DIM, title.text), 1, 0);
    if (area.height < 1)
        return;
    if (room->member_count == 0)
        draw_centred(area, area.height / 2, INK_DIM, "Nobody yet");
    /* The rows follow the cursor, or else the latest to arrive. */
    int columns = max_int(1, (area.width + 1) / (NAME_COLUMNS - 1));
    int width = (area.width + 1) / columns;
    int followed = (state->chosen ? state->chosen : room->member_count) - 1;
    int first = max_int(0, followed / columns + 1 - area.height) * columns;
    for (int i = first; i < room->member_count; i++) {
        const Member *member = &room->members[i];
        Area cell = area_part(area, i % columns * width, (i - first) / columns, width - 1, 1);
        bool chosen = i + 1 == state->chosen;
        draw_format(cell, 0, 0, styles[member->where] | (chosen ? REVERSE : 0), "%s %s",
                    marks[member->where], shown_name(member->name, hides_names));
        if (chosen)
            place_cursor(cell, 0, 0);
    }
}

void room_draw_card(const RoomPane *state, Area area, bool hides_names)
{
    static const char advice[] = "Only this computer can join. To open it to the room, quit and "
                                 "run: ramplab host --listen 0.0.0.0";
    const Room *room = &state->room;
    draw_clear(area);
    /* What follows "#" is not sent, so no proxy logs the code. */
    if (*room->web)
        draw_qr(&area, area.width - LEAST_WORD_COLUMNS,
                sentence("%s#%s", room->web, room->code).text);
    area = area_inset(area, 1, 0);
    area_take_top(&area, 1);
    draw_way_in(&area, "Open", room->web);
    draw_way_in(&area, *room->web ? "or" : "Run", room->ssh);
    area_take_top(&area, 1);
    Area code = area_take_top(&area, 2);
    draw_text(area_take_left(&code, 5), 0, 0, INK_PLAIN, "Code");
    draw_format(code, 0, 0, INK_YELLOW | BOLD | REVERSE, " %s ", room->code);
    if (room->loopback)
        draw_wrapped(area_take_top(&area, wrapped_height(advice, area.width)), 0, INK_YELLOW,
                     advice);
    draw_members(state, area, hides_names);
}

void room_draw_line(const Room *room, Area row)
{
    int x = draw_text(row, 1, 0, INK_DIM, room->locked ? "Locked " : "Join ");
    x = draw_text(row, x, 0, INK_PLAIN, *room->web ? room->web : room->ssh);
    x = draw_text(row, x, 0, INK_DIM, "  code ");
    draw_text(row, x, 0, BOLD, room->code);
}
