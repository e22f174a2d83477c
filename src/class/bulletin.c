#include "class/bulletin.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "recording/header.h"

enum { BULLETIN_VERSION = 1, LARGEST_COUNT = 100000000 };

const RoundSummary *bulletin_round(const Bulletin *bulletin, const char *id)
{
    for (int i = 0; i < bulletin->round_count; i++)
        if (strcmp(bulletin->rounds[i].id, id) == 0)
            return &bulletin->rounds[i];
    return NULL;
}

const StudentResult *summary_student(const RoundSummary *summary, uint64_t player_key)
{
    for (int i = 0; summary && i < summary->student_count; i++)
        if (summary->students[i].player_key == player_key)
            return &summary->students[i];
    return NULL;
}

static Digits figure(double value)
{
    return isfinite(value) ? number_exact(value) : (Digits){"-"};
}

static bool is_named_place(int place)
{
    return place > 0 && place <= NAMED_PLACES;
}

static void write_student(const StudentResult *student, bool hides_names, Buffer *text)
{
    buffer_printf(text, "student %016" PRIx64 " %d %d %s %s %s %d", student->player_key,
                  student->games, student->place, figure(student->best).text,
                  figure(student->median).text, figure(student->guess).text, student->guess_place);
    if (!hides_names && (is_named_place(student->place) || is_named_place(student->guess_place))) {
        buffer_add(text, " ");
        buffer_add_printable(text, student->player);
    }
    buffer_add(text, "\n");
}

static void write_round(const RoundSummary *round, bool hides_names, Buffer *text)
{
    buffer_printf(text, "round %d ", round->number);
    buffer_add_printable(text, round->id);
    buffer_add(text, "\ntitle ");
    buffer_add_printable(text, round->title.text);
    buffer_printf(text, "\nmeasure %s\nplayed %d %d %d %s\nguessed %d %s\nforecast %d %d %s\n",
                  measure_names[round->measure], round->players, round->games, round->unfinished,
                  figure(round->median).text, round->guesses, figure(round->guessed).text,
                  round->measured, round->stand_ins, figure(round->forecast).text);
    for (int i = 0; i < round->student_count; i++)
        write_student(&round->students[i], hides_names, text);
}

void bulletin_write(const Bulletin *bulletin, Buffer *text)
{
    const LessonState *state = &bulletin->state;
    buffer_printf(text, "ramplab bulletin %d\nclass %d\nrevealed %d\nended %d\n%s",
                  BULLETIN_VERSION, state->class_number, state->revealed, state->ended,
                  state->hides_names ? "hides_names\n" : "");
    for (int i = 0; i < bulletin->round_count; i++)
        write_round(&bulletin->rounds[i], state->hides_names, text);
    buffer_add(text, "end\n");
}

static bool take_figure(const char **text, double *value)
{
    *value = NAN;
    if (take_word(text, "-"))
        return true;
    char *end;
    *value = strtod(*text, &end);
    bool ok = end > *text && isfinite(*value) && (*end == ' ' || !*end);
    *text = end + (*end == ' ');
    return ok;
}

static bool take_int(const char **text, int *count)
{
    double value;
    bool ok = take_whole(text, LARGEST_COUNT, &value);
    *count = ok ? (int)value : 0;
    return ok;
}

static bool read_student(RoundSummary *round, const char *line)
{
    char *end;
    StudentResult student = {.player_key = strtoull(line, &end, 16)};
    line = end + (*end == ' ');
    if (!take_int(&line, &student.games) || !take_int(&line, &student.place) ||
        !take_figure(&line, &student.best) || !take_figure(&line, &student.median) ||
        !take_figure(&line, &student.guess) || !take_int(&line, &student.guess_place))
        return false;
    TEXT_SET(student.player, "%s", line);
    APPEND(round->students, round->student_count, round->student_capacity, student);
    return true;
}

static bool read_round_line(RoundSummary *round, const char *line)
{
    if (take_word(&line, "student"))
        return read_student(round, line);
    if (take_word(&line, "played"))
        return take_int(&line, &round->players) && take_int(&line, &round->games) &&
               take_int(&line, &round->unfinished) && take_figure(&line, &round->median);
    if (take_word(&line, "guessed"))
        return take_int(&line, &round->guesses) && take_figure(&line, &round->guessed);
    if (take_word(&line, "forecast"))
        return take_int(&line, &round->measured) && take_int(&line, &round->stand_ins) &&
               take_figure(&line, &round->forecast);
    if (take_word(&line, "title"))
        TEXT_SET(round->title.text, "%s", line);
    else if (take_word(&line, "measure") && name_index(line, measure_names) >= 0)
        round->measure = (RoundMeasure)name_index(line, measure_names);
    else
        return false;
    return true;
}

static bool read_line(Bulletin *bulletin, const char *line)
{
    LessonState *state = &bulletin->state;
    int number;
    if (take_count(&line, "round", LARGEST_COUNT, &number)) {
        RoundSummary round = {.number = number, .median = NAN, .guessed = NAN, .forecast = NAN};
        TEXT_SET(round.id, "%s", line);
        APPEND(bulletin->rounds, bulletin->round_count, bulletin->round_capacity, round);
        return true;
    }
    if (bulletin->round_count > 0)
        return read_round_line(&bulletin->rounds[bulletin->round_count - 1], line);
    if (take_word(&line, "hides_names")) {
        state->hides_names = true;
        return true;
    }
    return take_count(&line, "class", LARGEST_COUNT, &state->class_number) ||
           take_count(&line, "revealed", LARGEST_COUNT, &state->revealed) ||
           take_count(&line, "ended", LARGEST_COUNT, &state->ended);
}

static const char *read_lines(Bulletin *bulletin, LineReader *reader)
{
    const char *line = next_line(reader);
    int version;
    if (!line || !take_count(&line, "ramplab bulletin", LARGEST_COUNT, &version))
        return "it is not a bulletin";
    if (version > BULLETIN_VERSION)
        return "it is a bulletin from a newer ramplab; upgrade to read it";
    while ((line = next_line(reader)) && strcmp(line, "end") != 0)
        if (*line && !read_line(bulletin, line))
            return "this bulletin has a line that ramplab did not write";
    return line ? NULL : "this bulletin is not whole";
}

const char *bulletin_parse(Bulletin *bulletin, const char *text)
{
    *bulletin = (Bulletin){0};
    LineReader reader = {.rest = text};
    const char *why = read_lines(bulletin, &reader);
    buffer_free(&reader.line);
    if (why)
        bulletin_free(bulletin);
    return why;
}

void bulletin_free(Bulletin *bulletin)
{
    for (int i = 0; i < bulletin->round_count; i++)
        free(bulletin->rounds[i].students);
    free(bulletin->rounds);
    *bulletin = (Bulletin){0};
}
