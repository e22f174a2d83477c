#include "curve/table/choice.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/text.h"
#include "curve/table/numeral.h"
#include "curve/table/survey.h"

enum { MOST_OTHERS_NAMED = 4 };

static bool is_level(Traits column)
{
    return column.role == ROLE_LEVEL || column.role == ROLE_LEVEL_LIKE;
}

static bool may_be_y(Traits column)
{
    return column.numeric && !column.constant && !is_level(column) && column.role != ROLE_ID &&
           column.role != ROLE_CURVE;
}

/* The first two columns under the header, if both are numbers. */
static Choice leading_pair(const Survey *survey)
{
    const Table *table = survey->table;
    const Sheet *sheet = table->sheet;
    bool headed = table->header != NO_HEADER && sheet->rows[table->header].filled > 1;
    int row = headed ? table->header : table->first_row;
    int x = sheet_next_filled(sheet, row, 0);
    int y = sheet_next_filled(sheet, row, x + 1);
    if (y < survey->width && survey->columns[x].numeric && survey->columns[y].numeric)
        return (Choice){x, y, true};
    return (Choice){.x = NO_COLUMN, .y = NO_COLUMN};
}

static int find_role(const Survey *survey, Role role)
{
    for (int i = 0; i < survey->width; i++) {
        Traits column = survey->columns[i];
        if (column.role == role && column.numeric && !column.constant && !column.is_total)
            return i;
    }
    return NO_COLUMN;
}

/* "id,level,xp" and "level,tier,xp" plainly do not start with their x and y. */
static bool is_plausible(const Survey *survey, Choice pair)
{
    Traits x = survey->columns[pair.x];
    Traits y = survey->columns[pair.y];
    if (x.role == ROLE_ID && find_role(survey, ROLE_LEVEL) != NO_COLUMN)
        return false;
    return may_be_y(y) && !y.sparse && !x.constant && x.role != ROLE_CURVE &&
           !(y.counts && y.role == ROLE_UNKNOWN && !is_level(x));
}

static int count_rivals_of_y(const Survey *survey, Choice pair)
{
    int count = 0;
    for (int i = pair.y + 1; i < survey->width; i++)
        count += may_be_y(survey->columns[i]) && !survey->columns[i].is_total;
    return count;
}

/* "level,gold,xp", "hp,attack,level" and "row,step,cost" could each be meant in two ways. */
static bool has_rival(const Survey *survey, Choice pair)
{
    int level = find_role(survey, ROLE_LEVEL);
    int xp = find_role(survey, ROLE_XP);
    Traits x = survey->columns[pair.x];
    Traits y = survey->columns[pair.y];
    if (y.even && y.role == ROLE_UNKNOWN && count_rivals_of_y(survey, pair) > 0)
        return true;
    return (level != NO_COLUMN && x.role != ROLE_LEVEL &&
            (!survey->columns[level].repeats || x.repeats)) ||
           (xp != NO_COLUMN && y.role < ROLE_TIME) || (x.role == ROLE_XP && y.role == ROLE_XP);
}

static int rate_as_x(const Survey *survey, int index)
{
    Traits column = survey->columns[index];
    if (!column.numeric || column.constant)
        return 0;
    if (is_level(column))
        return column.role == ROLE_LEVEL ? 4 : 3;
    if (!column.counts || column.role > ROLE_ID)
        return 0;
    return column.role == ROLE_UNKNOWN && *table_heading(survey->table, index) ? 2 : 1;
}

static int rate_as_y(Traits column, bool totals)
{
    if (!may_be_y(column))
        return 0;
    return column.role < ROLE_MINUTES ? 1 : column.is_total == totals ? 3 : 2;
}

/* The column with the highest rating, unless another has the same. */
static int best_x(const Survey *survey, int y)
{
    int best = NO_COLUMN;
    int highest = 0;
    for (int i = 0; i < survey->width; i++) {
        int rating = i == y ? 0 : rate_as_x(survey, i);
        if (rating >= highest)
            best = rating > highest ? i : NO_COLUMN;
        highest = max_int(highest, rating);
    }
    return best;
}

/* Minutes and XP measure the same curve, so they are no rivals, and the first is taken. */
static int best_y(const Survey *survey, int x, bool totals)
{
    int best = NO_COLUMN;
    int highest = 0;
    for (int i = 0; i < survey->width; i++) {
        int rating = i == x ? 0 : rate_as_y(survey->columns[i], totals);
        if (rating > highest)
            best = i;
        else if (rating == highest && best != NO_COLUMN &&
                 (rating == 1 || survey->columns[i].role == survey->columns[best].role))
            best = NO_COLUMN;
        highest = max_int(highest, rating);
    }
    return best;
}

static Choice complete(const Survey *survey, Choice asked, bool totals)
{
    Choice pair = leading_pair(survey);
    bool only_two = pair.leading && survey->numeric_count == 2;
    /* Of two columns, naming one leaves the other. */
    if (only_two && asked.x == NO_COLUMN)
        asked.x = asked.y == pair.x ? pair.y : pair.x;
    if (only_two && asked.y == NO_COLUMN)
        asked.y = asked.x == pair.y ? pair.x : pair.y;
    if (asked.x == NO_COLUMN)
        asked.x = best_x(survey, asked.y);
    if (asked.y == NO_COLUMN)
        asked.y = best_y(survey, asked.x, totals);
    return asked;
}

static Choice choose(const Survey *survey, bool totals)
{
    const Choice none = {.x = NO_COLUMN, .y = NO_COLUMN};
    Choice pair = leading_pair(survey);
    if (pair.leading && survey->numeric_count == 2)
        return survey->columns[pair.x].role == ROLE_ID && is_level(survey->columns[pair.y]) ? none
                                                                                            : pair;
    if (survey->table->header == NO_HEADER && survey->numeric_count > 2)
        return none;
    if (pair.leading && is_plausible(survey, pair))
        return has_rival(survey, pair) ? none : pair;
    return complete(survey, none, totals);
}

static void note_choice(const Survey *survey, Choice choice, Problems *problems)
{
    int others[MOST_OTHERS_NAMED];
    int count = 0;
    for (int i = 0; i < survey->width; i++)
        if (i != choice.x && i != choice.y && may_be_y(survey->columns[i]) &&
            count++ < MOST_OTHERS_NAMED)
            others[count - 1] = i;
    Buffer offer = {0};
    buffer_add(&offer, count > 0 ? "; --y chooses another, such as " : "");
    count = min_int(count, MOST_OTHERS_NAMED);
    for (int i = 0; i < count; i++)
        buffer_add_choice(&offer, column_name(survey->table, others[i]).text, i, count);
    problems_note(problems, (Place){survey->table->sheet->source, 0},
                  "took x from %s and y from %s%s", column_name(survey->table, choice.x).text,
                  column_name(survey->table, choice.y).text, buffer_text(&offer));
    buffer_free(&offer);
}

static int find_namesake(const Survey *survey, int column)
{
    const char *heading = column < 0 ? "" : table_heading(survey->table, column);
    for (int i = column + 1; *heading && i < survey->width; i++)
        if (text_same(heading, table_heading(survey->table, i)))
            return i;
    return NO_COLUMN;
}

static void explain(const Survey *survey, Choice choice, Problems *problems)
{
    int used = 0;
    for (int i = 0; i < survey->width; i++)
        used += survey->columns[i].used;
    int next_x = find_namesake(survey, choice.x);
    int next_y = find_namesake(survey, choice.y);
    if (next_x != NO_COLUMN && next_y != NO_COLUMN)
        problems_warn(problems, (Place){survey->table->sheet->source, 0},
                      "took columns %d and %d, and left out %d and %d, which have the same "
                      "headings; if the table goes on there, move that part under the first",
                      choice.x + 1, choice.y + 1, next_x + 1, next_y + 1);
    else if (choice.leading && survey->columns[choice.y].role == ROLE_LEVEL &&
             survey->columns[choice.x].role != ROLE_LEVEL)
        problems_warn(problems, (Place){survey->table->sheet->source, 0},
                      "the second column is called %s, but x is read from the first; give --x %d "
                      "if that is not what you meant",
                      column_name(survey->table, choice.y).text, choice.y + 1);
    else if (used > 2 || !choice.leading || survey->columns[choice.x].role == ROLE_ID)
        note_choice(survey, choice, problems);
}

/* A number may also be a heading, so only a name leaves no doubt which column was taken. */
static bool is_by_name(const Table *table, const char *asked)
{
    return asked && (table->header == NO_HEADER || !is_number(asked));
}

bool choose_columns(Choice *choice, const Table *table, const TableRequest *request,
                    Problems *problems)
{
    *choice = (Choice){.x = NO_COLUMN, .y = NO_COLUMN};
    int errors_before = problems->errors;
    if (request->x)
        choice->x = column_find(table, request->x, "--x", problems);
    if (request->y && problems->errors == errors_before)
        choice->y = column_find(table, request->y, "--y", problems);
    if (problems->errors > errors_before)
        return false;
    Survey survey = survey_table(table);
    *choice = request->x || request->y ? complete(&survey, *choice, request->totals)
                                       : choose(&survey, request->totals);
    bool chosen = choice->x != NO_COLUMN && choice->y != NO_COLUMN && choice->x != choice->y;
    if (!chosen && choice->x == choice->y && choice->x != NO_COLUMN)
        columns_offer(table, "x and y are the same column", problems);
    else if (!chosen && survey.numeric_count == 1)
        columns_offer(table,
                      "only one column holds numbers; split cells by commas, semicolons or tabs, "
                      "or give --x row to count the rows",
                      problems);
    else if (!chosen)
        columns_offer(table, "it is not plain which columns are x and y", problems);
    else if (!is_by_name(table, request->x) || !is_by_name(table, request->y))
        explain(&survey, *choice, problems);
    free(survey.columns);
    return chosen;
}
