#include "class/student.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "class/board_recordings.h"
#include "recording/folder.h"

static const double retry_seconds = 1;

bool student_is_here(const Board *board, const char *player)
{
    for (int i = 0; i < board->file_count; i++)
        if (board_file_shows_presence(&board->files[i], clock_seconds()) &&
            text_same(board->files[i].note.player, player))
            return true;
    return false;
}

static void remember(Student *student, Score score)
{
    score.design_line = NULL;
    scores_add(&student->played, score);
}

/* Returns the buffer for its recording. */
static Buffer *add_unsent(Student *student, const Score *score)
{
    remember(student, *score);
    student->unsent = memory_reserve(student->unsent, &student->unsent_capacity,
                                     student->unsent_count + 1, sizeof(UnsentGame));
    UnsentGame *game = &student->unsent[student->unsent_count++];
    *game = (UnsentGame){.score = *score};
    game->score.design_line = memory_string(score->design_line);
    student->next_retry = 0;
    return &game->recording;
}

void student_add_game(Student *student, const Score *score, const Timeline *timeline)
{
    if (!board_round_of(&student->board, score))
        return;
    RecordingHeader header = recording_header(timeline, score->player, score->design, NULL);
    Problems ignored = {0};
    Buffer *bytes = add_unsent(student, score);
    if (!recording_write(&header, timeline, student->board.folder, bytes, &ignored))
        buffer_free(bytes);
    problems_free(&ignored);
}

static void find_own_recording(const char *own_name, const Score *score, Buffer *bytes)
{
    char **paths = recordings_list(own_name);
    Problems ignored = {0};
    RecordingHeader header;
    for (char **path = paths; *path && bytes->length == 0; path++)
        if (recording_peek(&header, *path) && recording_is_of(&header, score) &&
            !file_read(*path, BOARD_FILE_MEGABYTES, bytes, &ignored))
            buffer_free(bytes);
    problems_free(&ignored);
    file_list_free(paths);
}

static bool is_remembered(const Student *student, const Score *score)
{
    for (int i = 0; i < student->played.count; i++) {
        const Score *known = &student->played.items[i];
        if (known->fingerprint == score->fingerprint && known->seed == score->seed &&
            known->seconds == score->seconds && strcmp(known->date, score->date) == 0)
            return true;
    }
    return false;
}

typedef struct {
    Student *student;
    const char *own_name;
} Recovery;

/* A game from before the round only happens to have its design and seed. */
static void recover_game(void *context, Score score)
{
    const Recovery *recovery = context;
    Student *student = recovery->student;
    const Round *round = board_round_of(&student->board, &score);
    if (round && round->class_number == student->board.class_number &&
        text_same(score.player, student->presence.player) && strcmp(score.date, round->date) >= 0 &&
        !is_remembered(student, &score))
        find_own_recording(recovery->own_name, &score, add_unsent(student, &score));
    score_free(&score);
}

void student_join(Student *student, Board board, const char *player, const char *own_name)
{
    *student = (Student){.board = board};
    TEXT_SET(student->presence.player, "%s", player);
    student->guess = student->presence;
    const Round *current = board_current_round(&board);
    for (int i = 0; i < board.file_count; i++) {
        const StudentNote *note = &board.files[i].note;
        if (current && strcmp(note->round, current->id) == 0 && text_same(note->player, player))
            student->guess = *note;
    }
    for (int i = 0; i < board.scores.count; i++)
        if (text_same(board.scores.items[i].player, player))
            remember(student, board.scores.items[i]);

    Problems ignored = {0};
    if (current)
        own_scores_visit(recover_game, &(Recovery){student, own_name}, &ignored);
    problems_free(&ignored);
    student->board.parts = BOARD_ROUNDS;
}

static bool note_trouble(Student *student, const char *what)
{
    TEXT_SET(student->trouble, "%s: %s", what, strerror(errno));
    return false;
}

static bool post_score(Student *student, UnsentGame *game)
{
    Problems problems = {0};
    game->score_posted = game->score_posted || board_append(student->board.folder, &game->score,
                                                            game->score.player, &problems);
    if (problems.count > 0)
        TEXT_SET(student->trouble, "%s", problems.items[0].message);
    problems_free(&problems);
    return game->score_posted;
}

/* The guess and the scores go first, so that a disk that is nearly full costs only recordings. */
static bool post_unsent(Student *student)
{
    const char *folder = student->board.folder;
    if (student->guess_unsent && !student_note_post(folder, &student->guess))
        return note_trouble(student, "cannot send your guess");
    student->guess_unsent = false;
    for (int i = 0; i < student->unsent_count; i++)
        if (!post_score(student, &student->unsent[i]))
            return false;
    for (; student->unsent_count > 0; student->unsent_count--) {
        UnsentGame *game = &student->unsent[student->unsent_count - 1];
        if (!board_recording_post(folder, &game->score, &game->recording))
            return note_trouble(student, "cannot send your recording");
        score_free(&game->score);
        buffer_free(&game->recording);
    }
    return true;
}

static bool has_unsent(const Student *student)
{
    return student->guess_unsent || student->unsent_count > 0;
}

bool student_update(Student *student, Doing doing, double now)
{
    bool had_trouble = *student->trouble;
    bool changed = false;
    if (has_unsent(student) && now >= student->next_retry) {
        student->next_retry = now + retry_seconds;
        if (post_unsent(student))
            *student->trouble = '\0';
    }
    if (now >= student->next_look) {
        student->next_look = now + BOARD_POLL_SECONDS;
        int parts = board_refresh(&student->board);
        changed = parts > 0;
        if (parts < 0)
            note_trouble(student, "cannot read the board");
        else if (!has_unsent(student))
            *student->trouble = '\0';
        if (doing != student->presence.doing || now >= student->next_presence) {
            student->presence.doing = doing;
            student->next_presence = now + PRESENCE_SECONDS;
            student_note_post(student->board.folder, &student->presence);
        }
    }
    return changed || had_trouble != (*student->trouble != '\0');
}

double student_deadline(const Student *student)
{
    return fmin(student->next_look, has_unsent(student) ? student->next_retry : INFINITY);
}

void student_guess(Student *student, const Round *round, double value)
{
    TEXT_SET(student->guess.round, "%s", round->id);
    student->guess.guess = value;
    student->guess_unsent = true;
    student->next_retry = 0;
}

double student_guess_for(const Student *student, const Round *round)
{
    if (round->open)
        return round_guess_of(round, student->presence.player);
    return strcmp(student->guess.round, round->id) == 0 ? student->guess.guess : NAN;
}

int student_games_in(const Student *student, const Round *round)
{
    int count = 0;
    for (int i = 0; i < student->played.count; i++)
        count += round_has_game(round, &student->played.items[i]);
    return count;
}

bool student_next_seed(const Student *student, uint64_t fingerprint, uint32_t *seed)
{
    const Round *round = board_current_round(&student->board);
    if (!round || !round->open || round->fingerprint != fingerprint || student->withholds_seeds)
        return false;
    *seed = round->seeds[student_games_in(student, round) % ROUND_SEEDS];
    return true;
}

/* When it stopped counting is not known, so it is put down as left at its start. */
void student_forfeit(Student *student, const Timeline *timeline)
{
    const Design *design = timeline->designs[0].design;
    const Round *round = board_current_round(&student->board);
    uint32_t seed;
    if (!round || !student_next_seed(student, design_fingerprint(design), &seed) ||
        seed != timeline->seed)
        return;
    Game *game = game_new(design, seed);
    Score score = score_of_game(game, design, 0, student->presence.player, round->design);
    add_unsent(student, &score);
    score_free(&score);
    free(game);
}

void student_leave(Student *student, Problems *problems)
{
    if (!post_unsent(student))
        problems_warn(problems, (Place){student->board.folder, 0},
                      "%s; games that are in your own scores are sent when you next join",
                      student->trouble);
    board_remove_own(student->board.folder, student->presence.player, PRESENCE_SUFFIX);
    for (int i = 0; i < student->unsent_count; i++) {
        score_free(&student->unsent[i].score);
        buffer_free(&student->unsent[i].recording);
    }
    free(student->unsent);
    scores_free(&student->played);
    board_free(&student->board);
}
