#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/lab.h"
#include "engine/mode.h"
#include "profile/player_games.h"
#include "recording/recording.h"

enum { FOLDERS_DEEP = 4 };

static const Flag bot_file_flag = {
    "output", "FILE.ini", .help = "write the bots, for --bot or to paste into a design",
    .writes = &(const OutputKind){"a profile", {"; ramplab profile"}, true}};

static void add_with_interval(Rows *rows, Estimate estimate, bool guessed, int decimals)
{
    Sentence text = sentence("%s%s (%s-%s)", number_short(estimate.value, decimals).text,
                             guessed ? "?" : "", number_short(estimate.low, decimals).text,
                             number_short(estimate.high, decimals).text);
    rows_text(rows, isnan(estimate.value) ? "-" : text.text);
}

static void add_table_cells(Rows *rows, const Profile *profile)
{
    add_with_interval(rows, profile->traits[TRAIT_REACTION], profile->guessed[TRAIT_REACTION], 0);
    add_with_interval(rows, profile->traits[TRAIT_TIMING], profile->guessed[TRAIT_TIMING], 0);
    add_with_interval(rows, profile->percentile, false, 0);
    add_with_interval(rows, profile->traits[TRAIT_MISJUDGEMENT],
                      profile->guessed[TRAIT_MISJUDGEMENT], 2);
}

static void add_data_columns(Rows *rows)
{
    rows_columns(rows, "misjudgement games_needed percentile_low percentile_high");
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const char *key = trait_option(trait)->name;
        if (trait > TRAIT_MISJUDGEMENT)
            rows_column(rows, key, DECIMALS_AS_NEEDED);
        rows_columns(rows, sentence("%s_low %s_high", key, key).text);
    }
}

static void add_rounded(Rows *rows, double number)
{
    rows_number(rows, isnan(number) ? number : number_rounded(number, 3));
}

static void add_data_cells(Rows *rows, const Profile *profile)
{
    add_rounded(rows, profile->traits[TRAIT_REACTION].value);
    add_rounded(rows, profile->traits[TRAIT_TIMING].value);
    add_rounded(rows, profile->percentile.value);
    add_rounded(rows, profile->traits[TRAIT_MISJUDGEMENT].value);
    rows_number(rows, profile->games_needed);
    add_rounded(rows, profile->percentile.low);
    add_rounded(rows, profile->percentile.high);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (trait > TRAIT_MISJUDGEMENT)
            add_rounded(rows, profile->traits[trait].value);
        add_rounded(rows, profile->traits[trait].low);
        add_rounded(rows, profile->traits[trait].high);
    }
}

/* Names that were cut short or made plain may have become one, so the later get a number. */
static void name_bot(char name[BOT_NAME_SIZE], const char *player, const Mode *mode,
                     const Buffer *file)
{
    for (int number = 1, taken = true; taken; number++) {
        Sentence suffix =
            number > 1 ? sentence("-%d-%s", number, mode->name) : sentence("-%s", mode->name);
        bot_name_from(name, player, suffix.text);
        Sentence heading = sentence("[bot.%s]", name);
        taken = false;
        for (const char *at = buffer_text(file); !taken && (at = strchr(at, '[')); at++)
            taken = text_after(at, heading.text) != NULL;
    }
}

static void write_bot(Buffer *file, const PlayerGames *games, const Profile *profile)
{
    char name[BOT_NAME_SIZE];
    char *player = text_composed(games->player);
    name_bot(name, player, games->mode, file);
    if (file->length == 0)
        buffer_add(file,
                   "; ramplab profile 1. Give this file to --bot, or paste it into a design.\n");
    buffer_printf(file, "\n; From %d games of %s by %s.\n[bot.%s]\n", profile->games,
                  games->mode->name, player, name);
    free(player);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const Option *option = trait_option(trait);
        Estimate estimate = profile->traits[trait];
        Sentence line =
            sentence("%s = %s", option->name,
                     number_exact(number_rounded(option_number(option, &profile->limits), 3)).text);
        if (isnan(estimate.value))
            buffer_printf(file, "%-27s ; the crowd's: this game does not test it\n", line.text);
        else
            buffer_printf(file, "%-27s ; %s95%% interval %s to %s\n", line.text,
                          profile->guessed[trait] ? "mostly a guess; " : "",
                          number_exact(number_rounded(estimate.low, 3)).text,
                          number_exact(number_rounded(estimate.high, 3)).text);
    }
}

static void add_notes(Buffer *notes, const PlayerGames *games, const Profile *profile)
{
    Excerpt player = excerpt(games->player);
    if (*profile->error.cause) {
        buffer_printf(
            notes, "ramplab: left out the games of %s whose script fails for bots: ", player.text);
        buffer_add_printable(notes, game_error_text(&profile->error).text);
        buffer_add(notes, "\n");
    }
    if (profile->games_needed > 0)
        buffer_printf(notes, "ramplab: a profile of %s needs %d more game%s of %s\n", player.text,
                      profile->games_needed, plural(profile->games_needed), games->mode->name);
    if (profile->unlike)
        buffer_printf(notes,
                      "ramplab: no bot plays %s as %s does, so these figures may be far off\n",
                      games->mode->name, player.text);
}

static int write_bots(const char *path, Buffer *file)
{
    int status = write_file(path, file);
    Buffer shown = {0};
    buffer_add_printable(&shown, path);
    if (status == EXIT_SUCCESS)
        fprintf(stderr, "ramplab: wrote %s; use --bot %s%s\n", buffer_text(&shown),
                source_is_path(path) ? "" : "./", buffer_text(&shown));
    buffer_free(&shown);
    return status;
}

static int report(const Arguments *arguments, const PlayerList *list)
{
    bool table = output_format(arguments) == FORMAT_TABLE;
    Rows rows = {0};
    Buffer notes = {0};
    Buffer file = {0};
    rows_columns(&rows, "player mode games reaction_ms timing_ms percentile");
    if (table)
        rows_columns(&rows, "misjudgement");
    else
        add_data_columns(&rows);
    for (const PlayerGames *games = list->items; games && games < list->items + list->count;
         games++) {
        Profile profile = player_games_profile(games, NULL);
        rows_text(&rows, games->player);
        rows_text(&rows, games->mode->name);
        rows_number(&rows, profile.games);
        (table ? add_table_cells : add_data_cells)(&rows, &profile);
        add_notes(&notes, games, &profile);
        if (profile.games_needed == 0)
            write_bot(&file, games, &profile);
    }
    print_rows(arguments, &rows);
    rows_free(&rows);
    if (table && file.length > 0)
        puts("\nWith (95% intervals). ?: mostly a guess, as these games hardly show it by itself.\n"
             "-: the game does not test it. percentile: the share of the crowd that plays worse.");
    bool own = arguments->operand_count == 0 && !flag_given(arguments, &board_flag);
    if (table && file.length > 0 && !flag_given(arguments, &bot_file_flag))
        puts(!own ? "To forecast with a profile, add --output FILE.ini, then use --bot FILE.ini."
             : flag_given(arguments, &name_flag)
                 ? "To forecast with this profile, use --bot me with the same --name."
                 : "To forecast with your profile, use --bot me.");
    (void)fflush(stdout);
    fputs(buffer_text(&notes), stderr);
    buffer_free(&notes);

    const char *path = flag_text(arguments, &bot_file_flag);
    if (path && file.length > 0)
        return write_bots(path, &file);
    buffer_free(&file);
    if (path)
        fputs("ramplab: with no profile yet, --output has written nothing\n", stderr);
    return path ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}

static void read_players(PlayerList *list, const Arguments *arguments, Problems *problems)
{
    const char *player = flag_text(arguments, &name_flag);
    const char *board = flag_text(arguments, &board_flag);
    char *own = recordings_folder(player);
    const char **paths = memory_new((size_t)arguments->operand_count + 1, sizeof *paths);
    int count = 0;
    for (; count < arguments->operand_count; count++)
        paths[count] = arguments->operands[count];
    if (board)
        paths[count++] = board;
    else if (count == 0 && file_exists(own))
        paths[count++] = own;
    /* Below one's own folder lie those of the account's other players. */
    player_list_read(list, paths, count, paths[0] == own ? 1 : FOLDERS_DEEP, player, problems);
    free((void *)paths);
    free(own);
}

static int run_profile(const Arguments *arguments)
{
    Problems problems = {0};
    PlayerList list = {0};
    read_players(&list, arguments, &problems);
    int status = EXIT_BAD_INPUT;
    if (problems_report(&problems)) {
        if (list.left_out > 0)
            fprintf(stderr, "ramplab: left out %d game%s: practice, several players, or no press\n",
                    list.left_out, plural(list.left_out));
        if (list.count == 0)
            fprintf(stderr, "ramplab: there are no games to measure; a profile needs %d more\n",
                    PROFILE_FEWEST_GAMES);
        status = report(arguments, &list);
    }
    player_list_free(&list);
    return status;
}

const Command profile_command = {
    .name = "profile",
    .operands = "[FILE or DIR...]",
    .summary = "measure a player from recordings, and make their bot",
    .group = GROUP_ANALYSE,
    .page = "bots.md#profiles",
    .most_operands = 100000,
    .flags = FLAGS(&format_flag, &bot_file_flag, &name_flag, &board_flag),
    .run = run_profile,
};
