#include "ui/tour/tour.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "canvas/draw.h"

const ChapterStep *tour_step(const Tour *tour)
{
    return &tour->chapters.chapters[tour->chapter].steps[tour->step];
}

static void start_game(const ChapterStep *step, Tab *tab)
{
    const Design *design = tab_design(tab);
    Play *play = &tab->play;
    play_set_time_scale(play, step->time_scale);
    play_hand_to(play, step->bot, clock_seconds());
    while (play->state == PLAY_RUNNING && play->frame < step->skip_seconds * design->game.fps)
        play_step_once(play, clock_seconds());
}

static bool open_design(const Tour *tour, int step, const User *user, Draft *draft,
                        Problems *problems)
{
    Edits edits;
    char *argument = chapter_design_at(&tour->chapters.chapters[tour->chapter], step, &edits);
    bool ok = draft_open(draft, argument, user->name, &edits, problems);
    edits_free(&edits);
    free(argument);
    return ok;
}

/* A step that changes values is compared with the one before it. */
static void set_baseline(const Tour *tour, Tab *tab)
{
    if (*tour_step(tour)->design || tour_step(tour)->edits.count == 0)
        return;
    Draft before;
    if (open_design(tour, tour->step - 1, tab->user, &before, IGNORE_PROBLEMS) &&
        before.now.design) {
        design_free(tab->baseline);
        tab->baseline = design_copy(before.now.design);
        tab->starts_afresh = false;
    } else if (before.now.progression) {
        tab->curve_before = memory_copy(before.now.progression, sizeof(Progression));
    }
    draft_free(&before);
}

bool tour_open_step(const Tour *tour, Tab *tab, User *user, Problems *problems)
{
    Draft draft;
    if (!open_design(tour, tour->step, user, &draft, problems)) {
        draft_free(&draft);
        return false;
    }
    /* A lesson should go the same way in class as it did in rehearsal. */
    int seed = tour_step(tour)->seed;
    tab_open_with_seed(tab, draft, user, seed ? (uint32_t)seed : tour->seed);
    set_baseline(tour, tab);
    if (tab_design(tab))
        start_game(tour_step(tour), tab);
    return true;
}

bool tour_move(Tour *tour, int direction)
{
    int step = tour->step + direction;
    int chapter = tour->chapter + direction;
    if (step >= 0 && step < tour->chapters.chapters[tour->chapter].step_count) {
        tour->step = step;
    } else if (chapter >= 0 && chapter < tour->chapters.count) {
        tour->chapter = chapter;
        tour->step = direction > 0 ? 0 : tour->chapters.chapters[chapter].step_count - 1;
    } else {
        return false;
    }
    return true;
}

/* Opens every step's design and fills every caption, so that nothing fails before a class. */
static bool check_steps(const Tour *tour, User *user, Problems *problems)
{
    Tour trial = *tour;
    Tab *tab = memory_new(1, sizeof *tab);
    for (bool more = true; more && tour_open_step(&trial, tab, user, problems);
         more = tour_move(&trial, 1)) {
        const ChapterStep *step = tour_step(&trial);
        Buffer text = {0};
        bool say_known = caption_expand(step->say, tab, &text);
        if (!caption_expand(step->ask, tab, &text) || !say_known)
            problems_error(problems,
                           (Place){trial.chapters.chapters[trial.chapter].source, step->line},
                           "this caption has an unknown figure, marked \"?\": %s; use one such as "
                           "{score} or {game.gap}",
                           text.bytes);
        buffer_free(&text);
        tab_close(tab);
    }
    free(tab);
    return problems->errors == 0;
}

bool tour_open(Tab *tab, char *const *paths, int path_count, int chapter, User *user,
               Problems *problems)
{
    Tour tour = {.seed = user->seed};
    bool sound = chapters_read(&tour.chapters, paths, path_count, problems) &&
                 check_steps(&tour, user, problems);
    tour.chapter = chapter < tour.chapters.count ? chapter : 0;
    if (!sound || !tour_open_step(&tour, tab, user, problems)) {
        chapters_free(&tour.chapters);
        return false;
    }
    tab->tour = memory_copy(&tour, sizeof tour);
    return true;
}

int tour_draw_heading(const Tour *tour, Area row)
{
    const Chapter *chapter = &tour->chapters.chapters[tour->chapter];
    int x = draw_format(row, 0, 0, INK_SKY | BOLD | REVERSE, " %d of %d ", tour->chapter + 1,
                        tour->chapters.count);
    x = draw_text(row, x + 1, 0, BOLD, chapter->title) + 1;
    for (int step = 0; step < chapter->step_count; step++)
        draw_glyph(row, x++, 0, INK_SKY, step == tour->step ? U'●' : U'·');
    return x;
}

int tour_draw_caption(const Tour *tour, const Tab *tab, Area area)
{
    const ChapterStep *step = tour_step(tour);
    Buffer say = {0};
    Buffer ask = {0};
    caption_expand(step->say, tab, &say);
    buffer_add(&ask, *step->ask ? "Predict: " : "");
    caption_expand(step->ask, tab, &ask);
    area = area_inset(area, 1, 0);
    draw_wrapped(area, draw_wrapped(area, 0, INK_PLAIN, buffer_text(&say)), INK_YELLOW | BOLD,
                 buffer_text(&ask));
    int rows = wrapped_height(buffer_text(&say), area.width) +
               wrapped_height(buffer_text(&ask), area.width);
    buffer_free(&say);
    buffer_free(&ask);
    return rows;
}
