#include "support/pupils.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/must.h"

void pupil_join(Student *student, const char *folder, const char *name)
{
    Board board = {folder, .parts = BOARD_EVERYTHING};
    MUST(board_load(&board, &(Problems){0}));
    student_join(student, board, name, name);
}

static Score play(Student *student, BotKind kind, int frames)
{
    const Round *round = board_current_round(&student->board);
    Draft draft;
    uint32_t seed = 0;
    MUST(round && round_open_design(round, &draft, &(Problems){0}));
    MUST(student_next_seed(student, round->fingerprint, &seed));
    const Design *design = draft.now.design;
    Timeline timeline;
    timeline_start(&timeline, design, round->text, seed);
    student_take_up_game(student, &timeline);
    design = timeline_design(&timeline);
    Bot *bot = bot_new(kind, timeline.game, design);
    while (!game_over(timeline.game) && timeline.game->frame < frames) {
        timeline_let_bot_act(&timeline, bot);
        timeline_step(&timeline);
    }
    Score score = score_of_game(timeline.game, design, 0, student->presence.player, round->design);
    student_add_game(student, &score, &timeline);
    free(bot);
    timeline_free(&timeline);
    draft_free(&draft);
    return score;
}

Score pupil_play(Student *student, BotKind kind)
{
    return play(student, kind, INT_MAX);
}

void pupil_idle(const char *folder, const char *name, int frames)
{
    Student student;
    pupil_join(&student, folder, name);
    Score score = play(&student, BOT_IDLE, frames);
    score_free(&score);
    student_leave(&student, &(Problems){0});
}

bool board_read(const char *folder, Scores *scores, Problems *problems)
{
    Board board = {folder, .parts = BOARD_SCORES};
    bool ok = board_load(&board, problems);
    board_list_faults(&board, problems);
    for (int i = 0; i < board.scores.count; i++) {
        Score score = board.scores.items[i];
        score.design_line = memory_string(score.design_line);
        scores_add(scores, score);
    }
    board_free(&board);
    return ok;
}

void pupil_attend(const char *folder, const char *name, BotKind kind, int games)
{
    Student student;
    Problems unsent = {0};
    pupil_join(&student, folder, name);
    for (int i = 0; i < games; i++) {
        Score score = pupil_play(&student, kind);
        score_free(&score);
    }
    student_leave(&student, &unsent);
    MUST(unsent.count == 0);
}
