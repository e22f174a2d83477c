#include <errno.h>

#include "base/maths.h"
#include "canvas/draw.h"
#include "ui/class/lesson.h"
#include "ui/keys/hints.h"
#include "ui/room/room.h"
#include "ui/tabs/app.h"

static const KeyGroup room_keys = {"room", "In a host's room", .parent = &app_keys,
                                   .comes_first = true};

static bool applies(const Pane *pane)
{
    const RoomPane *state = pane->state;
    return state->served && pane_tab(pane)->plans_round;
}

/* While a design is tuned or forecast, the keys and the room are those panes'. */
static bool shows_card(const Pane *pane)
{
    for (const Pane *other = pane->ui->panes; other < pane; other++)
        if (other->kind->close && pane_is_shown(other))
            return false;
    const Lesson *lesson = pane_app(pane)->lesson;
    return applies(pane) && (lesson->shown < 0 ||
                             (((RoomPane *)pane->state)->is_open && lesson->view == VIEW_ROUND));
}

static void look(RoomPane *state, const char *board)
{
    Room room = {0};
    state->served = room_is_served(board) && !room_read(&room, board);
    /* The cursor stays on its name, so that a key cannot act on someone else. */
    const Member *chosen =
        state->chosen ? room_find(&room, state->room.members[state->chosen - 1].name) : NULL;
    state->chosen = chosen ? (int)(chosen - room.members) + 1 : 0;
    room_free(&state->room);
    state->room = room;
}

/* The card is up at the start and before the first round. Otherwise one line stands for it. */
static double update(Pane *pane)
{
    RoomPane *state = pane->state;
    const Lesson *lesson = pane_app(pane)->lesson;
    if (!lesson)
        return INFINITY;
    state->is_open = state->next_look == 0 || (state->is_open && state->round == lesson->shown &&
                                               lesson->view == VIEW_ROUND);
    state->round = lesson->shown;
    if (pane->ui->now >= state->next_look) {
        bool was_served = state->served;
        state->next_look = pane->ui->now + BOARD_POLL_SECONDS / 2;
        look(state, lesson->board.folder);
        pane->ui->needs_drawing |= was_served || state->served;
        if (was_served && !state->served)
            tab_say(pane_tab(pane), INK_RED,
                    "The host has stopped, so students cannot play until it is started again");
    }
    return state->next_look;
}

static Area layout(Pane *pane, Area *room)
{
    return shows_card(pane) ? area_part(*room, 0, 0, room->width, room->height - NEXT_STEP_ROWS)
                            : area_take_top(room, 1);
}

static void draw(Pane *pane)
{
    const RoomPane *state = pane->state;
    Area row = pane->area;
    if (shows_card(pane)) {
        room_draw_card(state, pane->area, pane_app(pane)->lesson->hides_names);
        return;
    }
    Hints hint = ui_hints(pane->ui, "[{room}] room");
    draw_hints(area_take_right(&row, hints_width(hint.text) + 1), 0, 0, hint.text);
    room_draw_line(&state->room, row);
}

static bool can_toggle(const Pane *pane)
{
    return applies(pane) && pane_app(pane)->lesson->shown >= 0;
}

static bool can_close(const Pane *pane)
{
    return can_toggle(pane) && shows_card(pane);
}

static void toggle_card(Pane *pane)
{
    RoomPane *state = pane->state;
    bool shown = shows_card(pane);
    ui_close_all_panes(pane->ui);
    state->is_open = !shown;
    pane_app(pane)->lesson->view = VIEW_ROUND;
    state->chosen = 0;
}

static void step_member(Pane *pane, int direction)
{
    RoomPane *state = pane->state;
    state->chosen = clamp_int(state->chosen + direction, 0, state->room.member_count);
}

static void ask(Pane *pane, RequestKind kind, const char *name)
{
    if (!room_ask(pane_app(pane)->lesson->board.folder, kind, name))
        tab_say(pane_tab(pane), INK_RED, "Cannot reach the host: %s", strerror(errno));
}

static void ask_of_member(Pane *pane, int kind)
{
    const RoomPane *state = pane->state;
    if (!state->chosen)
        tab_say(pane_tab(pane), INK_YELLOW, "%s",
                UI_TEXT(pane->ui, "Choose a student first, with {next_member}"));
    else if (pane_was_confirmed(pane))
        ask(pane, (RequestKind)kind, state->room.members[state->chosen - 1].name);
    else
        tab_say(pane_tab(pane), INK_YELLOW, "%s",
                UI_TEXT(pane->ui, kind == ASK_REMOVE
                                      ? "{remove_member} again removes this student, and bars the "
                                        "name until it is freed"
                                      : "{free_name} again frees this name, for whoever next gives "
                                        "it with the class's code"));
}

static void toggle_lock(Pane *pane)
{
    ask(pane, ((RoomPane *)pane->state)->room.locked ? ASK_UNLOCK : ASK_LOCK, "");
}

static void change_code(Pane *pane)
{
    if (pane_was_confirmed(pane))
        ask(pane, ASK_NEW_CODE, "");
    else
        tab_say(pane_tab(pane), INK_YELLOW, "%s",
                UI_TEXT(pane->ui,
                        "{new_code} again changes the code. Those who have joined keep their own"));
}

static void destroy(Pane *pane)
{
    room_free(&((RoomPane *)pane->state)->room);
}

static const Binding keys[] = {
    {&room_keys, "previous_member", "↑", step_member, -1, .help = "choose a student",
     .hint = "pick", .when = shows_card},
    {&room_keys, "next_member", "↓", step_member, .argument = 1, .when = shows_card},
    {&room_keys, "remove_member", "d Del", ask_of_member, ASK_REMOVE, .help = "remove them",
     .hint = "remove", .when = shows_card},
    {&room_keys, "free_name", "f", ask_of_member, ASK_FREE, .help = "free their name",
     .hint = "free", .when = shows_card},
    {&room_keys, "lock", "l", .run = toggle_lock, .help = "lock or unlock the room", .hint = "lock",
     .when = shows_card},
    {&room_keys, "new_code", "k", .run = change_code, .help = "change the code", .hint = "new code",
     .when = shows_card},
    {&room_keys, "room", "j", .run = toggle_card, .help = "show or hide how to join",
     .hint = "hide", .when = can_toggle},
    {&room_keys, "close_room", "Esc", .run = toggle_card, .help = "hide it", .when = can_close,
     .not_on_card = true},
    {0},
};

static const char *const glossary[] = {
    "A student joins with the class's [code], and is then given their own.",
    "In a [locked] room, only those who have joined before can come in.",
    "Free the name of a student who has lost their own code.",
    NULL,
};

const PaneKind room_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(RoomPane),
    .applies = applies,
    .has_focus = shows_card,
    .keys = keys,
    .group = &room_keys,
    .glossary = glossary,
    .layout = layout,
    .draw = draw,
    .update = update,
    .destroy = destroy,
};
