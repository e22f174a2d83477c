/* What a teacher takes away from a lesson: marks as CSV, and slides as SVG. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "class/results.h"
#include "class/teacher.h"
#include "report/charts.h"
#include "report/table.h"

typedef struct {
    const char *player;
    uint64_t key;
} Name;

typedef struct {
    Name *items;
    int count;
    int capacity;
} Names;

static void add_name(Names *names, const char *player)
{
    Name name = {player, name_key(player)};
    for (int i = 0; i < names->count; i++)
        if (names->items[i].key == name.key)
            return;
    APPEND(names->items, names->count, names->capacity, name);
}

static int by_name(const void *a, const void *b)
{
    return text_compare(((const Name *)a)->player, ((const Name *)b)->player);
}

/* Someone who is there and has done nothing needs a mark too. */
static Names list_students(const Board *board, const Bulletin *lesson)
{
    Names names = {0};
    for (int i = 0; i < lesson->round_count; i++)
        for (int k = 0; k < lesson->rounds[i].student_count; k++)
            add_name(&names, lesson->rounds[i].students[k].player);
    for (int i = 0; i < board->file_count; i++)
        if (board_file_shows_presence(&board->files[i], clock_seconds()))
            add_name(&names, board->files[i].note.player);
    if (names.count > 1)
        qsort(names.items, (size_t)names.count, sizeof(Name), by_name);
    return names;
}

static const StudentResult *result_in(const RoundSummary *round, Name name)
{
    static const StudentResult absent = {.best = NAN, .median = NAN, .guess = NAN};
    const StudentResult *result = summary_student(round, name.key);
    return result ? result : &absent;
}

static double place_cell(int place)
{
    return place > 0 ? (double)place : NAN;
}

static void add_marks(Rows *rows, const Bulletin *lesson, Name name)
{
    enum { ROUNDS_DONE, GAMES, GUESSES, UNCHECKED, TOTALS };
    double totals[TOTALS] = {0};
    for (int i = 0; i < lesson->round_count; i++) {
        const StudentResult *result = result_in(&lesson->rounds[i], name);
        totals[ROUNDS_DONE] += result->games >= ROUND_SEEDS;
        totals[GAMES] += result->games;
        totals[GUESSES] += !isnan(result->guess);
        totals[UNCHECKED] += result->unchecked;
    }
    rows_text(rows, name.player);
    ROWS_NUMBERS(rows, totals);
    for (int i = 0; i < lesson->round_count; i++) {
        const StudentResult *result = result_in(&lesson->rounds[i], name);
        const double cells[] = {result->games, result->median,
                                result->best,  place_cell(result->place),
                                result->guess, place_cell(result->guess_place)};
        ROWS_NUMBERS(rows, cells);
    }
}

static void list_marks(const Board *board, const Bulletin *lesson, Rows *rows)
{
    rows_columns(rows, "player rounds_done games guesses unchecked");
    for (const RoundSummary *round = lesson->rounds; round < lesson->rounds + lesson->round_count;
         round++) {
        Sentence median = sentence("median_%s", measure_names[round->measure]);
        const char *const columns[] = {"games", median.text, "best_score",
                                       "place", "guess",     "guess_place"};
        for (int i = 0; i < COUNT_OF(columns); i++)
            rows_column(rows, sentence("round_%d_%s", round->number, columns[i]).text,
                        DECIMALS_AS_NEEDED);
    }
    Names names = list_students(board, lesson);
    for (int i = 0; i < names.count; i++)
        add_marks(rows, lesson, names.items[i]);
    free(names.items);
}

/* Returns its median. */
static double add_curve(Chart *chart, const Board *board, int index, Ink ink, uint32_t marker)
{
    const Round *round = board->rounds[index];
    Results results = results_of(board_games_of(board, index));
    results_add_curve(&results, round->measure, chart, sentence("round %d", round->number).text,
                      ink, marker);
    double median = results.medians[round->measure];
    results_free(&results);
    return median;
}

/* A median is where a curve crosses 50%, so the guess and the forecast stand on that line. */
static void add_median(Chart *chart, const char *label, double median, Ink ink, uint32_t marker)
{
    if (isfinite(median))
        series_add(chart_add(chart, label, SERIES_POINTS, ink, marker), median, 50);
}

static void chart_round(const Board *board, int index, Chart *chart)
{
    const Round *round = board->rounds[index];
    const Round *earlier = round_comparison(board, index).earlier;
    measure_chart_start(chart,
                        sentence("Round %d: %s", round->number, round_title(round).text).text,
                        round->measure);
    double did = add_curve(chart, board, index, INK_BLUE, U'●');
    for (int i = 0; i < index; i++)
        if (board->rounds[i] == earlier)
            add_curve(chart, board, i, INK_GREEN, 'e');
    add_median(chart, "the class did", did, INK_BLUE, U'●');
    add_median(chart, "the class guessed", round_median_guess(round), INK_YELLOW, 'g');
    add_median(chart, "ramplab forecast", round->forecast.students[round->measure], INK_PURPLE,
               'f');
}

static bool write_in(const char *folder, const char *name, Buffer *bytes, Problems *problems)
{
    char *path = format_new("%s/%s", folder, name);
    bool ok = file_write_output(path, bytes, checksum_holds, problems);
    buffer_free(bytes);
    free(path);
    return ok;
}

static bool write_table(const char *folder, const char *name, Rows *rows, Problems *problems)
{
    Buffer text = {0};
    rows_write(rows, FORMAT_CSV, &text);
    rows_free(rows);
    return write_in(folder, name, &text, problems);
}

static bool write_slide(const char *folder, const char *name, Chart *chart, Problems *problems)
{
    Buffer text = {0};
    chart_write_svg(chart, &text);
    chart_free(chart);
    return write_in(folder, name, &text, problems);
}

static bool write_files(const Board *board, const char *folder, Problems *problems)
{
    Bulletin lesson = class_summary(board, board_lesson_state(board));
    Rows marks = {0};
    Rows rounds = {0};
    Chart chart = {0};
    list_marks(board, &lesson, &marks);
    round_report(board, board->class_number, false, &rounds, &chart);
    bool ok = write_table(folder, "marks.csv", &marks, problems);
    ok &= write_table(folder, "rounds.csv", &rounds, problems);
    ok &= write_slide(folder, "rounds.svg", &chart, problems);
    for (int i = 0; ok && i < board->round_count; i++) {
        if (!bulletin_round(&lesson, board->rounds[i]->id))
            continue;
        Chart slide = {0};
        chart_round(board, i, &slide);
        ok = write_slide(folder, sentence("round-%d.svg", board->rounds[i]->number).text, &slide,
                         problems);
    }
    bulletin_free(&lesson);
    return ok;
}

/* Named by the class's first round, whose random ending keeps two boards' lessons apart. */
static char *usual_folder(const Board *board)
{
    const Round *const *first = board->rounds;
    while ((*first)->class_number != board->class_number)
        first++;
    Sentence name =
        sentence("lessons/%.*s-class%d-%04x", (int)strspn((*first)->date, "0123456789-"),
                 (*first)->date, board->class_number, (unsigned)(text_hash((*first)->id) & 0xffff));
    return path_append(path_state_folder(NULL), name.text);
}

char *teacher_save_lesson(const Board *board, const char *named, Problems *problems)
{
    char *folder = named ? memory_string(named) : usual_folder(board);
    char *shown = NULL;
    if (board->overfull)
        problems_error(problems, (Place){board->folder, 0},
                       BOARD_OVERFULL ", so there are no marks; move some of its .csv files away");
    else if (!file_make_folders(folder, FILE_PRIVATE))
        problems_error(problems, (Place){folder, 0},
                       "cannot make this folder for the slides and marks: %s; name another with "
                       "--save-in",
                       strerror(errno));
    else if (file_is_same(folder, board->folder))
        problems_error(problems, (Place){folder, 0},
                       "marks on the board would be taken for scores; name another folder with "
                       "--save-in");
    else if (write_files(board, folder, problems))
        shown = path_for_display(folder);
    free(folder);
    return shown;
}
