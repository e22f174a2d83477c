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

typedef struct ColumnLayout {
    int width;
    bool is_text;
} Layout;

static Layout widened(Layout layout, const Rows *rows, int column)
{
    layout.width = max_int(layout.width, text_width(rows->columns[column].name));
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

static void write_table(RowStream *stream, const Rows *rows, Buffer *out)
{
    int last = rows->column_count - 1;
    if (!stream->layouts)
        stream->layouts = memory_new((size_t)rows->column_count, sizeof(Layout));
    Layout *layouts = stream->layouts;
    for (int column = 0; column <= last; column++) {
        layouts[column] = widened(layouts[column], rows, column);
        if (!stream->has_heading)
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
}

static void write_csv(const RowStream *stream, const Rows *rows, Buffer *out)
{
    for (int row = stream->has_heading ? 0 : -1; row < rows_count(rows); row++) {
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

void json_add_string(Buffer *out, const char *text)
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

static void write_json(const RowStream *stream, const Rows *rows, Buffer *out)
{
    buffer_add(out, stream->has_heading ? "" : "[");
    for (int row = 0; row < rows_count(rows); row++) {
        buffer_add(out, row || stream->has_rows ? ",\n  {" : "\n  {");
        for (int column = 0; column < rows->column_count; column++) {
            const Value *value = rows_at(rows, row, column);
            buffer_add(out, column ? ", " : "");
            json_add_string(out, rows->columns[column].name);
            buffer_add(out, ": ");
            if (value->text)
                json_add_string(out, value->text);
            else
                buffer_add(out, isfinite(value->number) ? data_number(value->number).text : "null");
        }
        buffer_add(out, "}");
    }
}

void row_stream_write(RowStream *stream, const Rows *rows, Buffer *out)
{
    if (stream->format == FORMAT_CSV)
        write_csv(stream, rows, out);
    else if (stream->format == FORMAT_JSON)
        write_json(stream, rows, out);
    else
        write_table(stream, rows, out);
    stream->has_heading = true;
    stream->has_rows |= rows_count(rows) > 0;
}

void row_stream_end(RowStream *stream, Buffer *out)
{
    if (stream->format == FORMAT_JSON)
        buffer_add(out, stream->has_rows ? "\n]\n" : "]\n");
    free(stream->layouts);
    stream->layouts = NULL;
}

void rows_write(const Rows *rows, Format format, Buffer *out)
{
    RowStream stream = {.format = format};
    row_stream_write(&stream, rows, out);
    row_stream_end(&stream, out);
}
