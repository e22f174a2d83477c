/* Text into rows of cells, before anything is known of what they mean. */
#include <string.h>

#include "base/csv.h"
#include "base/encoding.h"
#include "base/maths.h"
#include "base/memory.h"
#include "curve/table/table.h"

enum { ROWS_TO_TRY = 200 };

/* The first wins a tie: a comma also splits "1,5;2,5", and one space also splits "Total XP". */
static const char *const separators[] = {";", "\t", ",", "|", "  ", " "};

static CsvRecord read_record(const char **text, const char *separator, bool *by_one_space)
{
    if (*separator != ' ')
        return csv_read(text, *separator);
    const char *at = *text + strspn(*text, " ");
    Buffer line = {0};
    buffer_add_bytes(&line, at, strcspn(at, "\r\n"));
    *text = at + line.length + line_end_length(at + line.length);
    *by_one_space = !separator[1] || !strstr(line.bytes, separator);
    bool quoted = false;
    for (char *byte = line.bytes; *byte; byte++) {
        size_t gap = quoted ? 0 : strspn(byte, " ");
        quoted ^= *byte == '"';
        if (gap >= (*by_one_space ? 1 : 2) && byte[gap])
            *byte = '\x1f';
        byte += gap - (gap > 0);
    }
    CsvRecord record = csv_read(&(const char *){line.bytes}, '\x1f');
    buffer_free(&line);
    return record;
}

/* How well a separator splits the file into numbers, under a header of the same width. */
static double rate_separator(const char *text, const char *separator)
{
    double rating = 0;
    int heading_width = 0;
    for (int row = 0; *text && row < ROWS_TO_TRY; row++) {
        CsvRecord record = read_record(&text, separator, &(bool){0});
        int filled = 0, numbers = 0;
        bool leads_with_number = false;
        for (int i = 0; i < record.count; i++) {
            numbers += is_number(record.fields[i]);
            filled += *record.fields[i] != '\0';
            leads_with_number |= filled == 1 && numbers == 1;
        }
        if (filled >= 2 && numbers == 0) {
            heading_width = record.count;
        } else if (filled >= 2) {
            rating += (leads_with_number + (double)numbers / filled) *
                      (1 + (record.count == heading_width));
        }
        csv_record_free(&record);
    }
    return rating;
}

/* Empty rows, and ruled lines such as Markdown's, are not kept. */
static Row add_row(Table *table, const CsvRecord *record, Row row)
{
    const char *first = record->fields[0];
    row.width = record->count;
    row.is_comment = (*first == '#' && !word_is(first, WORD_FAILURE)) || !strncmp(first, "//", 2);
    bool filled = false;
    table->cells = memory_reserve(table->cells, &table->cell_capacity,
                                  table->cell_count + row.width, sizeof(int));
    for (int i = 0; i < row.width; i++) {
        const char *cell = record->fields[i];
        table->cells[row.first_cell + i] = table->text.length + (int)(cell - record->text.bytes);
        row.numbers += row.numbers < 2 && is_number(cell);
        filled |= cell[strspn(cell, "-=+:")] != '\0';
    }
    if (!filled)
        return row;
    buffer_add_bytes(&table->text, record->text.bytes, (size_t)record->text.length);
    table->rows = memory_reserve(table->rows, &table->capacity, table->count + 1, sizeof(Row));
    table->rows[table->count++] = row;
    table->cell_count += row.width;
    table->width = max_int(table->width, row.width);
    return row;
}

/* Two stray quotes make one cell of all the rows between them. */
static bool hides_a_row(const CsvRecord *record, const char *separator)
{
    for (int i = 0; i < record->count && record->lines > 1; i++) {
        const char *rest = strpbrk(record->fields[i], "\r\n");
        if (rest && rate_separator(rest, separator) > 0)
            return true;
    }
    return false;
}

static bool is_json(const char *text)
{
    text += strspn(text, " \t\r\n");
    return (*text == '[' || *text == '{') &&
           strchr("[]{}\"-0123456789", text[1 + strspn(text + 1, " \t\r\n")]);
}

bool table_split_cells(Table *table, const char *text)
{
    const char *separator = separators[0];
    double best = 0;
    for (int i = 0; i < COUNT_OF(separators); i++) {
        double rating = rate_separator(text, separators[i]);
        separator = rating > best ? separators[i] : separator;
        best = fmax(best, rating);
    }
    table->separator = *separator;
    if (is_json(text))
        return table_refuse(table, NULL,
                            "this is JSON, and not a table; make one with a row for "
                            "each level, as jq -r '.[] | [.level, .xp] | @csv' does");
    const char *fault = NULL;
    Row row = {0};
    for (int line = 1, rows_of_numbers = 0; *text && !fault;) {
        row = (Row){.line = line, .first_cell = table->cell_count};
        CsvRecord record = read_record(&text, separator, &row.by_one_space);
        line += record.lines;
        rows_of_numbers += add_row(table, &record, row).numbers > 0;
        if (record.unclosed)
            fault = "a quote opens here and never closes; add the closing \"";
        else if (record.too_wide)
            fault = "too many columns; the limit is 1,000";
        else if (max_int(rows_of_numbers, table->count - rows_of_numbers) > TABLE_MOST_ROWS)
            fault = "too many rows; the limit is 100,000";
        else if (hides_a_row(&record, separator))
            table_say(table, "warning", &row,
                      "a quote opens here and takes in lines that look like data, which are "
                      "left out; if it is a stray one, remove it");
        csv_record_free(&record);
    }
    return !fault || table_refuse(table, &row, "%s", fault);
}
