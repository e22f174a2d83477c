/* How a student is doing in a round. */
#include "base/text.h"
#include "class/student.h"
#include "lab/statistics.h"

CountedGames student_counted_games(const Student *student, const Round *round)
{
    CountedGames games = {0};
    for (int seed = 0; seed < ROUND_SEEDS; seed++) {
        for (int i = 0; i < student->played.count; i++) {
            const Score *game = &student->played.items[i];
            if (round_seed_index(round, game->fingerprint, game->seed) != seed)
                continue;
            games.values[games.count++] =
                round->measure == MEASURE_SECONDS ? game->seconds : game->score;
            break;
        }
    }
    CountedGames sorted = games;
    games.median = median_of(sorted.values, sorted.count);
    return games;
}

const StudentResult *student_result(const Student *student, const Round *round)
{
    const StudentResult *own = summary_student(bulletin_round(&student->board.bulletin, round->id),
                                               name_key(student->presence.player));
    return own && own->place > 0 && own->games >= student_counted_games(student, round).count
               ? own
               : NULL;
}
