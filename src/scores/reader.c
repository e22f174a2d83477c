#include "scores/file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/csv.h"
#include "base/encoding.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"

/* Far more than the longest line that is written. */
enum { LONGEST_LINE = 1 << 16 };

/* In the order of score_header. */
enum {
    FORMAT_VERSION,
    PLAYER,
    DESIGN,
    SCORE,
    SECONDS,
    LEVEL,
    SEED,
    DATE,
    ENDING,
    HITS,
    MISSES,
    DESIGN_LINE,
    FINGERPRINT
};

static const char *const column_names[SCORE_COLUMNS + 1] = {
    "version", "player", "design", "score",  "seconds", "level",      "seed",
    "date",    "ending", "hits",   "misses", "recipe",  "fingerprint"};

typedef struct {
    CsvRecord record;
    char separator;
} Row;

/* Names and numbers may hold commas in a file of semicolons, so the first separator decides. */
static Row split_at_first_separator(const char *line)
{
    const char *at = line;
    for (bool quoted = false; *at && (quoted || !strchr(",;\t", *at)); at++)
        quoted ^= *at == '"';
    char separator = (char)(*at ? *at : ',');
    return (Row){csv_read(&line, separator), separator};
}

static int count_filled(const CsvRecord *record)
{
    int count = 0;
    for (int i = 0; i < record->count; i++)
        count += *record->fields[i] != '\0';
    return count;
}

/* A spreadsheet that expects semicolons takes a whole line for one cell, and saves it in quotes. */
static Row split(const char *line)
{
    Row row = split_at_first_separator(line);
    if (*line != '"' || row.record.unclosed || count_filled(&row.record) != 1)
        return row;
    Row inner = split_at_first_separator(row.record.fields[0]);
    csv_record_free(&row.record);
    return inner;
}

static bool parse_amount(const char *text, char separator, double most, double *value)
{
    NumberStatus status = number_parse(text, value);
    bool clear = status == NUMBER_OK || (status == NUMBER_AMBIGUOUS && separator == ';');
    return clear && *value >= 0 && *value <= most;
}

/* A spreadsheet rounds a fingerprint that looks like a number, but the design line gives it back.
 */
static bool parse_fingerprint(const char *text, const char *design_line, uint64_t *fingerprint)
{
    double cell;
    double whole;
    *fingerprint = text_hash(design_line);
    if (number_parse(text, &cell) != NUMBER_INVALID &&
        number_parse(fingerprint_text(*fingerprint, FINGERPRINT_DIGITS).text, &whole) ==
            NUMBER_OK &&
        fabs(cell - whole) <= whole / 100)
        return true;
    *fingerprint = strtoull(text, NULL, 16);
    return strlen(text) == FINGERPRINT_DIGITS &&
           strspn(text, "0123456789abcdefABCDEF") == FINGERPRINT_DIGITS;
}

/* Returns the first column that is wrong, or -1. */
static int parse_cells(Score *score, const char *const *cells, char separator)
{
    static const double most[SCORE_COLUMNS] = {
        [FORMAT_VERSION] = 1, [SCORE] = 1e30,     [SECONDS] = 1e10,
        [SEED] = UINT32_MAX,  [HITS] = INT32_MAX, [MISSES] = INT32_MAX};
    double amounts[SCORE_COLUMNS] = {0};
    for (int i = 0; i < SCORE_COLUMNS; i++)
        if (most[i] > 0 && !parse_amount(cells[i], separator, most[i], &amounts[i]))
            return i;
    int ending = name_index(cells[ENDING], ending_names);
    uint64_t fingerprint;
    if (amounts[FORMAT_VERSION] != 1)
        return FORMAT_VERSION;
    if (!*cells[PLAYER])
        return PLAYER;
    if (ending < 0)
        return ENDING;
    if (!parse_fingerprint(cells[FINGERPRINT], cells[DESIGN_LINE], &fingerprint))
        return FINGERPRINT;

    bool has_design_line = text_hash(cells[DESIGN_LINE]) == fingerprint;
    *score = (Score){.score = amounts[SCORE],
                     .seconds = amounts[SECONDS],
                     .seed = (uint32_t)amounts[SEED],
                     .ending = (Ending)ending,
                     .hits = (int)amounts[HITS],
                     .misses = (int)amounts[MISSES],
                     .design_line = memory_string(has_design_line ? cells[DESIGN_LINE] : ""),
                     .fingerprint = fingerprint};
    text_copy(score->player, sizeof score->player, csv_unguarded(cells[PLAYER]));
    text_copy(score->design, sizeof score->design, csv_unguarded(cells[DESIGN]));
    text_copy(score->level, sizeof score->level, csv_unguarded(cells[LEVEL]));
    text_copy(score->date, sizeof score->date, csv_unguarded(cells[DATE]));
    return -1;
}

/* `places` is NULL for the usual order. Returns the cause of a failure, or an empty text. */
static Sentence parse_row(Score *score, const Row *row, const int *places)
{
    const char *cells[SCORE_COLUMNS];
    for (int i = 0; i < SCORE_COLUMNS; i++) {
        int place = places ? places[i] : i;
        if (place < 0)
            return sentence("the header has no column \"%s\"", column_names[i]);
        if (place >= row->record.count || row->record.unclosed)
            return sentence("it is torn, or is not a score");
        cells[i] = row->record.fields[place];
    }
    int wrong = parse_cells(score, cells, row->separator);
    if (wrong < 0)
        return (Sentence){""};
    return sentence("\"%s\" cannot be its %s", excerpt(cells[wrong]).text, column_names[wrong]);
}

ScoreReader score_reader_start(ScoreVisitor *visit, void *context)
{
    ScoreReader reader = {.visit = visit, .context = context};
    for (int i = 0; i < SCORE_COLUMNS; i++)
        reader.places[i] = i;
    return reader;
}

/* A header can come anywhere: two first games that end at once each write one. */
static bool take_header(ScoreReader *reader, const CsvRecord *record)
{
    int places[SCORE_COLUMNS];
    int found = 0;
    for (int i = 0; i < SCORE_COLUMNS; i++) {
        places[i] = record->count - 1;
        while (places[i] >= 0 && !text_same(record->fields[places[i]], column_names[i]))
            places[i]--;
        found += places[i] >= 0;
    }
    bool is_header = found > SCORE_COLUMNS / 2;
    if (is_header)
        memcpy(reader->places, places, sizeof places);
    return is_header;
}

static void skip_line(ScoreReader *reader, Sentence cause)
{
    if (reader->skipped++ > 0)
        return;
    reader->first_skipped = reader->line_number;
    reader->cause = cause;
}

static void take_line(ScoreReader *reader, const char *line)
{
    Row row = split(line);
    Score score = {0};
    Sentence cause = parse_row(&score, &row, reader->places);
    if (!*cause.text || !*parse_row(&score, &row, NULL).text) {
        if (!reader->first_stray && !text_is_valid(line, strlen(line)))
            reader->first_stray = reader->line_number;
        reader->visit(reader->context, score);
    } else if (count_filled(&row.record) > 0 && !text_after(line, "sep=") &&
               !take_header(reader, &row.record)) {
        skip_line(reader, cause);
    }
    csv_record_free(&row.record);
}

static void end_line(ScoreReader *reader)
{
    const char *line = buffer_text(&reader->line);
    const char *after_bom = text_after(line, "\xef\xbb\xbf");
    reader->line_number++;
    if (reader->line.length >= LONGEST_LINE || strlen(line) != (size_t)reader->line.length)
        skip_line(reader, sentence("it is not a line of text"));
    else if (*line)
        take_line(reader, after_bom ? after_bom : line);
    buffer_free(&reader->line);
}

static void feed_text(ScoreReader *reader, const char *bytes, size_t count)
{
    for (const char *end = bytes + count; bytes < end; reader->last_byte = *bytes++) {
        const char *start = bytes;
        while (bytes < end && *bytes != '\n' && *bytes != '\r')
            bytes++;
        if (reader->line.length < LONGEST_LINE)
            buffer_add_bytes(&reader->line, start, (size_t)(bytes - start));
        if (bytes == end)
            return;
        bool ends_crlf = *bytes == '\n' && reader->last_byte == '\r' && reader->line.length == 0;
        if (!ends_crlf)
            end_line(reader);
    }
}

void score_reader_feed(void *context, const char *bytes, size_t count)
{
    ScoreReader *reader = context;
    bool starts = reader->line_number == 0 && reader->line.length == 0;
    if (reader->wide.length > 0 ||
        (starts &&
         encoding_of(&(Buffer){(char *)bytes, .length = (int)count}).form != ENCODING_UTF8))
        buffer_add_bytes(&reader->wide, bytes, count);
    else
        feed_text(reader, bytes, count);
}

static void decode_wide(ScoreReader *reader, const char *path, Problems *notes)
{
    Encoding encoding;
    Problems faults = {0};
    char *text = encoding_decode(&reader->wide, path, &encoding, &faults);
    if (text)
        feed_text(reader, text, strlen(text));
    else
        problems_warn(notes, (Place){path, faults.items->line}, "skipped the whole file: %s",
                      faults.items->message);
    problems_free(&faults);
    free(text);
    buffer_free(&reader->wide);
}

void score_reader_finish(ScoreReader *reader, const char *path, Problems *notes)
{
    if (reader->wide.length > 0)
        decode_wide(reader, path, notes);
    end_line(reader);
    if (reader->skipped > 0)
        problems_warn(notes, (Place){path, reader->first_skipped},
                      "skipped %d line%s%s because %s; the file is left as it is", reader->skipped,
                      plural(reader->skipped), reader->skipped == 1 ? "" : ", this one",
                      reader->cause.text);
    if (reader->first_stray > 0)
        problems_warn(notes, (Place){path, reader->first_stray},
                      "this line is not UTF-8, so a name with accents is not recognised; save the "
                      "file as CSV in UTF-8");
}
