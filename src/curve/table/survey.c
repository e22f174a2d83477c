#include "curve/table/survey.h"

#include <ctype.h>

#include "base/memory.h"
#include "curve/table/numeral.h"

enum { ROWS_TO_SURVEY = 500 };

static Traits survey_column(const Table *table, int column)
{
    const char *heading = table_heading(table, column);
    Traits traits = {.role = heading_role(heading), .is_total = names_a_total(heading)};
    int stride = 1 + table->count / ROWS_TO_SURVEY;
    int rows = 0, filled = 0, numbers = 0, values = 0, repeats = 0, steps = 0, even_steps = 0;
    double previous = NAN;
    double step = NAN;
    for (int i = 0; i < table->count; i += stride, rows++) {
        const char *cell = table_cell(table, i, column);
        double value = numeral_rough_value(cell);
        bool named_label = !isnan(value) && traits.role >= ROLE_LEVEL;
        filled += !means_no_value(cell);
        numbers += isdigit((unsigned char)*cell) || is_number(cell) || named_label;
        values += !isnan(value);
        repeats += value == previous;
        steps += value == previous + stride;
        even_steps += value - previous == step;
        step = value - previous;
        previous = isnan(value) ? previous : value;
    }
    traits.used = filled > 0 || *heading;
    traits.numeric = numbers > 0 && 2 * numbers >= filled && (numbers >= 3 || 2 * numbers >= rows);
    traits.constant = values > 1 && repeats == values - 1;
    traits.repeats = repeats > 0;
    traits.sparse = 2 * filled < rows;
    traits.even = even_steps > 0 && even_steps == values - 2;
    traits.counts = steps > 0 && 4 * steps >= 3 * (values - 1);
    return traits;
}

Survey survey_table(const Table *table)
{
    Survey survey = {table, .width = table->sheet->width};
    survey.columns = memory_new((size_t)survey.width, sizeof(Traits));
    for (int column = 0; column < survey.width; column++) {
        survey.columns[column] = survey_column(table, column);
        survey.numeric_count += survey.columns[column].numeric;
    }
    return survey;
}
