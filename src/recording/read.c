/* A recording may come from anyone, so nothing in it is trusted until it has been played. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"
#include "design/keys.h"
#include "design/read.h"
#include "recording/recording.h"

static const double farthest_point = 1e9;

typedef struct {
    LineReader lines;
    Recording *recording;
    Problems *problems;
    Buffer design_text; /* of the design in force */
    size_t design_bytes;
    int frame;
} Reader;

/* Takes a copy of the reader, so that the lines can be read again once they are known to be whole.
 */
static bool check_whole(LineReader lines, Problems *problems)
{
    Buffer text = {0};
    lines.line = (Buffer){0};
    const char *line = next_line(&lines);
    for (; line && !take_word(&line, "end"); line = next_line(&lines))
        buffer_printf(&text, "%s\n", line);
    Digits checksum = fingerprint_text(text_hash(buffer_text(&text)), FINGERPRINT_DIGITS);
    bool cut = !line || strlen(line) < FINGERPRINT_DIGITS;
    bool whole =
        !cut && strcmp(line, checksum.text) == 0 && !lines.rest[strspn(lines.rest, " \t\r\n")];
    if (!whole)
        problems_error(problems, (Place){lines.place.source, 0}, "%s; get a fresh copy of it",
                       cut ? "this recording is cut short, before the end of its last line"
                           : "this recording has been changed since it was made, so it would not "
                             "show the game that was played");
    buffer_free(&lines.line);
    buffer_free(&text);
    return whole;
}

/* NULL after an error. */
static Design *read_design(Reader *reader)
{
    reader->design_bytes += (size_t)reader->design_text.length;
    if (reader->design_text.length > DOCUMENT_MOST_MEGABYTES << 21 ||
        reader->design_bytes > RECORDING_MOST_DESIGN_MEGABYTES << 20 ||
        reader->recording->timeline.change_count >= RECORDING_MOST_CHANGES) {
        problems_error(reader->problems, reader->lines.place,
                       "there is too much design here; the limits are 2,000 changes, 2 MB a design "
                       "and 16 MB in all");
        return NULL;
    }
    Problems faults = {0};
    Design *design = read_game_text(buffer_text(&reader->design_text),
                                    reader->recording->header.edition, &faults);
    if (!design)
        problems_error(reader->problems, reader->lines.place,
                       "the recorded design cannot be played by this ramplab: %s",
                       faults.items[0].message);
    problems_free(&faults);
    return design;
}

static bool start_game(Reader *reader)
{
    const char *line;
    while ((line = next_line(&reader->lines)) && take_word(&line, "|"))
        buffer_printf(&reader->design_text, "%s\n", line);
    Design *design = read_design(reader);
    if (!design)
        return false;
    timeline_start(&reader->recording->timeline, design, buffer_text(&reader->design_text),
                   reader->recording->header.seed);
    design_free(design);
    return true;
}

static bool section_restarts(const Design *before, const Design *after, const char *name)
{
    Section old;
    Section new;
    design_find_section(before, name, &old);
    design_find_section(after, name, &new);
    for (const Option *option = old.options; option->name; option++)
        if (option->restarts && strcmp(option_value(option, old.values).text,
                                       option_value(option, new.values).text) != 0)
            return true;
    return false;
}

static bool splice_design_text(Buffer *design, const char *line)
{
    double start;
    double removed;
    if (!take_whole(&line, design->length, &start) ||
        !take_whole(&line, design->length - start, &removed) || *line++ != '|' ||
        !text_ends_with(line, "|"))
        return false;
    Buffer text = {0};
    buffer_add_bytes(&text, buffer_text(design), (size_t)start);
    for (; line[1]; line++) {
        bool escaped = *line == '\\' && line[2];
        line += escaped;
        buffer_add_bytes(&text, escaped && *line == 'n' ? "\n" : line, 1);
    }
    buffer_add(&text, buffer_text(design) + (size_t)(start + removed));
    buffer_free(design);
    *design = text;
    return true;
}

/* The header may have lost its line on this, and the inputs have the last word. */
static void make_practice(Reader *reader, const char *why)
{
    RecordingHeader *header = &reader->recording->header;
    if (!*header->practice)
        TEXT_SET(header->practice, "%s", why);
}

static bool read_change(Reader *reader, const char *line)
{
    Timeline *timeline = &reader->recording->timeline;
    const Design *first = timeline->designs[0].design;
    Design *design = splice_design_text(&reader->design_text, line) ? read_design(reader) : NULL;
    bool ok = design && !section_restarts(first, design, "game") &&
              !section_restarts(first, design, mode_section(first->mode));
    const RecordingHeader *header = &reader->recording->header;
    if (ok && !*header->practice && design_fingerprint(design) != header->fingerprint)
        make_practice(reader, VALUE_CHANGED);
    /* The game is brought up to the change, so that its design need not be read twice. */
    timeline_seek(timeline, reader->frame);
    if (ok)
        timeline_change_design(timeline, reader->frame, design, buffer_text(&reader->design_text),
                               design_from_text);
    design_free(design);
    return ok;
}

static bool read_action(const char *line, Action *action)
{
    for (Stroke stroke = STROKE_HOLD; stroke <= STROKE_RELEASE; stroke++)
        if (*line == *recorded_stroke_marks[stroke])
            action->stroke = stroke;
    line += action->stroke != STROKE_TAP;
    for (action->kind = ACT_LEFT; !take_word(&line, recorded_action_names[action->kind]);
         action->kind++)
        if (action->kind == ACT_POINT)
            return false;
    if (action->kind != ACT_POINT)
        return !*line;
    char *end;
    action->x = strtod(line, &end);
    action->y = strtod(end, &end);
    return !*end && fabs(action->x) <= farthest_point && fabs(action->y) <= farthest_point;
}

static bool read_input(Reader *reader, const char *line)
{
    Timeline *timeline = &reader->recording->timeline;
    char *end;
    double wait = strtod(line, &end);
    line = end;
    if (!(wait >= 0 && wait < reader->recording->header.frames - reader->frame + 1) ||
        !take_word(&line, ""))
        return false;
    reader->frame += (int)wait;

    double level;
    Action action = {.subframe = subframe_of(wait)};
    if (take_word(&line, "design"))
        return read_change(reader, line);
    if (take_word(&line, "jump")) {
        if (!take_whole(&line, MOST_LEVELS, &level) || *line)
            return false;
        make_practice(reader, LEVEL_JUMPED);
        timeline_jump(timeline, reader->frame, (int)level);
        return true;
    }
    if (!read_action(line, &action))
        return false;
    timeline_act(timeline, reader->frame, action);
    return true;
}

static bool read_inputs(Reader *reader)
{
    int errors_before = reader->problems->errors;
    for (const char *line; (line = next_line(&reader->lines)) && !take_word(&line, "end");) {
        if (read_input(reader, line))
            continue;
        if (reader->problems->errors == errors_before)
            problems_error(reader->problems, reader->lines.place,
                           "\"%s\" is not an input that this game could have had",
                           excerpt(line).text);
        return false;
    }
    return true;
}

static bool plays_true(Recording *recording, const char *source, Problems *problems)
{
    const RecordingHeader *recorded = &recording->header;
    timeline_seek(&recording->timeline, recorded->frames);
    const GameError *error = game_error(recording->timeline.game);
    if (error) {
        problems_error(problems, (Place){source, 0}, "its script fails: %s",
                       game_error_text(error).text);
        return false;
    }
    RecordingHeader played = recording_header(&recording->timeline, "", "", NULL);
    bool same_result = recording_results_match(recorded, &played);
    if (recorded->fingerprint != played.fingerprint)
        problems_error(
            problems, (Place){source, 0},
            "this game does not play back as it was recorded: its design has another fingerprint");
    else if (!same_result)
        problems_error(
            problems, (Place){source, 0},
            "this game does not play back as it was recorded: it comes to \"%s\", and not \"%s\"",
            recording_results(&played, " ").text, recording_results(recorded, " ").text);
    return same_result && recorded->fingerprint == played.fingerprint;
}

bool recording_parse(Recording *recording, const Buffer *bytes, const char *source,
                     Problems *problems)
{
    const char *after_mark = text_after(buffer_text(bytes), "\xef\xbb\xbf");
    LineReader lines = {after_mark ? after_mark : buffer_text(bytes), .place = {source, 0}};
    Reader reader = {lines, recording, .problems = problems};
    *recording = (Recording){0};
    bool ok = recording_version_read(&reader.lines, problems) && check_whole(lines, problems) &&
              recording_header_read(&recording->header, &reader.lines, problems) &&
              start_game(&reader) && read_inputs(&reader) &&
              plays_true(recording, source, problems);
    buffer_free(&reader.lines.line);
    buffer_free(&reader.design_text);
    if (!ok)
        recording_free(recording);
    return ok;
}

bool recording_read(Recording *recording, const char *path, Problems *problems)
{
    Buffer bytes = {0};
    *recording = (Recording){0};
    bool ok = file_read(path, RECORDING_MOST_MEGABYTES, &bytes, problems) &&
              recording_parse(recording, &bytes, path, problems);
    buffer_free(&bytes);
    return ok;
}
