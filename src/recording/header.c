#include "recording/header.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/encoding.h"
#include "base/text.h"

/* A line break in a name would break the file, and a control code the screen that shows it. */
static void copy_printable(char *out, size_t size, const char *text)
{
    Buffer safe = {0};
    buffer_add_printable(&safe, text);
    text_copy(out, size, buffer_text(&safe));
    out[strlen(out) - text_trailing_space(out, strlen(out))] = '\0';
    buffer_free(&safe);
}

RecordingHeader recording_header(const Timeline *timeline, const char *player, const char *design,
                                 const char *practice)
{
    const Game *game = timeline->game;
    const Design *first = timeline->designs[0].design;
    RecordingHeader header = {.fingerprint = design_fingerprint(first),
                              .seed = timeline->seed,
                              .edition = first->edition,
                              .frames = game->frame,
                              .seat_count = first->game.players};
    copy_printable(header.player, sizeof header.player, player);
    copy_printable(header.design, sizeof header.design, design);
    copy_printable(header.practice, sizeof header.practice, practice ? practice : "");
    TEXT_SET(header.date, "%s", clock_date().text);
    for (int seat = 0; seat < header.seat_count; seat++) {
        const Player *record = &game->players[seat];
        header.results[seat] = (SeatResult){record->score, record->frames, record->hits,
                                            record->misses, game->endings[seat]};
    }
    return header;
}

ResultLines recording_results(const RecordingHeader *header, const char *separator)
{
    ResultLines lines;
    TEXT_SET(lines.text, "frames %d", header->frames);
    for (int seat = 0; seat < header->seat_count; seat++) {
        const SeatResult *result = &header->results[seat];
        TEXT_ADD(lines.text, "%sresult score %s frames %d hits %d misses %d ending %s", separator,
                 number_exact(result->score).text, result->frames, result->hits, result->misses,
                 ending_names[result->ending]);
    }
    return lines;
}

bool recording_results_match(const RecordingHeader *a, const RecordingHeader *b)
{
    return strcmp(recording_results(a, " ").text, recording_results(b, " ").text) == 0;
}

double recording_best_score(const RecordingHeader *header)
{
    double best = 0;
    for (int seat = 0; seat < header->seat_count; seat++)
        best = fmax(best, header->results[seat].score);
    return best;
}

static void write_text(Buffer *text, const char *key, const char *value)
{
    buffer_printf(text, "%s%s%s\n", key, *value ? " " : "", value);
}

void recording_header_write(const RecordingHeader *header, Buffer *text)
{
    buffer_printf(text, RECORDING_FIRST_WORDS "%d\nrules %d\n", RECORDING_VERSION, header->edition);
    write_text(text, "player", header->player);
    write_text(text, "design", header->design);
    write_text(text, "date", header->date);
    if (*header->practice)
        write_text(text, "practice", header->practice);
    buffer_printf(text, "fingerprint %s\nseed %" PRIu32 "\n",
                  fingerprint_text(header->fingerprint, FINGERPRINT_DIGITS).text, header->seed);
    buffer_printf(text, "%s\n\n", recording_results(header, "\n").text);
}

const char *next_line(LineReader *reader)
{
    if (!*reader->rest)
        return NULL;
    size_t length = strcspn(reader->rest, "\r\n");
    reader->line.length = 0;
    buffer_add_bytes(&reader->line, reader->rest,
                     length - text_trailing_space(reader->rest, length));
    reader->rest += length;
    reader->rest += line_end_length(reader->rest);
    reader->place.line++;
    return reader->line.bytes;
}

bool take_word(const char **text, const char *word)
{
    size_t length = strlen(word);
    if (!*text || strncmp(*text, word, length) != 0 || ((*text)[length] && (*text)[length] != ' '))
        return false;
    *text += length + ((*text)[length] == ' ');
    return true;
}

bool take_whole(const char **text, double most, double *value)
{
    size_t digits = strspn(*text, "0123456789");
    *value = strtod(*text, NULL);
    *text += digits;
    return digits > 0 && *value <= most && take_word(text, "");
}

bool recording_version_read(LineReader *reader, Problems *problems)
{
    const char *line = next_line(reader);
    const char *number = line ? text_after(line, RECORDING_FIRST_WORDS) : NULL;
    double version = 0;
    if (!number || !take_whole(&number, INFINITY, &version) || version < 1)
        problems_error(problems, (Place){reader->place.source, 0},
                       "this is not a recording; give a .replay file that ramplab wrote");
    else if (version > RECORDING_VERSION)
        problems_error(problems, reader->place,
                       "this recording is from a newer ramplab: its format is %.0f, and this one "
                       "reads up to %d; upgrade to watch it",
                       version, RECORDING_VERSION);
    else
        return true;
    return false;
}

bool take_count(const char **text, const char *key, int most, int *count)
{
    double value;
    const char *rest = *text;
    if (!take_word(&rest, key) || !take_whole(&rest, most, &value))
        return false;
    *text = rest;
    *count = (int)value;
    return true;
}

static bool take_result(const char *text, SeatResult *result)
{
    char *after_score;
    if (!take_word(&text, "result") || !take_word(&text, "score"))
        return false;
    result->score = strtod(text, &after_score);
    text = after_score;
    if (!isfinite(result->score) || !take_word(&text, "") ||
        !take_count(&text, "frames", INT_MAX, &result->frames) ||
        !take_count(&text, "hits", INT_MAX, &result->hits) ||
        !take_count(&text, "misses", INT_MAX, &result->misses) || !take_word(&text, "ending"))
        return false;
    for (result->ending = ENDING_NONE; ending_names[result->ending]; result->ending++)
        if (strcmp(text, ending_names[result->ending]) == 0)
            return true;
    return false;
}

/* If the line has this key, takes its text and moves on to the next line. */
static bool take_text(LineReader *reader, const char **line, const char *key, char *out,
                      size_t size)
{
    if (!take_word(line, key))
        return false;
    copy_printable(out, size, *line);
    *line = next_line(reader);
    return true;
}

static bool take_number(LineReader *reader, const char **line, const char *key, double most,
                        double *value)
{
    if (!take_word(line, key) || !take_whole(line, most, value) || **line)
        return false;
    *line = next_line(reader);
    return true;
}

static bool take_names(RecordingHeader *header, LineReader *reader, const char **line)
{
    char fingerprint[FINGERPRINT_DIGITS + 1];
    if (!take_text(reader, line, "player", header->player, sizeof header->player) ||
        !take_text(reader, line, "design", header->design, sizeof header->design) ||
        !take_text(reader, line, "date", header->date, sizeof header->date))
        return false;
    take_text(reader, line, "practice", header->practice, sizeof header->practice);
    if (!take_text(reader, line, "fingerprint", fingerprint, sizeof fingerprint))
        return false;
    header->fingerprint = strtoull(fingerprint, NULL, 16);
    return true;
}

bool recording_header_read(RecordingHeader *header, LineReader *reader, Problems *problems)
{
    *header = (RecordingHeader){0};
    const char *line = next_line(reader);
    double edition = 0;
    double seed = 0;
    double frames = 0;
    bool ok = take_number(reader, &line, "rules", INFINITY, &edition) && edition >= 1 &&
              take_names(header, reader, &line) &&
              take_number(reader, &line, "seed", UINT32_MAX, &seed) &&
              take_number(reader, &line, "frames", INFINITY, &frames);
    for (; ok && line && *line && header->seat_count < MOST_PLAYERS; line = next_line(reader))
        ok = take_result(line, &header->results[header->seat_count++]);

    Place file = {reader->place.source, 0};
    if (edition > PLAY_EDITION) {
        problems_error(problems, file,
                       "this game was played in a newer ramplab, whose games are of edition %.0f; "
                       "this one knows up to %d, so upgrade to watch it",
                       edition, PLAY_EDITION);
    } else if (!ok || !line || *line) {
        problems_error(problems, reader->place, "this is not a line of a recording's header");
    } else if (frames > RECORDING_MOST_FRAMES) {
        problems_error(problems, file, "this game is too long; the limit is 1,000,000 frames");
    } else {
        header->edition = (int)edition;
        header->seed = (uint32_t)seed;
        header->frames = (int)frames;
        return true;
    }
    return false;
}
