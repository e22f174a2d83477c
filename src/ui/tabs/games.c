/* A tab's games: starting one, carrying a change into it, taking one over, and saving it. */
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "class/board.h"
#include "recording/header.h"
#include "recording/recording.h"
#include "ui/tabs/tab.h"

/* Short enough to read out to a class. */
enum { SEED_LIMIT = 100000 };

static uint32_t pick_seed(const Tab *tab)
{
    const User *user = tab->user;
    uint32_t seed;
    if (tab->keeps_seed)
        return tab->seed;
    if (user->student &&
        student_next_seed(user->student, design_fingerprint(tab_design(tab)), &seed))
        return seed;
    Random random = {(uint64_t)(clock_seconds() * 1e9) ^ (uint64_t)time(NULL) ^
                     (uint64_t)getpid() << 32};
    return user->seed_given ? user->seed : (uint32_t)random_below(&random, SEED_LIMIT);
}

static void find_best(Tab *tab)
{
    tab->fingerprint = design_fingerprint(tab_design(tab));
    tab->play.best = bests_find(&tab->user->bests, tab->fingerprint);
}

bool tab_plays_round(const Tab *tab)
{
    const Student *student = tab->user->student;
    return student && !tab->play.practice &&
           board_find_round(&student->board, tab->fingerprint, tab->play.timeline.seed);
}

/* Such a game has no result yet, so it is kept on the board alone. */
static bool is_left_in_round(const Tab *tab)
{
    return tab_plays_round(tab) && !game_over(tab->play.timeline.game);
}

static void save_scores(Tab *tab)
{
    const Design *design = play_design(&tab->play);
    const Game *game = tab->play.timeline.game;
    User *user = tab->user;
    for (int seat = 0; seat < design->game.players; seat++) {
        if (game->players[seat].frames == 0)
            continue;
        Score score = score_of_game(game, design, seat, user->player, tab->draft.source.name);
        if (!is_left_in_round(tab)) {
            own_scores_append(&score, &user->failures);
            bests_add(&user->bests, score.fingerprint, score.score);
        }
        if (user->board)
            board_append(user->board, &score, user->player, &user->failures);
        if (user->student)
            student_add_game(user->student, &score, &tab->play.timeline);
        score_free(&score);
    }
}

/* The score goes first, so that a full disk costs the recording and not the score. */
void tab_save_game(Tab *tab)
{
    Play *play = &tab->play;
    User *user = tab->user;
    if (!play->person_played || play->saved)
        return;
    play->saved = true;
    play_finish(play);
    user->games_saved++;
    int failures = user->failures.count;
    if (!play->practice)
        save_scores(tab);
    if (is_left_in_round(tab))
        return;
    bool scored = !play->practice && user->failures.count == failures;
    RecordingHeader header =
        recording_header(&play->timeline, user->player, tab->draft.source.name, play->practice);
    free(recordings_add(user->name, &header, &play->timeline, &user->failures));
    if (user->failures.count > failures)
        tab_say(tab, INK_RED, "%s%s", scored ? "The score is saved, but not the recording. " : "",
                user->failures.items[failures].text);
}

static void take_up_unfinished_game(Play *play, const Student *student)
{
    if (play->practice || !student_take_up_game(student, &play->timeline))
        return;
    int frame = play->timeline.game->frame;
    play_seek(play, 0);
    play_seek(play, frame);
    play_resume(play, play->since);
    play_pause(play, "It goes on where you left it.", play->since);
}

static void start_game(Tab *tab, uint32_t seed)
{
    char *text = resolved_text(&tab->draft.now);
    play_new_game(&tab->play, tab_design(tab), text, seed, clock_seconds());
    free(text);
    if (tab->user->student)
        take_up_unfinished_game(&tab->play, tab->user->student);
    find_best(tab);
}

const char *tab_player(const Tab *tab)
{
    const Play *play = &tab->play;
    return play->bot && !play->person_played ? design_bot_name(play_design(play), play_who(play))
                                             : tab->user->player;
}

void tab_keep_as_earlier(Tab *tab, const Timeline *timeline, const char *player)
{
    timeline_free(&tab->earlier);
    tab->earlier = timeline_copy(timeline);
    TEXT_SET(tab->earlier_player, "%s", player);
}

void tab_new_game(Tab *tab)
{
    tab_save_game(tab);
    if (tab->play.frame > 0)
        tab_keep_as_earlier(tab, &tab->play.timeline, tab_player(tab));
    start_game(tab, pick_seed(tab));
}

static void change_design_in_play(Tab *tab)
{
    char *text = resolved_text(&tab->draft.now);
    if (strcmp(text, tab->play.timeline.designs[tab->play.timeline.version].text) != 0)
        play_change_design(&tab->play, tab_design(tab), text);
    free(text);
}

void tab_carry_into_game(Tab *tab)
{
    Play *play = &tab->play;
    if (tab->draft.change.restarts || !play->shown) {
        play_make_practice(play, VALUE_CHANGED);
        tab_close_review(tab);
        tab_new_game(tab);
    } else if (play->frame == 0 && (!play->practice || play_error(play))) {
        start_game(tab, play->shown->seed);
    } else if (play->state != PLAY_OVER) {
        if (design_fingerprint(tab_design(tab)) != tab->fingerprint) {
            find_best(tab);
            play_make_practice(play, VALUE_CHANGED);
        }
        change_design_in_play(tab);
    }
    tab->fingerprint = design_fingerprint(tab_design(tab));
}

static Difference difference_from(const Timeline *timeline, const Tab *tab)
{
    Resolved then = {.design = timeline->designs[timeline->version].design};
    return resolved_difference(&then, &tab->draft.now);
}

/* Whether the design has been changed since the last frame was played. */
static bool tuned_since(const Tab *tab, Review *review)
{
    int frame = review->play.frame;
    review_seek(review, review->last_frame - 1, 0);
    bool tuned = difference_from(&review->play.timeline, tab).count > 0;
    review_seek(review, frame, 0);
    return tuned;
}

/* The design goes back to what it was at that frame, unless the player has just tuned it. */
void tab_take_over(Tab *tab, double now)
{
    Review *review = tab->review;
    if (game_over(review->play.shown))
        review_seek(review, review_run_up(review), now);
    const Timeline *timeline = &review->play.timeline;
    Problems problems = {0};
    Difference since = difference_from(timeline, tab);
    bool goes_back = since.count > 0 && (since.restarts || !tuned_since(tab, review));
    if (goes_back &&
        !draft_take_values(&tab->draft, timeline->designs[timeline->version].text, &problems)) {
        tab_say(tab, INK_RED, "Cannot take over: %s", problems.items[0].message);
        problems_free(&problems);
        return;
    }
    tab_save_game(tab);
    play_free(&tab->play);
    tab->play = review->play;
    review->play = (Play){0};
    tab_close_review(tab);

    Play *play = &tab->play;
    timeline_cut(&play->timeline);
    play->practice = "you took over";
    play->time_scale = 1;
    play_hand_to(play, PERSON, now);
    if (goes_back) {
        /* Only values can be taken back, so the script is the one in the file. */
        if (play_design(play)->mode->script_hash != tab_design(tab)->mode->script_hash)
            change_design_in_play(tab);
        tab_say(tab, INK_YELLOW,
                "Back to the design of that moment: %s. Undo in the tuning pane restores yours.",
                tab->draft.change.text);
    } else if (since.count > 0) {
        change_design_in_play(tab);
        tab_say(tab, INK_GREEN, "Playing on with your change: %s", since.text);
    }
    tab_note_revision(tab);
    find_best(tab);
}
