#include "curve/samples.h"

#include <stdlib.h>
#include <string.h>

#include "base/csv.h"
#include "base/encoding.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "curve/fit.h"

enum { ROWS_TO_SNIFF = 200, MOST_ERRORS = 20 };

/* Beyond these, squares and differences would overflow or vanish. */
static const double largest_value = 1e100;
static const double smallest_value = 1e-100;

typedef struct {
    int x;
    int y;
} Columns;

typedef struct {
    Samples *samples;
    Problems *problems;
    Place place;
    char separator;
    bool decimal_commas; /* the file shows that its commas are decimal ones */
    Columns columns;
    int lone_number_line; /* of a number with no partner, below any header and above the data */
    int header_cells;     /* 0 with no header */
} Reader;

static const char *cell(const CsvRecord *record, int column)
{
    return column < record->count ? record->fields[column] : "";
}

static int next_filled(const CsvRecord *record, int column)
{
    while (column < record->count && !*record->fields[column])
        column++;
    return column;
}

/* Spreadsheets leave empty columns as margins and as spacers. */
static Columns first_two_filled(const CsvRecord *record)
{
    int x = next_filled(record, 0);
    return (Columns){x, next_filled(record, x + 1)};
}

static int count_filled(const CsvRecord *record)
{
    int count = 0;
    for (int i = 0; i < record->count; i++)
        count += *record->fields[i] != '\0';
    return count;
}

static bool is_number(const char *text)
{
    double unused;
    return number_parse(text, &unused) != NUMBER_INVALID;
}

static int count_rows_of_numbers(const char *text, char separator)
{
    int count = 0;
    for (int row = 0; *text && row < ROWS_TO_SNIFF; row++) {
        CsvRecord record = csv_read(&text, separator);
        Columns columns = first_two_filled(&record);
        count += is_number(cell(&record, columns.x)) && *cell(&record, columns.y);
        csv_record_free(&record);
    }
    return count;
}

/* The comma comes last, since it also splits the decimals of "1,5;2,5". */
static char sniff_separator(const char *text)
{
    char best = ',';
    int most = 0;
    for (const char *candidate = "\t;,"; *candidate; candidate++) {
        int count = count_rows_of_numbers(text, *candidate);
        if (count > most) {
            most = count;
            best = *candidate;
        }
    }
    return best;
}

static bool shows_decimal_commas(const char *text, char separator)
{
    bool found = false;
    for (int row = 0; *text && !found && row < SAMPLES_MOST_ROWS; row++) {
        CsvRecord record = csv_read(&text, separator);
        double unused;
        for (int i = 0; i < record.count; i++)
            found |= strchr(record.fields[i], ',') &&
                     number_parse(record.fields[i], &unused) == NUMBER_OK;
        csv_record_free(&record);
    }
    return found;
}

/* Where commas are decimal ones, "1.250" is how a spreadsheet writes 1250. */
static bool point_may_mark_thousands(const char *text)
{
    char swapped[16];
    text_copy(swapped, sizeof swapped, text);
    char *point = strchr(swapped, '.');
    if (!point)
        return false;
    *point = ',';
    double unused;
    return number_parse(swapped, &unused) == NUMBER_AMBIGUOUS;
}

static bool in_range(double value)
{
    return value == 0 || (fabs(value) >= smallest_value && fabs(value) <= largest_value);
}

static bool read_number(Reader *reader, const char *text, const char *name, double *value)
{
    NumberStatus status = number_parse(text, value);
    if (!*text)
        problems_error(reader->problems, reader->place,
                       "%s is missing; each row needs two numbers, x and y", name);
    else if (status == NUMBER_INVALID)
        problems_error(reader->problems, reader->place,
                       "%s is \"%s\", which is not a number; write plain numbers such as 1250.5, "
                       "with no unit and no thousands separator",
                       name, excerpt(text).text);
    else if (status == NUMBER_AMBIGUOUS && !reader->decimal_commas)
        problems_error(reader->problems, reader->place,
                       "%s is ambiguous, as the comma may mark thousands; write %s or %s", text,
                       number_exact(*value * 1000).text, number_exact(*value).text);
    else if (reader->decimal_commas && point_may_mark_thousands(text))
        problems_error(reader->problems, reader->place,
                       "%s is ambiguous, as this file has decimal commas and the point may mark "
                       "thousands; write %s, or use a comma",
                       text, number_exact(*value * 1000).text);
    else if (!in_range(*value))
        problems_error(reader->problems, reader->place,
                       "%s is out of range; use 0, or sizes from 1e-100 to 1e100", text);
    else
        return true;
    return false;
}

static void read_point(Reader *reader, const CsvRecord *record)
{
    Samples *samples = reader->samples;
    int filled = count_filled(record);
    if (filled > 2 && filled > reader->header_cells) {
        problems_error(reader->problems, reader->place,
                       "this row has %d values, so x and y are unclear; give two, quote a number "
                       "that holds a comma, or name every column in a header",
                       filled);
        return;
    }
    Point point;
    if (read_number(reader, cell(record, reader->columns.x), samples->x_name, &point.x) &&
        read_number(reader, cell(record, reader->columns.y), samples->y_name, &point.y)) {
        samples->points =
            memory_reserve(samples->points, &samples->capacity, samples->count + 1, sizeof(Point));
        samples->points[samples->count++] = point;
    }
}

/* A first row such as "1,abc" or "l,2" is data with a fault, and must not pass for a header. */
static bool starts_data(const CsvRecord *record)
{
    Columns columns = first_two_filled(record);
    const char *x = cell(record, columns.x);
    const char *y = cell(record, columns.y);
    return *y && (is_number(x) || is_number(y));
}

static void read_heading(Reader *reader, const CsvRecord *record)
{
    Columns columns = first_two_filled(record);
    if (!*cell(record, columns.y)) {
        if (is_number(cell(record, columns.x)) && !reader->lone_number_line)
            reader->lone_number_line = reader->place.line;
        return;
    }
    reader->header_cells = count_filled(record);
    reader->columns = columns;
    reader->lone_number_line = 0;
    TEXT_SET(reader->samples->x_name, "%s", cell(record, columns.x));
    TEXT_SET(reader->samples->y_name, "%s", cell(record, columns.y));
}

/* A lone number above a header is a title. Anywhere else it is half of a point. */
static void begin_data(Reader *reader, const CsvRecord *record)
{
    if (!reader->header_cells)
        reader->columns = first_two_filled(record);
    if (reader->lone_number_line)
        problems_error(reader->problems, (Place){reader->place.source, reader->lone_number_line},
                       "a value is missing; each row needs two numbers, x and y");
}

static void read_records(Reader *reader, const char *text)
{
    int data_rows = 0;
    int errors_before = reader->problems->errors;
    while (*text && reader->problems->errors - errors_before < MOST_ERRORS) {
        CsvRecord record = csv_read(&text, reader->separator);
        if (record.unclosed) {
            problems_error(reader->problems, reader->place,
                           "a quote opens here and never closes; add the closing \"");
        } else if (count_filled(&record) == 0 || *cell(&record, 0) == '#') {
            /* An empty row, or a comment. */
        } else if (data_rows == 0 && !starts_data(&record)) {
            read_heading(reader, &record);
        } else if (++data_rows > SAMPLES_MOST_ROWS) {
            problems_error(reader->problems, reader->place, "too many rows; the limit is 100,000");
            text = "";
        } else {
            if (data_rows == 1)
                begin_data(reader, &record);
            read_point(reader, &record);
        }
        reader->place.line += record.lines;
        csv_record_free(&record);
    }
    if (data_rows == 0 && reader->problems->errors == errors_before)
        problems_error(reader->problems, (Place){reader->place.source, 0},
                       "no row holds two numbers; give rows of x and y, split by a comma, a "
                       "semicolon or a tab");
}

bool samples_read(Samples *samples, const Buffer *bytes, const char *source, Problems *problems)
{
    *samples = (Samples){.x_name = "x", .y_name = "y"};
    int errors_before = problems->errors;
    Encoding encoding;
    char *text = encoding_decode(bytes, source, &encoding, problems);
    if (!text)
        return false;
    Reader reader = {samples, problems, {source, 1}, .separator = sniff_separator(text)};
    reader.decimal_commas = shows_decimal_commas(text, reader.separator);
    read_records(&reader, text);
    free(text);
    return problems->errors == errors_before;
}

bool samples_take_differences(Samples *samples, const char *source, Problems *problems)
{
    Point *points = samples->points;
    points_sort(points, samples->count);
    for (int i = 1; i < samples->count; i++) {
        double run = points[i].x - points[i - 1].x;
        if (run == 0) {
            problems_error(problems, (Place){source, 0},
                           "%s %s comes twice, so there is no difference to take; give it once",
                           samples->x_name, number_exact(points[i].x).text);
            return false;
        }
        double slope = (points[i].y - points[i - 1].y) / run;
        if (!in_range(slope)) {
            problems_error(problems, (Place){source, 0},
                           "the difference at %s %s is out of range; use units that keep its size "
                           "from 1e-100 to 1e100",
                           samples->x_name, number_exact(points[i].x).text);
            return false;
        }
        points[i - 1] = (Point){points[i].x, slope};
    }
    samples->count -= samples->count > 0;
    return true;
}

void samples_free(Samples *samples)
{
    free(samples->points);
    *samples = (Samples){0};
}
