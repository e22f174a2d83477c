/* Keeping a board's bulletin up to date, and the decisions that are kept in it. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "class/results.h"
#include "class/teacher.h"

static char *bulletin_path(const Board *board)
{
    return format_new("%s/" BULLETIN_NAME, board->folder);
}

static bool are_alike(const Bulletin *a, const Bulletin *b)
{
    Buffer left = {0};
    Buffer right = {0};
    bulletin_write(a, &left);
    bulletin_write(b, &right);
    bool same = buffer_equals(&left, &right);
    buffer_free(&left);
    buffer_free(&right);
    return same;
}

static bool write_bulletin(const Board *board, const Bulletin *bulletin, Problems *problems)
{
    char *path = bulletin_path(board);
    char *aside = format_new("%s-%lu", path, (unsigned long)getpid());
    struct stat status;
    /* A file cannot take the place of a folder that a student has made under its name. */
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
        rename(path, aside);
    Buffer text = {0};
    bulletin_write(bulletin, &text);
    bool ok = file_share(path, &text);
    if (!ok)
        problems_error(problems, (Place){board->folder, 0}, "cannot write to the board: %s",
                       strerror(errno));
    buffer_free(&text);
    free(aside);
    free(path);
    return ok;
}

static int games_told(const Bulletin *bulletin)
{
    int games = 0;
    for (int i = 0; i < bulletin->round_count; i++)
        games += bulletin->rounds[i].games + bulletin->rounds[i].unfinished;
    return games;
}

/* Another screen, or this one before it was restarted, has checked games that this one has not. */
static bool would_go_back(const Board *board, const Bulletin *next)
{
    bool checking = false;
    for (int i = 0; i < board->scores.count; i++)
        checking |= board->scores.items[i].check == CHECK_DUE;
    return checking && board->bulletin.state.class_number == board->class_number &&
           games_told(next) < games_told(&board->bulletin);
}

/* Whoever has written it since may know more, and the next refresh leads here again. */
static bool is_as_last_seen(const Board *board)
{
    Board now = {board->folder, .parts = BOARD_BULLETIN};
    bool same = board_load(&now, IGNORE_PROBLEMS) && are_alike(&now.bulletin, &board->bulletin);
    board_free(&now);
    return same;
}

bool teacher_post_bulletin(const Board *board, Problems *problems)
{
    if (board->round_count == 0)
        return true;
    Bulletin next = bulletin_of(board, board_lesson_state(board));
    bool ok = true;
    if (!are_alike(&next, &board->bulletin) && !would_go_back(board, &next)) {
        int lock = teacher_lock(board);
        ok =
            teacher_unlock(lock, !is_as_last_seen(board) || write_bulletin(board, &next, problems));
    }
    bulletin_free(&next);
    return ok;
}

static bool decide(const Board *board, LessonStep step, LessonState *state, Problems *problems)
{
    if (step == STEP_HIDE_NAMES || step == STEP_SHOW_NAMES) {
        state->hides_names = step == STEP_HIDE_NAMES;
        return true;
    }
    const Round *current = board_current_round(board);
    if (!current || (step == STEP_REVEAL && !current->open)) {
        problems_error(problems, (Place){board->folder, 0}, "%s",
                       current ? "the class is still guessing; start play first"
                               : "this class has had no round yet; start one first");
        return false;
    }
    state->revealed = current->number - !current->open;
    if (step == STEP_END)
        state->ended = current->number;
    return true;
}

bool teacher_take_step(Board *board, LessonStep step, Problems *problems)
{
    int lock = teacher_lock(board);
    if (!board_load_checked(board, problems))
        return teacher_unlock(lock, false);
    LessonState state = board_lesson_state(board);
    if (!decide(board, step, &state, problems))
        return teacher_unlock(lock, false);
    Bulletin next = bulletin_of(board, state);
    bool ok = write_bulletin(board, &next, problems) && board_load(board, problems);
    bulletin_free(&next);
    return teacher_unlock(lock, ok);
}
