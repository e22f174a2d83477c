#include "lab/challenge.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "design/fingerprint.h"
#include "design/shipped.h"

enum { MOST_KEYS_NAMED = 6 };

char *challenge_name(int nth)
{
    for (const ShippedFile *file = shipped_files; file->path; file++)
        if (text_after(file->path, "challenges/") && text_ends_with(file->path, ".ini") &&
            nth-- == 0)
            return design_name_of(file->path);
    return NULL;
}

static bool is_name_for(const char *typed, const char *name)
{
    const char *word = strchr(name, '-') + 1;
    double number;
    return text_same(typed, name) || text_same(typed, word) ||
           (number_parse(typed, &number) == NUMBER_OK && number == strtod(name, NULL));
}

/* Never a player's own copy, which has the same name. */
static bool open_built_in(Draft *draft, const char *typed, Problems *problems)
{
    char *name;
    for (int i = 0; (name = challenge_name(i)) && !is_name_for(typed, name); i++)
        free(name);
    if (!name) {
        problems_error(problems, (Place){typed, 0},
                       "there is no challenge of this name; use one that \"ramplab challenge "
                       "--format table\" lists, or the path of an .ini file");
        return false;
    }
    bool ok = draft_open_text(draft, name, sentence("%s (built in)", name).text,
                              shipped_design(name), 0, problems);
    free(name);
    return ok;
}

static bool read_puzzle(Challenge *challenge, Problems *problems)
{
    const Resolved *now = &challenge->original.now;
    Brief *brief = &challenge->brief;
    if (now->design && !brief_read(brief, now, 1, problems))
        return false;
    if (brief->goal_count > 0 && brief->key_count > 0)
        return true;
    problems_error(problems,
                   document_place(&now->document, document_section(&now->document, BRIEF_SECTION)),
                   "this is not a challenge; that is a game with a [brief] that has lines such as "
                   "goal = novice.seconds=40:50 and vary = game.gap=30:90");
    return false;
}

Challenge *challenge_open(const char *argument, Problems *problems)
{
    Challenge *challenge = memory_new(1, sizeof *challenge);
    Draft *draft = &challenge->original;
    bool opened = source_is_path(argument)
                      ? draft_open(draft, argument, NULL, &(Edits){0}, problems)
                      : open_built_in(draft, argument, problems);
    if (!opened || !read_puzzle(challenge, problems)) {
        challenge_free(challenge);
        return NULL;
    }
    /* Saving an answer changes a file's values, so it is known by its name and its brief. */
    uint64_t hash = text_hash(draft->source.name) ^ brief_hash(&draft->file);
    TEXT_SET(challenge->id, "%s",
             draft->source.path ? fingerprint_text(hash, FINGERPRINT_DIGITS).text
                                : draft->source.name);
    return challenge;
}

void challenge_free(Challenge *challenge)
{
    if (challenge)
        draft_free(&challenge->original);
    free(challenge);
}

static void add_note(Answer *answer, Sentence words)
{
    TEXT_ADD(answer->note, "%s%s", *answer->note ? "; " : "", words.text);
}

/* The challenge's own value is no change, so it may lie outside the range. */
static double allowed_value(const VariedKey *key, const Design *given, Answer *answer)
{
    Section section;
    Sentence path = varied_key_path(key);
    const Option *option = design_find_key(given, path.text, &section);
    bool is_number = option && option_is_numeric(option);
    double value = is_number ? option_number(option, section.values) : NAN;
    if (value >= key->low && value <= key->high)
        return value;
    if (!is_number || (value != key->value && !(isnan(value) && isnan(key->value)))) {
        answer->allowed = false;
        add_note(answer, sentence("%s must be from %s to %s", path.text,
                                  number_exact(key->low).text, number_exact(key->high).text));
    }
    return key->value;
}

typedef struct {
    char text[200];
    int count;
} Names;

static void add_name(Names *names, const char *section, const char *key)
{
    if (++names->count <= MOST_KEYS_NAMED)
        TEXT_ADD(names->text, "%s%s%s%s", names->count > 1 ? ", " : "", section, *key ? "." : "",
                 key);
    else if (names->count == MOST_KEYS_NAMED + 1)
        TEXT_ADD(names->text, " and more");
}

static bool is_varied(const Brief *brief, const Section *section, const Option *option)
{
    for (const VariedKey *key = brief->keys; key < brief->keys + brief->key_count; key++)
        if (text_same(key->section, section->name) && text_same(key->name, option->name))
            return true;
    return false;
}

static void list_changes(const Brief *brief, const Design *own, const Design *given,
                         const Section *section, Names *names)
{
    Section twin;
    if (!design_find_section(given, section->name, &twin)) {
        add_name(names, section->name, "");
        return;
    }
    for (const Option *option = section->options; option->name; option++) {
        const Option *other = option_find(twin.options, option->name);
        bool counts = !option->cosmetic && rule_reads_key(own, section, option) &&
                      !is_varied(brief, section, option);
        if (counts && (!other || strcmp(option_value(option, section->values).text,
                                        option_value(other, twin.values).text) != 0))
            add_name(names, section->name, option->name);
    }
}

/* It is the fingerprint that says whether play differs, so the names need only explain it. */
static void note_other_changes(const Brief *brief, const Design *given, Answer *answer)
{
    const Design *own = answer->design;
    Names play = {.count = 0};
    Names bots = {.count = 0};
    for (int i = 0; i < design_section_count(own); i++) {
        Section section = design_section(own, i);
        /* What a formula did to a level is no news beside the formula's own change. */
        if (!section.generated || (play.count == 0 && answer->allowed))
            list_changes(brief, own, given, &section,
                         section.options == bot_options ? &bots : &play);
    }
    for (int i = 0; i < given->level_count && !design_is_generated(own); i++) {
        Section level = design_level_section(given, i);
        Section twin;
        if (!design_find_section(own, level.name, &twin))
            add_name(&play, level.name, "");
    }
    if (design_fingerprint(own) != design_fingerprint(given) && (play.count || answer->allowed)) {
        answer->allowed = false;
        add_note(answer, sentence("%s may not be changed",
                                  play.count ? play.text : "the levels or the levers"));
    }
    if (bots.count > 0)
        add_note(answer, sentence("the change to %s is ignored", bots.text));
}

static Answer take_values(const Brief *brief, const Design *given)
{
    Answer answer = {.allowed = true};
    double values[MOST_VARIED_KEYS] = {0};
    for (int i = 0; i < brief->key_count; i++)
        values[i] = allowed_value(&brief->keys[i], given, &answer);
    Resolved taken;
    Problems problems = {0};
    if (!resolve_varied(&taken, brief->base, brief->keys, values, brief->key_count, &problems)) {
        answer.allowed = false;
        add_note(&answer, sentence("%s", problems.items[0].message));
    }
    answer.design = design_copy(taken.design ? taken.design : brief->base->design);
    note_other_changes(brief, given, &answer);
    problems_free(&problems);
    resolved_free(&taken);
    return answer;
}

/* Students hand in a design without its script, or share a folder with one copy of it. */
static bool swap_script(Document *document, const ScriptText *own)
{
    const char *name = document_value(document, "game", "script");
    if (!name || !own->text)
        return false;
    bool differed = document->script.text && strcmp(document->script.text, own->text) != 0;
    script_text_free(&document->script);
    document->script = (ScriptText){memory_string(name), memory_string(own->label),
                                    .text = memory_string(own->text)};
    return differed;
}

/* `problems` has any errors from reading `given`. It frees them. */
static Answer take_document(const Challenge *challenge, const Document *given, Problems *problems)
{
    Document document = document_copy(given);
    for (int line; (line = document_section(&document, BRIEF_SECTION)) >= 0;)
        document_remove_section(&document, line);
    bool has_other_script = swap_script(&document, &challenge->original.now.document.script);
    Resolved theirs = {.design = NULL};
    Answer answer = {.design = NULL};
    if (problems->errors > 0 || !resolve(&theirs, &document, &(Edits){0}, &(Edits){0}, problems)) {
        problems_sort(problems);
        const Problem *first = &problems->items[0];
        Sentence where = first->line > 0 ? sentence(" at line %d", first->line) : (Sentence){""};
        add_note(&answer, sentence("broken%s: %s", where.text, first->message));
    } else if (!theirs.design) {
        add_note(&answer, sentence("this is a progression, not a game"));
    } else {
        answer = take_values(&challenge->brief, theirs.design);
    }
    if (has_other_script)
        add_note(&answer, sentence("the change to the script is ignored"));
    resolved_free(&theirs);
    document_free(&document);
    problems_free(problems);
    return answer;
}

Answer challenge_take_answer(const Challenge *challenge, const Document *given)
{
    return take_document(challenge, given, &(Problems){0});
}

Answer challenge_read_answer(const Challenge *challenge, const char *path)
{
    Draft draft;
    Problems problems = {0};
    /* A bare name would otherwise be looked for among the built-in designs. */
    char *argument = format_new("%s%s", source_is_path(path) ? "" : "./", path);
    draft_read(&draft, argument, NULL, &problems);
    Answer answer = take_document(challenge, &draft.file, &problems);
    free(argument);
    draft_free(&draft);
    return answer;
}
