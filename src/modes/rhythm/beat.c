/* Where the beats lie in time, for the lines, the pulse and the count-in. */
#include "modes/rhythm/rhythm.h"

int beat_frame(const Track *track, int number)
{
    if (number >= track->beats)
        return track->last_beat + (number - track->beats + 1) * track->gap;
    if (number < 0)
        return (track->beats ? track->first_arrival : track->last_beat + track->gap) +
               number * track->gap;
    return track->beat_frames[number % BEATS_KEPT];
}

int first_beat_kept(const Track *track)
{
    return track->beats > BEATS_KEPT ? track->beats - BEATS_KEPT : -BEATS_IN_BAR;
}

int beat_on_line(const Game *game)
{
    const Track *track = track_of(game);
    int number = track->beats - 1;
    while (number >= first_beat_kept(track) && beat_frame(track, number) > game->frame)
        number--;
    return number;
}
