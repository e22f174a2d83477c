#include "ui/library/shelf.h"

#include <stdlib.h>
#include <time.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "design/shipped.h"
#include "ui/challenge/challenge.h"
#include "ui/game/view.h"
#include "ui/tour/tour.h"

/* A longer game would hold up the list while it is played through. */
enum { MOST_FRAMES_PICTURED = 60000 };

/* Takes over the argument. */
static Entry *add(Entries *entries, char *argument)
{
    const Entry *last = entries->count > 0 ? &entries->items[entries->count - 1] : NULL;
    int number = last && last->shelf == entries->shelf ? last->number + 1 : 0;
    Entry entry = {entries->shelf, entries->user, .number = number};
    entry.argument = argument;
    APPEND(entries->items, entries->count, entries->capacity, entry);
    return &entries->items[entries->count - 1];
}

/* Designs. */

static void list_games(Entries *entries)
{
    for (const char *const *name = main_design_names; *name; name++)
        add(entries, memory_string(*name));
}

static void list_examples(Entries *entries)
{
    for (const ShippedFile *file = shipped_files; file->path; file++)
        if (text_after(file->path, "examples/") && source_is_path(path_name(file->path)))
            add(entries, design_name_of(file->path));
}

static void list_folder(Entries *entries)
{
    char **names = file_list(".", ".ini");
    for (char **name = names; name && *name; name++)
        add(entries, memory_string(*name));
    file_list_free(names);
}

/* One with the name of a shipped design is listed in that one's place. */
static void list_saved(Entries *entries)
{
    char *folder = path_config_folder(entries->user->name);
    char **files = file_list(folder, ".ini");
    for (char **file = files; file && *file; file++) {
        char *name = design_name_of(*file);
        if (shipped_design(name))
            free(name);
        else
            add(entries, name);
    }
    file_list_free(files);
    free(folder);
}

static bool describe_design(Entry *entry)
{
    Source source;
    Document document = {0};
    bool found = source_find(&source, entry->argument, entry->user->name, IGNORE_PROBLEMS) &&
                 source_peek(&source, &document);
    if (found) {
        const char *title = document_value(&document, "game", "title");
        title = title ? title : document_value(&document, "progression", "title");
        const char *story = brief_text(&document, "story", 0);
        char *comment = story ? memory_string(story) : document_opening_comment(&document);
        /* Copies of one design share its title, so one's own go by the names of their files. */
        bool titled = title && *title;
        bool shipped = source.by_name && shipped_design(source.name);
        entry->title = memory_string(shipped && titled ? title : entry->argument);
        entry->about = !shipped && titled && !text_after(comment, title)
                           ? format_new("%s. %s", title, comment)
                           : memory_string(comment);
        entry->label = memory_string(source.label);
        free(comment);
    }
    document_free(&document);
    source_free(&source);
    return found;
}

static Picture *picture_with(const char *argument, const Edits *edits, const User *user,
                             Problems *problems)
{
    Source source;
    bool would_wait = source_find(&source, argument, user->name, IGNORE_PROBLEMS) && source.path &&
                      !file_is_regular(source.path);
    if (would_wait)
        problems_error(problems, (Place){source.label, 0},
                       "this is not a regular file; move it away");
    source_free(&source);
    Draft draft = {0};
    bool opened = !would_wait && draft_open(&draft, argument, user->name, edits, problems);
    Picture *picture = opened ? picture_of_design(&draft.now) : NULL;
    draft_free(&draft);
    return picture;
}

static Picture *picture_design(const Entry *entry, Problems *problems)
{
    return picture_with(entry->argument, &(Edits){0}, entry->user, problems);
}

static bool open_design(const Entry *entry, Tab *tab, User *user, Problems *problems)
{
    Draft draft;
    bool opened = draft_open(&draft, entry->argument, user->name, &(Edits){0}, problems);
    if (opened)
        tab_open(tab, draft, user);
    else
        draft_free(&draft);
    return opened;
}

/* Guides, to what starts from the command line. */

#define NEW_GAME "my-game"

static void list_guides(Entries *entries)
{
    static const char *const guides[][3] = {
        {"ramplab new", "Make your own game",
         "Enter writes " NEW_GAME ".lua, a small new game in Lua, and " NEW_GAME ".ini in this "
         "folder, and opens them. Edit either file, and the game follows. Bots can play it too."},
        {"ramplab host", "Teach a class",
         "Quit, and run \"ramplab host\". Students then join from any browser or by SSH, with a "
         "code. They play rounds, and guess what each change of yours will do."},
    };
    for (int i = 0; i < COUNT_OF(guides); i++) {
        Entry *entry = add(entries, memory_string(guides[i][0]));
        entry->title = memory_string(guides[i][1]);
        entry->about = memory_string(guides[i][2]);
    }
}

static bool open_guide(const Entry *entry, Tab *tab, User *user, Problems *problems)
{
    if (entry->number > 0) {
        problems_note(problems, (Place){entry->argument, 0}, "quit first, and run this command");
        return false;
    }
    return (file_exists(NEW_GAME ".ini") || create_game(NEW_GAME, problems)) &&
           open_design(&(Entry){.argument = NEW_GAME ".ini"}, tab, user, problems);
}

/* Challenges. */

static void list_challenges(Entries *entries)
{
    char *name;
    for (int i = 0; (name = challenge_name(i)); i++)
        add(entries, name)->solved = solved_before(entries->user->name, name);
}

static bool shows_idle_challenge(const Tab *tab)
{
    return tab->challenge && !tab->draft.source.path && !tab_has_edits(tab);
}

static bool open_challenge(const Entry *entry, Tab *tab, User *user, Problems *problems)
{
    return challenge_open_tab(tab, entry->argument, user, problems);
}

/* A studio's brief has goals too, but only a challenge's has a story. */
static bool open_file(const Entry *entry, Tab *tab, User *user, Problems *problems)
{
    Challenge *challenge = challenge_open(entry->argument, IGNORE_PROBLEMS);
    bool has_story = challenge && brief_text(&challenge->original.file, "story", 0);
    challenge_free(challenge);
    return (has_story ? open_challenge : open_design)(entry, tab, user, problems);
}

/* The tour. A broken chapter stops all of it, so each entry then shows the fault. */

static void list_chapters(Entries *entries)
{
    Chapters chapters;
    chapters_read(&chapters, NULL, 0, IGNORE_PROBLEMS);
    for (int i = 0; i < chapters.count; i++) {
        Entry *entry = add(entries, format_new("chapter %d", i + 1));
        entry->title = format_new("%d %s", i + 1, chapters.chapters[i].title);
        entry->about = memory_string(chapters.chapters[i].about);
    }
    chapters_free(&chapters);
}

/* Of the design that the chapter ends with, as it may start with a flat one for contrast. */
static Picture *picture_chapter(const Entry *entry, Problems *problems)
{
    Chapters chapters;
    Picture *picture = NULL;
    if (chapters_read(&chapters, NULL, 0, problems) && entry->number < chapters.count) {
        const Chapter *chapter = &chapters.chapters[entry->number];
        Edits edits;
        char *argument = chapter_design_at(chapter, chapter->step_count - 1, &edits);
        picture = picture_with(argument, &edits, entry->user, problems);
        edits_free(&edits);
        free(argument);
    }
    chapters_free(&chapters);
    return picture;
}

static bool open_chapter(const Entry *entry, Tab *tab, User *user, Problems *problems)
{
    return tour_open(tab, NULL, 0, entry->number, user, problems);
}

static bool shows_tour(const Tab *tab)
{
    return tab->tour != NULL;
}

/* Recordings. */

static void list_recordings(Entries *entries)
{
    char **paths = recordings_list(entries->user->name);
    for (int i = names_count((const char *const *)paths) - 1; i >= 0; i--)
        add(entries, paths[i]);
    free(paths);
}

/* Such as "31 Jan 17:45", by the clock on the player's wall. */
static Sentence local_time(const char *date)
{
    int fields[5];
    for (int i = 0; i < COUNT_OF(fields); i++) {
        char *end;
        fields[i] = (int)(strtoul(date, &end, 10) % 10000);
        date = *end ? end + 1 : end;
    }
    struct tm parts = {.tm_year = fields[0] - 1900,
                       .tm_mon = fields[1] - 1,
                       .tm_mday = fields[2],
                       .tm_hour = fields[3],
                       .tm_min = fields[4]};
    time_t time = timegm(&parts);
    Sentence text;
    strftime(text.text, sizeof text.text, "%d %b %H:%M", localtime_r(&time, &parts));
    return text;
}

static bool describe_recording(Entry *entry)
{
    RecordingHeader header;
    entry->label = memory_string(path_name(entry->argument));
    if (!recording_peek(&header, entry->argument)) {
        entry->title = memory_string(entry->label);
        entry->about = memory_string("");
        return file_is_regular(entry->argument);
    }
    const SeatResult *result = header.results;
    entry->title = format_new("%s  %s", local_time(header.date).text, header.design);
    Sentence about = sentence("Score %s", score_text(result->score).text);
    for (int seat = 1; seat < header.seat_count; seat++)
        TEXT_ADD(about.text, " to %s", score_text(result[seat].score).text);
    if (header.seat_count == 1)
        TEXT_ADD(about.text, ", with %d hit%s and %d miss%s", result->hits, plural(result->hits),
                 result->misses, result->misses == 1 ? "" : "es");
    if (*header.practice)
        TEXT_ADD(about.text, ". It was practice, since %s", header.practice);
    entry->about = format_new("%s. The seed was %u.", about.text, (unsigned)header.seed);
    return true;
}

static Picture *picture_recording(const Entry *entry, Problems *problems)
{
    Recording recording;
    bool is_long = recording_peek(&recording.header, entry->argument) &&
                   recording.header.frames > MOST_FRAMES_PICTURED;
    if (is_long || !recording_read(&recording, entry->argument, problems))
        return NULL;
    Picture *picture = picture_of_game(&recording.timeline);
    recording_free(&recording);
    return picture;
}

static bool open_recording(const Entry *entry, Tab *tab, User *user, Problems *problems)
{
    Recording recording;
    if (!recording_read(&recording, entry->argument, problems))
        return false;
    bool opened = tab_open_recording(tab, &recording, entry->label, user, problems);
    recording_free(&recording);
    return opened;
}

static bool shows_a_recording(const Tab *tab)
{
    return tab_has_recording(tab) && !tab_has_unsaved_work(tab);
}

#define DESIGNS(lister) lister, describe_design, picture_design, .open = open_design

const Shelf shelves[SHELF_COUNT] = {
    [SHELF_TOUR] = {"Tour", "a guided lesson on how games get harder", list_chapters, NULL,
                    picture_chapter, open_chapter, shows_tour},
    [SHELF_GAMES] = {"Games", "to play, and to tune", DESIGNS(list_games)},
    [SHELF_CHALLENGES] = {"Challenges", "designs for you to mend, the easiest first",
                          list_challenges, describe_design, picture_design, open_challenge,
                          shows_idle_challenge},
    [SHELF_EXAMPLES] = {"Examples", "more games and ramps, some of them from real games",
                        DESIGNS(list_examples)},
    [SHELF_GUIDES] = {"How to", "what else ramplab does", list_guides, .open = open_guide},
    [SHELF_FOLDER] = {"This folder", "the designs where you started ramplab", list_folder,
                      describe_design, picture_design, .open = open_file},
    [SHELF_SAVED] = {"Saved", "the designs that you have saved", DESIGNS(list_saved)},
    [SHELF_RECORDINGS] = {"Recordings", "your earlier games, the latest first", list_recordings,
                          describe_recording, picture_recording, open_recording, shows_a_recording},
};
