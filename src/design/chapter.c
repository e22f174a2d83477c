#include "design/chapter.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "design/read.h"
#include "design/section.h"
#include "design/shipped.h"
#include "design/source.h"

static const Option chapter_options[] = {
    {OPTION(Chapter, title), .fallback = "Untitled", .help = "The name shown on the top line."},
    {0},
};

static const char *const show_names[] = {"panels", "ladder", "speed", "level", "population",
                                         "points", "losses", "rules", NULL};

const Option step_options[] = {
    {OPTION(ChapterStep, say), .fallback = "", .help = "The caption."},
    {OPTION(ChapterStep, ask), .fallback = "",
     .help = "A question to predict the answer to, shown after the caption."},
    {OPTION(ChapterStep, design), .fallback = "",
     .help = "The design from here on, without earlier changes. The first step needs one."},
    {OPTION(ChapterStep, bot), .fallback = "average", .choices = bot_names, .help = "Who plays."},
    {OPTION(ChapterStep, time_scale), .fallback = "1", .min = 0.125, .max = 8, .unit = "×",
     .help = "How fast time runs."},
    {OPTION(ChapterStep, skip_seconds), .fallback = "0", .max = 600, .unit = "s",
     .help = "How much of the game is played before it is shown."},
    {OPTION(ChapterStep, seed), .fallback = "0", .max = 1e9,
     .help = "The seed for this step, to show one particular game; 0 for the tour's own."},
    {OPTION(ChapterStep, keys), .fallback = "",
     .help = "Keys that are pressed as the step opens, such as g for the forecast."},
    {OPTION(ChapterStep, show), .fallback = "panels", .choices = show_names,
     .help = "The evidence to show beside the game."},
    {0},
};

/* A key with a dot in it sets a value of the design. Those lines are taken out of the document. */
static void take_edits(Document *document, int heading, Edits *edits)
{
    for (int i = heading; document_each_key(document, &i);) {
        Line *line = &document->lines[i];
        char *dot = strrchr(line->name, '.');
        if (!dot)
            continue;
        char *origin = format_new("%s:%d", document->source, line->number);
        *dot = '\0';
        edits_add(edits, (Edit){EDIT_SET, line->name, dot + 1, line->value, origin, false});
        free(origin);
        line->kind = LINE_OTHER;
    }
}

static void read_step(Chapter *chapter, Document *document, int heading, Problems *problems)
{
    if (chapter->step_count == CHAPTER_MOST_STEPS) {
        problems_error(problems, document_place(document, heading),
                       "too many steps; the limit is %d", CHAPTER_MOST_STEPS);
        return;
    }
    ChapterStep *step = &chapter->steps[chapter->step_count++];
    step->line = document->lines[heading].number;
    option_set_defaults(step_options, step);
    take_edits(document, heading, &step->edits);
    section_read(document, heading, step_options, step, NULL, problems);
    if (chapter->step_count == 1 && !*step->design)
        problems_error(problems, document_place(document, heading),
                       "the first step has no design; add, for example, design = stars");
}

static void add_chapter(Chapters *chapters, const Buffer *bytes, const char *source,
                        Problems *problems)
{
    static const char *const known[] = {"chapter", "step.NAME", NULL};
    if (chapters->count == TOUR_MOST_CHAPTERS) {
        problems_error(problems, (Place){source, 0}, "too many chapters; the limit is %d",
                       TOUR_MOST_CHAPTERS);
        return;
    }
    Chapter *chapter = &chapters->chapters[chapters->count++];
    chapter->source = memory_string(source);
    option_set_defaults(chapter_options, chapter);
    Document document;
    bool readable = ini_read(&document, bytes, source, problems);
    chapter->about = document_opening_comment(&document);
    section_check_outline(&document, problems);
    for (int line = -1; document_each_section(&document, "", &line);) {
        if (text_same(document.lines[line].name, "chapter"))
            section_read(&document, line, chapter_options, chapter, NULL, problems);
        else if (text_after(document.lines[line].name, "step."))
            read_step(chapter, &document, line, problems);
        else
            section_report_unknown(&document, line, known, problems);
    }
    if (readable && chapter->step_count == 0)
        problems_error(problems, (Place){source, 0},
                       "this chapter has no steps; add a section such as [step.watch]");
    document_free(&document);
}

static void add_file(Chapters *chapters, const char *path, Problems *problems)
{
    Buffer bytes = {0};
    if (file_read(path, DOCUMENT_MOST_MEGABYTES, &bytes, problems))
        add_chapter(chapters, &bytes, path, problems);
    buffer_free(&bytes);
}

static void add_path(Chapters *chapters, const char *path, Problems *problems)
{
    char **names = file_list(path, ".ini");
    if (!names)
        add_file(chapters, path, problems);
    else if (!*names)
        problems_error(problems, (Place){path, 0},
                       "this folder holds no chapters; they are files that end in .ini");
    for (char **name = names; name && *name; name++) {
        char *file = format_new("%s/%s", path, *name);
        if (file_is_special(file))
            problems_error(problems, (Place){file, 0}, "this is not a regular file; move it away");
        else
            add_file(chapters, file, problems);
        free(file);
    }
    file_list_free(names);
}

static void add_usual(Chapters *chapters, Problems *problems)
{
    const char *conf = getenv("RAMPLAB_CONF");
    char *folder = format_new("%s/tour", conf ? conf : "");
    bool on_disk = conf && *conf && file_exists(folder);
    if (on_disk)
        add_path(chapters, folder, problems);
    free(folder);
    for (const ShippedFile *file = shipped_files; !on_disk && file->path; file++)
        if (text_after(file->path, "tour/"))
            add_chapter(chapters, BUFFER_OF((const char *)file->text), file->path, problems);
}

bool chapters_read(Chapters *chapters, char *const *paths, int path_count, Problems *problems)
{
    *chapters = (Chapters){memory_new(TOUR_MOST_CHAPTERS, sizeof(Chapter)), 0};
    if (path_count == 0)
        add_usual(chapters, problems);
    for (int i = 0; i < path_count; i++)
        add_path(chapters, paths[i], problems);
    return problems->errors == 0;
}

void chapters_free(Chapters *chapters)
{
    for (int i = 0; i < chapters->count; i++) {
        free(chapters->chapters[i].source);
        free(chapters->chapters[i].about);
        for (int step = 0; step < chapters->chapters[i].step_count; step++)
            edits_free(&chapters->chapters[i].steps[step].edits);
    }
    free(chapters->chapters);
    *chapters = (Chapters){0};
}

char *chapter_design_at(const Chapter *chapter, int step, Edits *edits)
{
    int first = step;
    while (first > 0 && !*chapter->steps[first].design)
        first--;
    *edits = (Edits){0};
    for (int i = first; i <= step; i++)
        for (int j = 0; j < chapter->steps[i].edits.count; j++)
            edits_add(edits, chapter->steps[i].edits.items[j]);

    /* A path is taken from the chapter's own folder, so that a lesson can be moved as a whole. */
    const char *design = chapter->steps[first].design;
    if (!source_is_path(design) || *design == '/')
        return memory_string(design);
    return format_new("%.*s%s", (int)(path_name(chapter->source) - chapter->source),
                      chapter->source, design);
}
