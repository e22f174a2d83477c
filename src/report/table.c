#include "report/table.h"

#include <stdlib.h>

#include "base/csv.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

const char *const format_names[] = {"table", "csv", "json", NULL};

/* A count can pass ten digits, and must keep them all. */
static Digits data_number(double number)
{
    return number == floor(number) && fabs(number) < 1e15 ? number_short(number, 0)
                                                          : number_exact(number);
}

static Digits table_number(double number, int decimals)
{
    Digits digits = {"-"};
    if (!isfinite(number))
        return digits;
    if (decimals == DECIMALS_AS_NEEDED || fabs(number) >= 1e15)
        return data_number(fabs(number) < 1e6 || fabs(number) >= 1e15 ? number_rounded(number, 6)
                                                                      : round(number));
    TEXT_SET(digits.text, "%.*f", decimals, number);
    return digits;
}

typedef struct {
    int width;
    bool is_text;
} Layout;

static Layout measure_column(const Rows *rows, int column)
{
    Layout layout = {text_width(rows->columns[column].name), false};
    for (int row = 0; row < rows_count(rows); row++) {
        const Value *value = rows_at(rows, row, column);
        Digits digits = table_number(value->number, rows->columns[column].decimals);
        layout.is_text |= value->text != NULL;
        layout.width = max_int(layout.width, text_width(value->text ? value->text : digits.text));
    }
    return layout;
}

static void add_table_cell(Buffer *out, const char *text, Layout layout, bool last)
{
    int padding = layout.width - text_width(text);
    buffer_printf(out, "%*s", layout.is_text ? 0 : padding, "");
    buffer_add_printable(out, text);
    buffer_printf(out, "%*s%s", layout.is_text && !last ? padding : 0, "", last ? "\n" : "  ");
}

static void write_table(const Rows *rows, Buffer *out)
{
    int last = rows->column_count - 1;
    Layout *layouts = memory_new((size_t)rows->column_count, sizeof(Layout));
    for (int column = 0; column <= last; column++) {
        layouts[column] = measure_column(rows, column);
        add_table_cell(out, rows->columns[column].name, layouts[column], column == last);
    }
    for (int row = 0; row < rows_count(rows); row++) {
        for (int column = 0; column <= last; column++) {
            const Value *value = rows_at(rows, row, column);
            Digits digits = table_number(value->number, rows->columns[column].decimals);
            add_table_cell(out, value->text ? value->text : digits.text, layouts[column],
                           column == last);
        }
    }
    free(layouts);
}

static void write_csv(const Rows *rows, Buffer *out)
{
    for (int row = -1; row < rows_count(rows); row++) {
        for (int column = 0; column < rows->column_count; column++) {
            Value value =
                row < 0 ? (Value){.text = rows->columns[column].name} : *rows_at(rows, row, column);
            if (value.text)
                csv_add_text(out, value.text);
            else if (isfinite(value.number))
                buffer_add(out, data_number(value.number).text);
            buffer_add(out, column + 1 < rows->column_count ? "," : "\n");
        }
    }
}

static void add_json_string(Buffer *out, const char *text)
{
    buffer_add(out, "\"");
    while (*text) {
        uint32_t glyph = text_next(&text);
        if (glyph == '"' || glyph == '\\')
            buffer_printf(out, "\\%c", (char)glyph);
        else if (glyph == TEXT_INVALID)
            buffer_add(out, "\\ufffd");
        else if (glyph != text_printable(glyph) && glyph <= 0xffff)
            buffer_printf(out, "\\u%04x", (unsigned)glyph);
        else
            buffer_add_glyph(out, glyph);
    }
    buffer_add(out, "\"");
}

static void write_json(const Rows *rows, Buffer *out)
{
    buffer_add(out, "[");
    for (int row = 0; row < rows_count(rows); row++) {
        buffer_add(out, row ? ",\n  {" : "\n  {");
        for (int column = 0; column < rows->column_count; column++) {
            const Value *value = rows_at(rows, row, column);
            buffer_add(out, column ? ", " : "");
            add_json_string(out, rows->columns[column].name);
            buffer_add(out, ": ");
            if (value->text)
                add_json_string(out, value->text);
            else
                buffer_add(out, isfinite(value->number) ? data_number(value->number).text : "null");
        }
        buffer_add(out, "}");
    }
    buffer_add(out, rows_count(rows) ? "\n]\n" : "]\n");
}

void rows_write(const Rows *rows, Format format, Buffer *out)
{
    if (format == FORMAT_CSV)
        write_csv(rows, out);
    else if (format == FORMAT_JSON)
        write_json(rows, out);
    else
        write_table(rows, out);
}
