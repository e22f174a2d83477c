/* Times each note by the beat and by eye, and commits to it a reaction time before it arrives. */
#include "base/maths.h"
#include "modes/rhythm/rhythm.h"

typedef struct {
    int next_note;
    double last_arrival;
} Memory;

/* The frames for which it will have followed a note: since it appeared, or got its attention. */
static double time_in_view(Bot *bot, const Game *game, const Design *design, int number)
{
    const Track *track = track_of(game);
    double on_screen = rhythm_track_frames(design, &game->levers);
    int ahead = number - bot_attention(bot);
    if (ahead < 0)
        return on_screen;
    double attended = track_note(track, number)->arrives - track_note(track, ahead)->arrives;
    return attended < on_screen ? attended : on_screen;
}

/* Returns whether it will press: it lets a note go when its eyes or fingers cannot get there. */
static bool play_note(Bot *bot, const Game *game, const Design *design, int number)
{
    const Note *note = track_note(track_of(game), number);
    double arrival = note->arrives;
    const RhythmSettings *settings = design->settings;
    Memory *memory = (Memory *)bot->memory;
    double okay_frames = settings->okay_ms * track_of(game)->window_scale * design->game.fps / 1000;
    Cue cue = {time_in_view(bot, game, design, number),
               number > 0 ? arrival - memory->last_arrival : 0};
    memory->last_arrival = arrival;
    double ready = arrival - cue.seen + reaction_quickest(bot->reactions);
    /* Only a note that comes suddenly is worth the draw. */
    if (cue.seen < 4 * bot->reaction)
        ready += bot_noticing(bot);
    if (bot_lapses(bot) || fmax(ready, bot_earliest(bot, game)) > arrival + okay_frames)
        return false;
    bot_press(bot, game, lane_action(note->lane), fmax(arrival, ready), cue);
    return true;
}

static void think(Bot *bot, const Game *game, const Design *design)
{
    const Track *track = track_of(game);
    Memory *memory = (Memory *)bot->memory;
    double lead = bot->reaction + 2.5 * bot->timing + 1 +
                  fmax(0, bot->limits.early_ms) * 0.001 * design->game.fps;

    /* With no note in sight, it looks again when one may appear. */
    bot->next_look = game->frame + max_int(1, design->game.fps / 20);
    memory->next_note = max_int(memory->next_note, track->first_open);
    while (memory->next_note < track->spawned) {
        const Note *note = track_note(track, memory->next_note);
        double arrival = note->arrives;
        if (arrival - lead >= game->frame + 1) {
            bot->next_look = (int)(arrival - lead);
            return;
        }
        bool pressed = play_note(bot, game, design, memory->next_note);

        const Note *partner = track_note(track, ++memory->next_note);
        if (memory->next_note < track->spawned && partner->arrives == note->arrives) {
            memory->next_note++;
            if (pressed && !bot_lapses(bot))
                bot_press_too(bot, lane_action(partner->lane));
        }
    }
}

const ModeBot rhythm_bot = {sizeof(Memory), think, .measures = &rhythm_measures};
