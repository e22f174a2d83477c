#include "ui/core/pane.h"

/* A keyboard repeats faster than this, and a finger does not. */
static const double repeat_seconds = 0.12;

static void follow_typing(HeldKeys *held, const Event *event, double now)
{
    bool is_quick = now - held->typed_at < repeat_seconds;
    bool is_same = event->key == held->typed.key;
    held->cut_short = held->repeating && is_quick && !is_same ? held->typed : (Event){0};
    held->repeating = is_quick && is_same && !event->pasted;
    held->typed = *event;
    held->typed_at = now;
}

static void follow_motion(HeldKeys *held, const Event *event)
{
    int kept = 0;
    for (const Event *press = held->presses; press < held->presses + held->count; press++)
        if (press->key != event->key || press->base_key != event->base_key)
            held->presses[kept++] = *press;
    if (event->motion != KEY_RELEASED && kept < MOST_KEYS_DOWN) {
        held->presses[kept] = *event;
        held->presses[kept++].motion = KEY_REPEATED;
    }
    held->count = kept;
}

void held_keys_follow(HeldKeys *held, const Event *event, double now)
{
    if (event->kind == EVENT_FOCUS_LOST)
        *held = (HeldKeys){0};
    else if (event->kind == EVENT_CLICK || event->kind == EVENT_AWAY)
        held->cut_short = (Event){0};
    else if (event->kind == EVENT_KEY && event->motion == KEY_TYPED)
        follow_typing(held, event, now);
    else if (event->kind == EVENT_KEY)
        follow_motion(held, event);
}
