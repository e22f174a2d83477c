/* Commits to each note a reaction time before it arrives, so a change of speed can fool it. */
#include "base/maths.h"
#include "modes/rhythm/rhythm.h"

typedef struct {
    int next_note;
} Memory;

static void think(Bot *bot, const Game *game, const Design *design)
{
    const RhythmSettings *settings = design->settings;
    const Track *track = track_of(game);
    Memory *memory = (Memory *)bot->memory;
    double lead = bot->reaction + 2.5 * bot->timing + 1;
    double okay_frames = settings->okay_ms * game->levers.window * design->game.fps / 1000;
    double longest_wait = design->game.fps / 3.0;

    bot->next_look = game->frame + (int)longest_wait;
    memory->next_note = max_int(memory->next_note, track->first_open);
    while (memory->next_note < track->spawned) {
        const Note *note = track_note(track, memory->next_note);
        double arrival = rhythm_arrival(game, design, note);
        if (arrival - lead >= game->frame + 1) {
            bot->next_look =
                game->frame + (int)clamp(arrival - lead - game->frame, 1, longest_wait);
            return;
        }
        /* It lets a note go when its fingers cannot get there. */
        bool in_time = bot_earliest(bot, game) <= arrival + okay_frames / 2;
        if (in_time)
            bot_press(bot, game, lane_action(note->lane), arrival);

        const Note *partner = track_note(track, ++memory->next_note);
        if (memory->next_note < track->spawned && partner->arrives == note->arrives) {
            memory->next_note++;
            if (in_time)
                bot_press_too(bot, lane_action(partner->lane));
        }
    }
}

const ModeBot rhythm_bot = {sizeof(Memory), think};
