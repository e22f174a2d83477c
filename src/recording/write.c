#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "recording/recording.h"

const char *const recorded_action_names[] = {"", "L", "R", "U", "D", "F", "stop", "point"};
const char *const recorded_stroke_marks[] = {"", "+", "-"};

static void write_design(const char *design, Buffer *text)
{
    while (*design) {
        int length = (int)strcspn(design, "\n");
        buffer_printf(text, "|%s%.*s\n", length ? " " : "", length, design);
        design += length + (design[length] == '\n');
    }
    buffer_add(text, "\n");
}

/* Only the bytes that differ are kept, since a key held in the tuning pane makes many changes. */
static void write_change(const char *before, const char *after, Buffer *text)
{
    Splice change = splice_between(before, after);
    buffer_printf(text, " design %zu %zu |", change.start, change.removed);
    for (const char *at = change.added; *at; at++) {
        if (*at == '\n' || *at == '\\')
            buffer_add(text, *at == '\n' ? "\\n" : "\\\\");
        else
            buffer_add_bytes(text, at, 1);
    }
    buffer_add(text, "|");
    free(change.added);
}

static void write_action(Action action, Buffer *text)
{
    if (action.subframe > 0)
        buffer_printf(text, ".%02d", round_int(action.subframe * SUBFRAMES));
    buffer_printf(text, " %s%s", recorded_stroke_marks[action.stroke],
                  recorded_action_names[action.kind]);
    if (action.kind == ACT_POINT)
        buffer_printf(text, " %s %s", number_short(action.x, 4).text,
                      number_short(action.y, 4).text);
}

/* Returns the limit that the game has passed, or NULL. */
static const char *write_inputs(const Timeline *timeline, Buffer *text)
{
    char *design = timeline_design_text(timeline, 0);
    size_t design_bytes = strlen(design);
    int number = 0;
    int changes = 0;
    int frame = 0;
    for (int i = 0; i < timeline->applied; i++) {
        const Input *input = &timeline->inputs[i];
        buffer_printf(text, "%d", input->frame - frame);
        frame = input->frame;
        if (input->kind == INPUT_ACTION) {
            write_action(input->action, text);
        } else if (input->kind == INPUT_JUMP) {
            buffer_printf(text, " jump %d", input->number);
        } else {
            char *changed = input->number == number + 1
                                ? splice_apply(timeline->changes[number], design)
                                : timeline_design_text(timeline, input->number);
            write_change(design, changed, text);
            free(design);
            design = changed;
            number = input->number;
            design_bytes += strlen(design);
            changes++;
        }
        buffer_add(text, "\n");
    }
    free(design);
    if (changes > RECORDING_MOST_CHANGES || design_bytes > RECORDING_MOST_DESIGN_MEGABYTES << 20)
        return "2,000 changes of design, and 16 MB of designs";
    return timeline->game->frame > RECORDING_MOST_FRAMES ? "1,000,000 frames" : NULL;
}

bool recording_write(const RecordingHeader *header, const Timeline *timeline, const char *path,
                     Buffer *bytes, Problems *problems)
{
    recording_header_write(header, bytes);
    write_design(timeline->designs[0].text, bytes);
    const char *limit = write_inputs(timeline, bytes);
    buffer_printf(bytes, "end %s\n",
                  fingerprint_text(text_hash(bytes->bytes), FINGERPRINT_DIGITS).text);
    /* Room is left for a mail program to put a CR on every line. */
    if (bytes->length > (RECORDING_MOST_MEGABYTES << 20) / 4 * 3)
        limit = "3 MB";
    if (limit)
        problems_error(problems, (Place){path, 0},
                       "this game is too long for a recording; the limit is %s", limit);
    return !limit;
}
