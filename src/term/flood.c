#include "term/input.h"

#include "base/memory.h"

enum { FLOOD_KEYS = 12, PROSE_KEYS = 6 };

static const double flood_seconds = 0.15;

static bool is_keystroke(const Event *event)
{
    return event->kind == EVENT_KEY && (event->motion == KEY_TYPED || event->motion == KEY_PRESSED);
}

/* Dropping one of these would leave a key held for good. */
static bool lets_go(const Event *event)
{
    return event->motion == KEY_RELEASED || event->kind == EVENT_FOCUS_LOST;
}

/* Words with a space between them, which no play keys make. */
static bool looks_like_prose(const EventQueue *queue)
{
    bool seen[128] = {false};
    int distinct = 0;
    for (int i = 0; i < queue->count; i++) {
        uint32_t key = is_keystroke(&queue->events[i]) ? queue->events[i].key : 0;
        if (key >= ' ' && key < COUNT_OF(seen) && !seen[key]) {
            seen[key] = true;
            distinct++;
        }
    }
    return seen[' '] && distinct >= PROSE_KEYS;
}

void flood_mark(double *until, EventQueue *queue, double now)
{
    int keys = 0;
    Event *last = NULL;
    bool pasted = false;
    bool ends_paste = false;
    for (Event *event = queue->events; event < queue->events + queue->count; event++) {
        if (is_keystroke(event)) {
            keys++;
            last = event;
        }
        pasted |= event->pasted;
        ends_paste |= event->kind == EVENT_AWAY;
    }
    bool flooded =
        keys >= FLOOD_KEYS || ends_paste || looks_like_prose(queue) || (keys > 1 && now < *until);
    if (flooded)
        *until = now + flood_seconds;
    for (int i = 0; flooded && i < queue->count; i++)
        queue->events[i].pasted = !lets_go(&queue->events[i]);
    /* Someone who typed at a frozen screen, and ended on Ctrl-C or Enter, meant that key. */
    if (last && !pasted && !ends_paste && (last->key == KEY_CONTROL_C || last->key == KEY_RETURN))
        last->pasted = false;
    if (flooded || pasted)
        queue_add(queue, (Event){.kind = EVENT_AWAY});
}
