/* Score files and the class board lose nothing, whatever else is in the folder. */
#include "class/board.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "class/results.h"
#include "support/pupils.h"
#include "support/workspace.h"

#define OWN_FILE "state/ramplab/scores.csv"

static Score score_of(int points)
{
    return (Score){"Ada", "stars", points, .level = "Calm", .design_line = "", .fingerprint = 1};
}

static bool record(const char *player, int points, Problems *problems)
{
    Score score = score_of(points);
    bool on_board = board_append(".", &score, player, problems);
    return own_scores_append(&score, problems) && on_board;
}

/* Tests give each game its own power of two, so the total tells which games are there. */
static void assert_games(Scores *scores, int total)
{
    double sum = 0;
    for (int i = 0; i < scores->count; i++)
        sum += scores->items[i].score;
    assert_near(sum, total, 0);
    scores_free(scores);
}

static const char *notes_from_board(int total)
{
    Scores scores = {0};
    Problems notes = {0};
    assert_true(board_read(".", &scores, &notes));
    assert_games(&scores, total);
    return take_messages(&notes);
}

static const char *notes_from_own_file(int total)
{
    Scores scores = {0};
    Problems notes = {0};
    assert_true(own_scores_read(&scores, &notes));
    assert_games(&scores, total);
    return take_messages(&notes);
}

static const char *only_board_file(void)
{
    char **names = file_list(".", ".csv");
    assert_true(names[0] && !names[1]);
    const char *name = TEXT("%s", names[0]);
    file_list_free(names);
    return name;
}

static void thirty_games_that_end_at_once_all_appear(void **state)
{
    (void)state;
    enum { GAMES = 30 };
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    for (int i = 0; i < GAMES; i++) {
        pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            char unused;
            close(gate[1]);
            _exit(read(gate[0], &unused, 1) != 0 ||
                  !record(TEXT("Player %d", i % 5), 1 << i, &(Problems){0}));
        }
    }
    close(gate[0]);
    close(gate[1]);
    for (int i = 0; i < GAMES; i++) {
        int status = -1;
        wait(&status);
        assert_int_equal(status, 0);
    }
    assert_string_equal(notes_from_board((1 << GAMES) - 1), "");
    assert_string_equal(notes_from_own_file((1 << GAMES) - 1), "");
}

static void foreign_lines_are_skipped_and_left_alone(void **state)
{
    (void)state;
    assert_string_equal(notes_from_own_file(0), "");
    assert_true(record("Ada", 1, &(Problems){0}));
    const char *damaged = TEXT("%s\"hello\n\x1b[2J\xff\n1,Ada,sta", read_text(OWN_FILE));
    write_text(OWN_FILE, damaged);
    assert_true(record("Ada", 2, &(Problems){0}));
    assert_contains(notes_from_own_file(3), "scores.csv:3: warning: skipped 3 lines");
    assert_starts_with(read_text(OWN_FILE), damaged);
}

static void a_full_disk_harms_no_other_score(void **state)
{
    (void)state;
    Problems problems = {0};
    assert_true(record("Ada", 1, &problems));
    limit_file_size(read_bytes(OWN_FILE)->length + 20);
    bool recorded = record("Ada", 2, &problems);
    lift_file_size_limit();
    assert_false(recorded);
    assert_int_equal(count_occurrences(take_messages(&problems), "cannot record the score"), 2);

    assert_true(record("Ada", 4, &problems));
    assert_contains(notes_from_own_file(5), ":3: warning: skipped 1 line");
    assert_contains(notes_from_board(5), ":3: warning: skipped 1 line");
}

static void only_regular_files_are_read_and_those_whole(void **state)
{
    (void)state;
    assert_true(record("Ada", 1, &(Problems){0}));
    assert_int_equal(symlink(OWN_FILE, "link.csv"), 0);
    assert_int_equal(mkfifo("pipe.csv", 0600), 0);
    assert_int_equal(mkdir("folder\x1b.csv", 0700), 0);
    const char *last = replaced(read_text(OWN_FILE), "stars,1,", "stars,2,");
    write_text("huge.csv", TEXT("%s%s%s", read_text(OWN_FILE), repeated("\n", 1 << 20), last));
    const char *notes = notes_from_board(3);
    assert_contains(notes, "link.csv: warning: skipped: it is not a regular file");
    assert_contains(notes, "pipe.csv: warning: skipped: it is not a regular file");
    assert_contains(notes, "folder?.csv: warning: skipped: it is not a regular file");
}

static void a_link_in_a_players_place_is_not_written_through(void **state)
{
    (void)state;
    assert_true(record("Ada", 1, &(Problems){0}));
    const char *name = only_board_file();
    write_text("essay.txt", "mine");
    int (*const linkers[])(const char *, const char *) = {link, symlink};
    for (int i = 0; i < COUNT_OF(linkers); i++) {
        assert_int_equal(unlink(name), 0);
        assert_int_equal(linkers[i]("essay.txt", name), 0);
        assert_true(record("Ada", 2 << i, &(Problems){0}));
        assert_string_equal(read_text("essay.txt"), "mine");
    }
    assert_contains(notes_from_board(6), "not a regular file");
}

static void a_board_file_is_plainly_named_and_readable_by_all(void **state)
{
    (void)state;
    mode_t usual = umask(077);
    bool recorded = record("x/Zoë", 1, &(Problems){0});
    umask(usual);
    assert_true(recorded);
    assert_starts_with(only_board_file(), "x_Zoe-");
    struct stat status;
    assert_true(stat(only_board_file(), &status) == 0 && (status.st_mode & 0777) == 0644);
}

static void only_files_that_changed_are_read_again(void **state)
{
    (void)state;
    Board board = {".", .parts = BOARD_EVERYTHING};
    assert_true(record("Ada", 1, &(Problems){0}) && record("Bo", 2, &(Problems){0}));
    assert_true(board_load(&board, &(Problems){0}));
    const Score *first_games = board.files[0].scores.items;
    assert_int_equal(board_refresh(&board), 0);
    assert_true(record("Bo", 4, &(Problems){0}));
    assert_int_equal(board_refresh(&board), BOARD_SCORES);
    assert_int_equal(board.scores.count, 3);
    assert_ptr_equal(board.files[0].scores.items, first_games);
    assert_int_equal(unlink(board.files[0].path), 0);
    assert_int_equal(board_refresh(&board), BOARD_SCORES);
    assert_int_equal(board.scores.count, 2);
    board_free(&board);
}

static void ties_share_a_place_and_finishing_is_not_dying(void **state)
{
    (void)state;
    Score games[] = {{"Ada", "stars", 9, 30, .ending = ENDING_TIME},
                     {"Bo", "stars", 9, 30, .ending = ENDING_TIME},
                     {"Cy", "stars", 2, 10, .ending = ENDING_LIVES}};
    Ranking ranking = ranking_of(&(Scores){games, .count = COUNT_OF(games)});
    Results results = ranking.groups->results;
    const int places[] = {1, 1, 3};
    for (int i = 0; i < COUNT_OF(places); i++)
        assert_int_equal(results.entrants[i].place, places[i]);
    assert_near(survival_at(&results.curves[MEASURE_SECONDS], 30).value, 2.0 / 3, 1e-9);
    assert_near(results.medians[MEASURE_SECONDS], 30, 0);
    ranking_free(&ranking);
}

static void a_missing_board_says_how_to_make_one(void **state)
{
    (void)state;
    Problems problems = {0};
    assert_false(board_check("gone", &problems));
    assert_one_message(take_messages(&problems), "gone: error: ", "mkdir -m 1777");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(thirty_games_that_end_at_once_all_appear),
        SCRATCH_TEST(foreign_lines_are_skipped_and_left_alone),
        SCRATCH_TEST(a_full_disk_harms_no_other_score),
        SCRATCH_TEST(only_regular_files_are_read_and_those_whole),
        SCRATCH_TEST(a_link_in_a_players_place_is_not_written_through),
        SCRATCH_TEST(a_board_file_is_plainly_named_and_readable_by_all),
        SCRATCH_TEST(only_files_that_changed_are_read_again),
        SCRATCH_TEST(ties_share_a_place_and_finishing_is_not_dying),
        SCRATCH_TEST(a_missing_board_says_how_to_make_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
