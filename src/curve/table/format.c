#include "curve/table/format.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"

enum { NOWHERE = -1 };

static const char *const mark_names[] = {"point", "comma"};

/* How a column looks when its ambiguous cells are read one way. */
typedef struct {
    double previous;
    double roughness; /* the sum of the logarithms of its steps' ratios, up or down */
    int rises;
    int falls;
    int plunges; /* falls to under a hundredth */
} Shape;

/* Rows are indices in the table, or NOWHERE. */
typedef struct {
    int proof[2];  /* by DecimalMark: a row that can only be read that way */
    int ambiguous; /* a row that can be read both ways, with two results */
    int plain;     /* how many rows leave no such doubt */
    bool grouped;  /* some row surely has a mark between thousands */
    Shape shapes[2];
} Evidence;

ColumnFormat format_of_column(const Table *table, int column)
{
    ColumnFormat format = {table, column, .decimal = DECIMAL_UNKNOWN};
    /* Boyer and Moore's vote: a unit that most cells have outlasts all the others. */
    int lead = 0;
    for (int i = 0; column != ROW_NUMBERS && i < table->count; i++) {
        Numeral numeral = numeral_read(table_cell(table, i, column));
        if (!numeral_is_valid(&numeral))
            continue;
        if (lead == 0)
            TEXT_SET(format.unit, "%s", numeral.unit);
        lead += strcmp(format.unit, numeral.unit) == 0 ? 1 : -1;
    }
    if (lead == 0)
        *format.unit = '\0';
    return format;
}

bool format_fits(const ColumnFormat *format, const char *cell)
{
    Numeral numeral = numeral_read(cell);
    return numeral_is_valid(&numeral) && text_same(numeral.unit, format->unit);
}

double format_value(const ColumnFormat *format, const char *cell)
{
    Numeral numeral = numeral_read(cell);
    if (!text_same(numeral.unit, format->unit))
        return NAN;
    return format->decimal == DECIMAL_UNKNOWN ? numeral_rough_value(cell)
                                              : numeral.value[format->decimal];
}

static void extend(Shape *shape, double value)
{
    if (!(value > 0))
        return;
    if (shape->previous > 0) {
        shape->roughness += fabs(log(value / shape->previous));
        shape->rises += value > shape->previous;
        shape->falls += value < shape->previous;
        shape->plunges += value < shape->previous / 100;
    }
    shape->previous = value;
}

static Evidence gather(const Table *table, int column, const int *order)
{
    Evidence evidence = {.proof = {NOWHERE, NOWHERE}, .ambiguous = NOWHERE};
    for (int i = 0; i < table->count; i++) {
        int row = order ? order[i] : i;
        const char *cell = table_cell(table, row, column);
        Numeral numeral = numeral_read(cell);
        const double *value = numeral.value;
        if (!numeral_is_valid(&numeral))
            continue;
        for (int mark = 0; mark < 2; mark++) {
            extend(&evidence.shapes[mark], fabs(value[isnan(value[mark]) ? !mark : mark]));
            if (isnan(value[!mark]) && evidence.proof[mark] == NOWHERE)
                evidence.proof[mark] = row;
            evidence.grouped |= isnan(value[!mark]) && !*numeral.unit && strchr(cell, ",."[mark]);
        }
        if (isnan(value[0] + value[1]) || value[0] == value[1])
            evidence.plain++;
        else if (evidence.ambiguous == NOWHERE)
            evidence.ambiguous = row;
    }
    return evidence;
}

/* Above 1 if the steps are smaller with this decimal mark than with the other. */
static double smoother_by(const Evidence *evidence, DecimalMark mark)
{
    return exp(evidence->shapes[!mark].roughness - evidence->shapes[mark].roughness);
}

static bool shows_decimal_commas(const Table *table, int column)
{
    for (int i = 0; i < table->count; i++) {
        const char *cell = table_cell(table, i, column);
        if (strchr(cell, ',') && is_number(cell) && isnan(numeral_read(cell).value[DECIMAL_POINT]))
            return true;
    }
    return false;
}

/* Where commas split the cells, one inside another column may as well be part of a list. */
static bool neighbours_show_decimal_commas(const Table *table, int partner)
{
    for (int column = 0; column < table->sheet->width; column++)
        if ((column == partner || table->sheet->separator != ',') &&
            shows_decimal_commas(table, column))
            return true;
    return false;
}

typedef enum { PROVEN, INFERRED, ASSUMED, AMBIGUOUS } Certainty;

/* `fraction` is the mark under which the ambiguous cells have a fraction, and no thousands. */
static Certainty decide(ColumnFormat *format, const Evidence *evidence, DecimalMark fraction,
                        int partner)
{
    const double plainly = 5;
    DecimalMark thousands = (DecimalMark)!fraction;
    Shape as_fractions = evidence->shapes[fraction];
    /* As in 810, 1.400, 2.190: read as fractions, the column would drop a thousandfold. */
    double gain = as_fractions.rises && as_fractions.falls ? smoother_by(evidence, thousands) : 0;
    bool one_plunge =
        as_fractions.rises > 1 && as_fractions.falls == 1 && as_fractions.plunges == 1;

    format->decimal = evidence->proof[fraction] == NOWHERE &&
                              (evidence->proof[thousands] != NOWHERE || gain > plainly)
                          ? thousands
                          : fraction;
    if (evidence->proof[fraction] != NOWHERE)
        return gain > plainly || one_plunge || evidence->proof[thousands] != NOWHERE ? AMBIGUOUS
                                                                                     : PROVEN;
    if (evidence->proof[thousands] != NOWHERE)
        return evidence->grouped || smoother_by(evidence, fraction) <= plainly ? PROVEN : AMBIGUOUS;
    if (gain > plainly)
        return INFERRED;
    if (fraction == DECIMAL_COMMA)
        return gain <= 1 && neighbours_show_decimal_commas(format->table, partner) ? ASSUMED
                                                                                   : AMBIGUOUS;
    /* Commas between cells speak for a decimal point, but cannot settle it for a whole column. */
    return format->table->sheet->separator == ',' && gain <= 1 && evidence->plain > 0 ? PROVEN
                                                                                      : ASSUMED;
}

static bool settle_ambiguous(ColumnFormat *format, const Evidence *evidence, int partner,
                             Problems *problems)
{
    const Table *table = format->table;
    const char *cell = table_cell(table, evidence->ambiguous, format->column);
    Place place = table_place(table, evidence->ambiguous);
    Numeral numeral = numeral_read(cell);
    DecimalMark fraction =
        fabs(numeral.value[0]) < fabs(numeral.value[1]) ? DECIMAL_POINT : DECIMAL_COMMA;
    Certainty certainty = decide(format, evidence, fraction, partner);
    DecimalMark taken = format->decimal;
    Digits value = number_exact(numeral.value[taken]);
    Digits other = number_exact(numeral.value[!taken]);
    if (certainty == INFERRED)
        problems_note(problems, place,
                      "read %s as %s, which suits the rest of %s; --decimal %s reads it as %s",
                      cell, value.text, column_name(table, format->column).text, mark_names[!taken],
                      other.text);
    else if (certainty == ASSUMED)
        problems_warn(problems, place,
                      "%s is ambiguous, as the %s may mark thousands, and was read as %s; give "
                      "--decimal %s for that, or --decimal %s for %s",
                      cell, mark_names[fraction], value.text, mark_names[taken], mark_names[!taken],
                      other.text);
    else if (certainty == AMBIGUOUS)
        problems_error(problems, place,
                       "%s is ambiguous, as the %s may mark thousands; write %s or %s, or give "
                       "--decimal %s for the first and --decimal %s for the second",
                       cell, mark_names[fraction], number_exact(numeral.value[!fraction]).text,
                       number_exact(numeral.value[fraction]).text, mark_names[!fraction],
                       mark_names[fraction]);
    return certainty != AMBIGUOUS;
}

bool format_settle_decimal(ColumnFormat *format, const int *order, int partner, Problems *problems)
{
    const Table *table = format->table;
    Evidence evidence = gather(table, format->column, order);
    if (evidence.ambiguous != NOWHERE)
        return settle_ambiguous(format, &evidence, partner, problems);
    /* 0.5 beside 1,5 is only untidy, but 2,19 beside 1,400,000 has lost a digit. */
    if (!evidence.grouped || evidence.proof[0] == NOWHERE || evidence.proof[1] == NOWHERE)
        return true;
    problems_error(
        problems, table_place(table, evidence.proof[1]),
        "%s and, on line %d, %s use commas and points in two ways; write all of %s alike",
        table_cell(table, evidence.proof[1], format->column),
        table_place(table, evidence.proof[0]).line,
        table_cell(table, evidence.proof[0], format->column),
        column_name(table, format->column).text);
    return false;
}
