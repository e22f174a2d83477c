#include "curve/table/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/csv.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "curve/table/numeral.h"

enum { ROWS_TO_SNIFF = 200 };

/* How well a separator splits the file into numbers, under a header of the same width. */
static double rate_separator(const char *text, char separator)
{
    double rating = 0;
    int heading_width = 0;
    bool headed = false;
    for (int row = 0; *text && row < ROWS_TO_SNIFF; row++) {
        CsvRecord record = csv_read(&text, separator);
        int filled = 0;
        int numbers = 0;
        bool leads_with_number = false;
        for (int i = 0; i < record.count; i++) {
            numbers += is_number(record.fields[i]);
            filled += *record.fields[i] != '\0';
            leads_with_number |= filled == 1 && numbers == 1;
        }
        if (filled >= 2 && numbers == 0) {
            heading_width = record.count;
        } else if (filled >= 2) {
            rating += leads_with_number + (double)numbers / filled;
            headed |= record.count == heading_width;
        }
        csv_record_free(&record);
    }
    return headed ? 2 * rating : rating;
}

/* The comma loses a tie with the first two, since it also splits the decimals of "1,5;2,5". */
static char sniff_separator(const char *text)
{
    char best = ';';
    double best_rating = 0;
    for (const char *candidate = "\t;,|"; *candidate; candidate++) {
        double rating = rate_separator(text, *candidate);
        if (rating > best_rating) {
            best_rating = rating;
            best = *candidate;
        }
    }
    return best;
}

/* A spreadsheet's failed formula is a bad value, though it starts as a comment does. */
static bool starts_comment(const char *cell)
{
    static const char *const failures[] = {"#N/A",   "#REF!",   "#NAME?",  "#NUM!",
                                           "#NULL!", "#VALUE!", "#DIV/0!", NULL};
    return (*cell == '#' && name_index(cell, failures) < 0) || strncmp(cell, "//", 2) == 0;
}

static SheetRow describe(const CsvRecord *record, int line)
{
    SheetRow row = {line, .width = record->count, .is_comment = starts_comment(record->fields[0])};
    for (int i = 0; i < record->count; i++) {
        row.filled += *record->fields[i] != '\0';
        row.numbers += row.numbers < 2 && !row.is_comment && is_number(record->fields[i]);
    }
    return row;
}

static void add_row(Sheet *sheet, SheetRow row, const CsvRecord *record)
{
    row.first_cell = sheet->cell_count;
    sheet->cells = memory_reserve(sheet->cells, &sheet->cell_capacity,
                                  sheet->cell_count + record->count, sizeof(int));
    for (int i = 0; i < record->count; i++)
        sheet->cells[sheet->cell_count++] =
            sheet->text.length + (int)(record->fields[i] - record->text.bytes);
    buffer_add_bytes(&sheet->text, record->text.bytes, (size_t)record->text.length);
    sheet->rows =
        memory_reserve(sheet->rows, &sheet->row_capacity, sheet->row_count + 1, sizeof(SheetRow));
    sheet->rows[sheet->row_count++] = row;
    sheet->width = max_int(sheet->width, row.width);
}

/* Two stray quotes make one cell of all the rows between them. */
static bool hides_a_row(const CsvRecord *record, char separator)
{
    bool hides = false;
    for (int i = 0; i < record->count && !hides; i++) {
        const char *rest = strchr(record->fields[i], '\n');
        while (rest && *rest && !hides) {
            CsvRecord inner = csv_read(&rest, separator);
            hides = describe(&inner, 0).numbers == 2;
            csv_record_free(&inner);
        }
    }
    return hides;
}

bool sheet_read(Sheet *sheet, const char *text, const char *source, Problems *problems)
{
    *sheet = (Sheet){source, .separator = sniff_separator(text)};
    int rows_of_numbers = 0;
    bool warned_of_quotes = false;
    for (int line = 1; *text;) {
        CsvRecord record = csv_read(&text, sheet->separator);
        SheetRow row = describe(&record, line);
        if (row.filled > 0)
            add_row(sheet, row, &record);
        rows_of_numbers += row.numbers > 0;
        const char *fault = NULL;
        if (record.unclosed)
            fault = "a quote opens here and never closes; add the closing \"";
        else if (record.too_wide)
            fault = "too many columns; the limit is 1,000";
        else if (max_int(rows_of_numbers, sheet->row_count - rows_of_numbers) > SHEET_MOST_ROWS)
            fault = "too many rows; the limit is 100,000";
        if (!fault && !warned_of_quotes && hides_a_row(&record, sheet->separator)) {
            warned_of_quotes = true;
            problems_warn(problems, (Place){source, line},
                          "a quote opens here and takes in lines that look like data, which are "
                          "left out; if it is a stray one, remove it");
        }
        line += record.lines;
        csv_record_free(&record);
        if (fault) {
            problems_error(problems, (Place){source, row.line}, "%s", fault);
            return false;
        }
    }
    return true;
}

void sheet_free(Sheet *sheet)
{
    buffer_free(&sheet->text);
    free(sheet->cells);
    free(sheet->rows);
    *sheet = (Sheet){0};
}

const char *sheet_cell(const Sheet *sheet, int row, int column)
{
    const SheetRow *at = &sheet->rows[row];
    return column < at->width ? sheet->text.bytes + sheet->cells[at->first_cell + column] : "";
}

int sheet_next_filled(const Sheet *sheet, int row, int column)
{
    while (column < sheet->rows[row].width && !*sheet_cell(sheet, row, column))
        column++;
    return column;
}

Excerpt sheet_quote(const Sheet *sheet, int row)
{
    Buffer text = {0};
    for (int column = 0; column < sheet->rows[row].width; column++)
        if (*sheet_cell(sheet, row, column))
            buffer_printf(&text, "%s%s", text.length ? ", " : "", sheet_cell(sheet, row, column));
    Excerpt quote = excerpt(buffer_text(&text));
    buffer_free(&text);
    return quote;
}
