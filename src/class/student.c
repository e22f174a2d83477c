#include "class/student.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "recording/recording.h"

static const double retry_seconds = 1;

bool student_is_here(Board *board, const char *player)
{
    board_load(board, IGNORE_PROBLEMS);
    for (int i = 0; i < board->file_count; i++)
        if (board_file_shows_presence(&board->files[i], clock_seconds()) &&
            names_same(board->files[i].note.player, player))
            return true;
    return false;
}

static void remember(Student *student, Score score)
{
    score.design_line = NULL;
    score_set_keys(&score);
    if (score.ending != ENDING_NONE)
        scores_add(&student->played, score);
}

/* Returns the buffer for its recording. */
static Buffer *add_unsent(Student *student, const Score *score)
{
    remember(student, *score);
    UnsentGame game = {.score = *score};
    game.score.design_line = memory_string(score->design_line);
    APPEND(student->unsent, student->unsent_count, student->unsent_capacity, game);
    student->next_retry = 0;
    return &student->unsent[student->unsent_count - 1].recording;
}

static const Round *round_with(const Student *student, uint64_t fingerprint, uint32_t seed)
{
    int round = board_find_round(&student->board, fingerprint, seed);
    return round ? student->board.rounds[round - 1] : NULL;
}

static RecordingHeader write_recording(const Student *student, const Timeline *timeline,
                                       Buffer *bytes)
{
    RecordingHeader header = recording_header(timeline, student->presence.player, "", NULL);
    const Round *round = round_with(student, header.fingerprint, header.seed);
    TEXT_SET(header.design, "%s", round ? round->design : "");
    if (!recording_write(&header, timeline, student->board.folder, bytes, IGNORE_PROBLEMS))
        buffer_free(bytes);
    return header;
}

void student_keep_game(Student *student, const Timeline *timeline, bool stopped)
{
    /* A long game with a mouse has many inputs, and writing them all must not slow it. */
    enum { INPUTS_A_SECOND_OF_WAIT = 2000 };
    int wait =
        timeline_design(timeline)->game.fps * (1 + timeline->applied / INPUTS_A_SECOND_OF_WAIT);
    int frame = timeline->game->frame;
    int misses = game_player(timeline->game)->misses;
    bool due = stopped || student->kept_frame == 0 || misses != student->kept_misses ||
               frame >= student->kept_frame + wait;
    if (!due || frame == student->kept_frame)
        return;
    student->kept_frame = frame;
    student->kept_misses = misses;
    Buffer bytes = {0};
    RecordingHeader header = write_recording(student, timeline, &bytes);
    if (bytes.length > 0)
        board_recording_keep(student->board.folder, &header, &bytes);
    buffer_free(&bytes);
}

bool student_take_up_game(const Student *student, Timeline *timeline)
{
    Score game = {.seed = timeline->seed,
                  .fingerprint = design_fingerprint(timeline_design(timeline))};
    TEXT_SET(game.player, "%s", student->presence.player);
    Recording kept;
    if (!student_owes_game(student, game.fingerprint, game.seed) ||
        !board_recording_unfinished(student->board.folder, &game, &kept))
        return false;
    timeline_free(timeline);
    *timeline = kept.timeline;
    return true;
}

/* In a round of version 1, the line of a game that was left would use it up. */
void student_add_game(Student *student, const Score *score, const Timeline *timeline)
{
    const Round *round = round_with(student, score->fingerprint, score->seed);
    bool ended = score->ending != ENDING_NONE;
    bool goes_on = !ended && student_owes_game(student, score->fingerprint, score->seed);
    if (goes_on)
        student_keep_game(student, timeline, true);
    student->kept_frame = 0;
    if (round && (ended || (goes_on && round->checked)))
        write_recording(student, timeline, add_unsent(student, score));
}

static void find_own_recording(const char *own_name, const Score *score, Buffer *bytes)
{
    char **paths = recordings_list(own_name);
    Recording recording;
    for (char **path = paths; *path && bytes->length == 0; path++) {
        if (!recording_peek(&recording.header, *path) || recording.header.seed != score->seed ||
            !recording_read(&recording, *path, IGNORE_PROBLEMS))
            continue;
        if (recording_plays_to(&recording, score))
            file_read(*path, RECORDING_MOST_MEGABYTES, bytes, IGNORE_PROBLEMS);
        recording_free(&recording);
    }
    file_list_free(paths);
}

static bool is_remembered(const Student *student, Score score)
{
    score_set_keys(&score);
    for (int i = 0; i < student->played.count; i++)
        if (student->played.items[i].game_key == score.game_key)
            return true;
    return false;
}

/* A game from before the round only happens to have its design and seed. */
static void recover_game(void *context, Score score)
{
    Student *student = context;
    const Round *round = round_with(student, score.fingerprint, score.seed);
    if (round && score.ending != ENDING_NONE &&
        round->class_number == student->board.class_number &&
        names_same(score.player, student->presence.player) &&
        strcmp(score.date, round->date) >= 0 && !is_remembered(student, score))
        find_own_recording(student->own_name, &score, add_unsent(student, &score));
    score_free(&score);
}

/* Anyone can post a line under their name, so only a game that has its proof is theirs. */
static void remember_posted_games(Student *student)
{
    const Board *board = &student->board;
    BoardRecordings recordings = board_recordings_list(board->folder);
    uint64_t player_key = name_key(student->presence.player);
    for (int i = 0; i < board->scores.count; i++) {
        const Score *game = &board->scores.items[i];
        if (game->player_key == player_key && game->round &&
            board_round_of(board, game)->class_number == board->class_number &&
            (score_is_believed(game) || board_recording_check(&recordings, game) == CHECK_PASSED))
            remember(student, *game);
    }
    board_recordings_free(&recordings);
}

void student_join(Student *student, Board board, const char *player, const char *own_name)
{
    *student = (Student){board, .own_name = own_name};
    TEXT_SET(student->presence.player, "%s", player);
    student->guess = student->presence;
    const Round *current = board_current_round(&board);
    for (int i = 0; i < board.file_count; i++) {
        const StudentNote *note = &board.files[i].note;
        if (current && strcmp(note->round, current->id) == 0 && names_same(note->player, player))
            student->guess = *note;
    }
    remember_posted_games(student);

    if (current)
        own_scores_visit(recover_game, student, IGNORE_PROBLEMS);
    student->board.parts = BOARD_ROUNDS | BOARD_BULLETIN;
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

/* The recording goes first, so that the score is not seen without its proof. */
static bool post_game(Student *student, UnsentGame *game)
{
    bool recorded = board_recording_post(student->board.folder, &game->score, &game->recording) ||
                    note_trouble(student, "cannot send your recording");
    if (recorded)
        buffer_free(&game->recording);
    return post_score(student, game) && recorded;
}

static bool post_unsent(Student *student)
{
    if (student->guess_unsent && !student_note_post(student->board.folder, &student->guess))
        return note_trouble(student, "cannot send your guess");
    student->guess_unsent = false;
    bool ok = true;
    for (int i = 0; i < student->unsent_count; i++)
        ok &= post_game(student, &student->unsent[i]);
    while (ok && student->unsent_count > 0)
        score_free(&student->unsent[--student->unsent_count].score);
    return ok;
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
    bool finished[ROUND_SEEDS] = {false};
    int count = 0;
    for (int i = 0; i < student->played.count; i++) {
        const Score *game = &student->played.items[i];
        int seed = round_seed_index(round, game->fingerprint, game->seed);
        if (seed >= 0)
            finished[seed] = true;
        count += seed >= 0;
    }
    for (int seed = 0; seed < ROUND_SEEDS; seed++)
        if (!finished[seed])
            return seed;
    return count;
}

bool student_owes_game(const Student *student, uint64_t fingerprint, uint32_t seed)
{
    const Round *round = round_with(student, fingerprint, seed);
    return round && round_seed_index(round, fingerprint, seed) >= student_games_in(student, round);
}

bool student_next_seed(const Student *student, uint64_t fingerprint, uint32_t *seed)
{
    const Round *round = board_current_round(&student->board);
    if (!round || !round->open || round->fingerprint != fingerprint || student->withholds_seeds)
        return false;
    *seed = round->seeds[student_games_in(student, round) % ROUND_SEEDS];
    return true;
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
