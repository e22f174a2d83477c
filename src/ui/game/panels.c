#include "ui/game/view.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"

enum {
    LABEL_COLUMNS = 7,
    LEVEL_ROWS = 2,
    WHY_ROWS = 3,
    LEAST_CHART_ROWS = 2,
    ROOMY_CHART_ROWS = 5,
    TALL_CHART_ROWS = 10,
    LEAST_TABLE_ROWS = 4,
    MOST_TABLE_ROWS = 16
};

/* Takes a heading and `rows` rows off the inside of the box, and returns the rows. */
static Area take_panel(Area box, Area *inside, const char *title, int rows)
{
    Area heading = area_take_top(inside, 1);
    if (heading.height > 0) {
        Area line = area_part(box, 0, heading.top - box.top, box.width, 1);
        draw_fill(line, INK_BLUE, U'─');
        draw_text(line, 0, 0, INK_BLUE, "├ ");
        draw_glyph(line, draw_text(line, 2, 0, BOLD, title), 0, INK_PLAIN, ' ');
        draw_glyph(line, line.width - 1, 0, INK_BLUE, U'┤');
    }
    return area_take_top(inside, rows);
}

/* A figure in bold, then its working, and under them its note. */
static void draw_working(Area *area, const Working *working, bool with_note)
{
    Area row = area_take_top(area, 1);
    draw_text(row, 0, 0, INK_PLAIN, working->label);
    draw_text(row, LABEL_COLUMNS, 0, INK_PLAIN, working->figure.text);
    for (int x = LABEL_COLUMNS; area_cell(row, x, 0) && area_cell(row, x, 0)->glyph != ' '; x++)
        area_cell(row, x, 0)->style = INK_YELLOW | BOLD;
    if (with_note)
        draw_text(area_take_top(area, 1), LABEL_COLUMNS, 0, INK_DIM, working->note.text);
}

/* Under a rule that cannot move it, and until the player jumps. */
static bool level_stands_still(const Scene *scene, const History *history)
{
    return !design_rule(scene->design)->unreachable_advice && !history_has_moved(history);
}

static void draw_level(Area *area, const Scene *scene, const History *history)
{
    const Design *design = scene->design;
    int level = nearest_level(design, game_player(scene->game)->position);
    Sentence place = sentence("%d of %d", level + 1, design->level_count);
    Area row = area_take_top(area, 1);
    draw_text(row, 0, 0, INK_PLAIN, "Level");
    if (!level_stands_still(scene, history))
        draw_right(area_take_right(&row, text_width(place.text) + 1), 0, INK_DIM, place.text);
    draw_text(row, LABEL_COLUMNS, 0, INK_SKY | BOLD, design->levels[level].name);

    row = area_take_top(area, 1);
    if (!design_rule(design)->unreachable_advice) {
        draw_text(row, LABEL_COLUMNS, 0, INK_DIM, "for the whole game");
        return;
    }
    double share;
    Ladder ladder = design_ladder(design);
    Sentence next = design_rule(design)->explain_next(game_player(scene->game), &ladder, &share);
    /* A table's words name a level, which must stay as the designer wrote it. */
    if (!design_rule(design)->reads_from)
        next = in_words_of(design, next.text);
    int width = max_int(6, row.width - 18);
    draw_bar(row, 0, 0, width, INK_SKY, share);
    draw_text(row, width + 1, 0, INK_PLAIN, next.text);
}

/* The levers that most designs leave alone are shown only once they are in use. */
static Sentence describe_other_levers(const Design *design, const Levers *levers)
{
    Sentence line = {""};
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        if (design_declared_lever(design, lever))
            TEXT_ADD(line.text, "%s%s %s%s%s", *line.text ? ", " : "", lever->option.name,
                     number_short(lever_value(lever, levers), 2).text,
                     lever->option.unit ? " " : "", lever->option.unit ? lever->option.unit : "");
        else if (lever->panel_label && lever_is_moved(lever, levers))
            TEXT_ADD(line.text, "%s%s%s", *line.text ? " " : "", lever->panel_label,
                     number_short(lever_value(lever, levers), 2).text);
    return line;
}

static int count_tallies(const Readout *readout, bool totals)
{
    int count = 0;
    for (int i = 0; i < readout->tally_count; i++)
        count += readout->tallies[i].is_total == totals;
    return count;
}

/* With several of both kinds, those on the field and the totals stand side by side. */
static bool has_two_columns(const Readout *readout)
{
    return count_tallies(readout, true) > 1 && count_tallies(readout, false) > 1;
}

static int population_rows(const Readout *readout)
{
    if (has_two_columns(readout))
        return max_int(count_tallies(readout, true), count_tallies(readout, false));
    return readout->tally_count;
}

static void draw_tallies(Area area, const Readout *readout, bool totals, const History *history)
{
    int label_width = 0;
    int most = 10;
    for (int i = 0; i < readout->tally_count; i++) {
        if (readout->tallies[i].is_total == totals || !has_two_columns(readout))
            label_width = max_int(label_width, text_width(readout->tallies[i].label));
        if (!readout->tallies[i].is_total)
            most = max_int(most, readout->tallies[i].count);
    }
    int digits = most > 999 ? 4 : 3;
    label_width = min_int(label_width, area.width - 3 - digits);
    for (const Tally *tally = readout->tallies; tally < readout->tallies + readout->tally_count;
         tally++) {
        if (tally->is_total != totals)
            continue;
        Area row = area_take_top(&area, 1);
        draw_glyph(row, 0, 0, tally->ink | BOLD, tally->glyph);
        draw_text(area_part(row, 2, 0, label_width, 1), 0, 0, INK_PLAIN, tally->label);
        area_take_left(
            &row, draw_format(row, 2 + label_width, 0, BOLD, " %*d", digits, tally->count) + 1);
        if (!totals && count_tallies(readout, false) == 1)
            history_draw_recent(history, row, tally->ink);
        else if (!totals && !has_two_columns(readout))
            draw_fill(area_part(row, 0, 0, (tally->count * row.width + most - 1) / most, 1),
                      tally->ink, U'■');
    }
}

static void draw_population(Area area, const Readout *readout, const History *history)
{
    Area live = has_two_columns(readout) ? area_take_left(&area, area.width / 2)
                                         : area_take_top(&area, count_tallies(readout, false));
    draw_tallies(live, readout, false, history);
    draw_tallies(area, readout, true, history);
}

/* Rows, without headings. A panel with none is left out. */
typedef struct {
    bool notes;
    int population;
    int bars; /* of the population where it builds up, and else of the score */
    int table;
    int chart;
    int why;
} PanelRows;

/* Takes a heading and up to `most` rows, if there is room for `least`. */
static int grant(int *spare, int least, int most)
{
    int rows = *spare - 1 >= least ? min_int(most, *spare - 1) : 0;
    *spare -= rows + (rows > 0);
    return rows;
}

/* A taller window gets more panels, and not just a taller chart. */
static PanelRows share_rows(int spare, const Scene *scene, const Readout *readout,
                            const History *history, bool captioned)
{
    int level_count = level_stands_still(scene, history) ? 1 : scene->design->level_count;
    /* Once the game is over, why it went as it did matters more than what is on the field. */
    PanelRows rows = {.why = game_over(scene->game) ? grant(&spare, 1, WHY_ROWS) : 0};
    rows.population = grant(&spare, population_rows(readout), population_rows(readout));
    if (rows.why == 0)
        rows.why = grant(&spare, 1, WHY_ROWS);
    rows.notes = spare >= readout->working_count + 1 + LEAST_CHART_ROWS;
    spare -= rows.notes ? readout->working_count : 0;
    if (captioned && rows.why > 0 && spare <= ROOMY_CHART_ROWS) {
        spare += rows.why + 1;
        rows.why = 0;
    }
    rows.chart = grant(&spare, LEAST_CHART_ROWS, ROOMY_CHART_ROWS + 1);
    int table = min_int(level_count + 1, MOST_TABLE_ROWS);
    rows.table = level_count > 1 ? grant(&spare, min_int(table, LEAST_TABLE_ROWS), table) : 0;
    rows.bars = grant(&spare, ROOMY_CHART_ROWS,
                      max_int(ROOMY_CHART_ROWS, spare - TALL_CHART_ROWS + rows.chart));
    rows.chart += rows.chart > 0 ? spare : 0;
    return rows;
}

static void draw_charts(Area box, Area *inside, PanelRows rows, const History *history,
                        const Scene *scene, const Readout *readout)
{
    if (level_stands_still(scene, history) && rows.chart > 0) {
        rows.bars += rows.chart + (rows.bars > 0);
        rows.chart = 0;
    }
    if (rows.bars > 0 && readout->builds_up)
        history_draw_population(history,
                                take_panel(box, inside, "Population over time (s)", rows.bars),
                                scene, readout);
    else if (rows.bars > 0)
        history_draw_score(history, take_panel(box, inside, "Score over time (s)", rows.bars),
                           scene);
    if (rows.table > 0)
        draw_ladder_table(take_panel(box, inside, "Ladder", rows.table), scene);
    if (rows.chart > 0)
        history_draw_position(history, take_panel(box, inside, "Level over time (s)", rows.chart),
                              scene);
}

void draw_panels(Area area, const Play *play, const Scene *scene, bool captioned)
{
    const History *history = &play->histories[scene->game->current];
    Readout readout = {0};
    scene->design->mode->read_out(scene, &readout);
    Sentence title = sentence("Difficulty: %s", explain_rule_name(scene->design).text);
    Area inside = area_inset(draw_box(area, INK_BLUE, title.text), 1, 0);

    Sentence others = describe_other_levers(scene->design, &scene->game->levers);
    int other_rows = wrapped_height(others.text, inside.width);
    PanelRows rows = share_rows(inside.height - LEVEL_ROWS - readout.working_count - other_rows,
                                scene, &readout, history, captioned);
    draw_level(&inside, scene, history);
    for (int i = 0; i < readout.working_count; i++)
        draw_working(&inside, &readout.workings[i], rows.notes);
    draw_wrapped(area_take_top(&inside, other_rows), 0, INK_PLAIN, others.text);

    title =
        sentence("Population%s%s", *readout.population_note ? ": " : "", readout.population_note);
    if (rows.population > 0)
        draw_population(take_panel(area, &inside, title.text, rows.population), &readout, history);
    draw_charts(area, &inside, rows, history, scene, &readout);
    if (rows.why > 0)
        draw_wrapped(take_panel(area, &inside, "Why", rows.why), 0, INK_PLAIN,
                     explain_level_change(scene->game, scene->design).text);
}
