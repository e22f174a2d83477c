#include <limits.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/lab.h"
#include "lab/challenge.h"

enum { MOST_FOLDERS_DEEP = 4 };

typedef struct {
    Challenge *challenge;
    const Arguments *arguments;
    Rows rows;
    int files;
    bool interrupted;
} Marking;

static void note_goals(const Brief *brief, const Judgement *judgement, Buffer *note)
{
    for (int i = 0; i < brief->goal_count; i++) {
        const GoalResult *result = &judgement->goals[i];
        if (result->settled && result->verdict != GOAL_MET)
            buffer_printf(note, "%s%s: %s (%s)", note->length ? "; " : "",
                          goal_verdict_words(result),
                          goal_words(&brief->goals[i], brief->base->design).text,
                          goal_figure(&brief->goals[i], result, brief_seconds(brief)).text);
    }
    if (*judgement->error.cause)
        buffer_printf(note, "%sthe script fails: %s", note->length ? "; " : "",
                      failure_words(&judgement->error).text);
}

static void mark_file(Marking *marking, const char *path)
{
    const Brief *brief = &marking->challenge->brief;
    marking->files++;
    Answer answer = challenge_read_answer(marking->challenge, path);
    Judgement judgement = {.met = 0};
    if (answer.design && !brief_judge(brief, answer.design, &judgement, (Onlooker){0}))
        marking->interrupted = !*judgement.error.cause;
    Buffer note = {0};
    buffer_add(&note, answer.note);
    note_goals(brief, &judgement, &note);
    if (!marking->interrupted) {
        rows_text(&marking->rows, path);
        add_yes_or_no(&marking->rows, marking->arguments,
                      answer_solves(marking->challenge, &answer, &judgement));
        rows_number(&marking->rows, judgement.met);
        rows_number(&marking->rows, brief->goal_count);
        rows_text(&marking->rows, buffer_text(&note));
    }
    buffer_free(&note);
    design_free(answer.design);
}

/* An editor may add ".txt" to a name. */
static bool is_named_as_design(const char *name)
{
    return text_ends_with(name, ".ini") || text_ends_with(name, ".ini.txt");
}

static void note_left_out(const char *path)
{
    Problems notes = {0};
    problems_note(&notes, (Place){path, 0},
                  "not marked, since it is not an .ini file; to mark it, name it by itself");
    problems_report(&notes);
}

/* Homework often comes as a folder for each student. `depth` is 0 for a path that was typed. */
static void mark_path(Marking *marking, const char *path, int depth) // NOLINT(misc-no-recursion)
{
    char **names = depth < MOST_FOLDERS_DEEP ? file_list(path, "") : NULL;
    if (!names && (depth == 0 || (is_named_as_design(path) && !file_is_special(path))))
        mark_file(marking, path);
    else if (!names && !text_ends_with(path, ".lua"))
        note_left_out(path);
    for (char **name = names; name && *name && !marking->interrupted; name++) {
        char *inner = format_new("%s%s%s", path, text_ends_with(path, "/") ? "" : "/", *name);
        mark_path(marking, inner, depth + 1);
        free(inner);
    }
    file_list_free(names);
}

/* As after "mark *.ini", which takes the first student's file for the challenge. */
static void warn_if_solved_already(Marking *marking, Problems *problems)
{
    const Brief *brief = &marking->challenge->brief;
    Judgement judgement = {.met = 0};
    if (!brief_judge(brief, brief->base->design, &judgement, (Onlooker){0}))
        marking->interrupted = !*judgement.error.cause;
    else if (judgement.met == brief->goal_count)
        problems_warn(problems, (Place){marking->arguments->operands[0], 0},
                      "this is taken as the challenge, but it is solved already; name your "
                      "original first, and then the answers");
}

static int run_mark(const Arguments *arguments)
{
    if (arguments->operand_count < 2)
        return usage_error("mark needs a challenge and then the files or folders to mark, as in: "
                           "ramplab mark 01-wall homework");
    Problems problems = {0};
    Marking marking = {challenge_open(arguments->operands[0], &problems), .arguments = arguments};
    if (!problems_report(&problems))
        return EXIT_BAD_INPUT;

    ProgressLine progress;
    Brief *brief = &marking.challenge->brief;
    brief->plan.jobs = batch_plan_from(arguments, BRIEF_GAMES).jobs;
    brief->progress = progress_line_start(&progress, "Marking file", &marking.files);
    brief->progress.fail = NULL; /* one student's values must not end the marking */
    rows_columns(&marking.rows, "file solved goals_met goals note");
    warn_if_solved_already(&marking, &problems);
    for (int i = 1; i < arguments->operand_count && !marking.interrupted; i++) {
        int files_before = marking.files;
        mark_path(&marking, arguments->operands[i], 0);
        if (marking.files == files_before)
            problems_error(&problems, (Place){arguments->operands[i], 0},
                           "this folder holds no files that end in .ini; name another");
    }
    progress_line_finish(&progress);
    if (marking.files > 0)
        print_rows(arguments, &marking.rows);
    if (marking.interrupted)
        fputs("ramplab: interrupted; the other files are not marked\n", stderr);
    rows_free(&marking.rows);
    challenge_free(marking.challenge);
    int status = problems_report(&problems) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
    return marking.interrupted ? EXIT_INTERRUPTED : status;
}

const Command mark_command = {
    .name = "mark",
    .operands = "CHALLENGE FILE...",
    .summary = "mark answers to a challenge, in files or folders",
    .page = "challenges.md#mark",
    .group = GROUP_TEACH,
    .most_operands = INT_MAX,
    .flags = FLAGS(&format_flag, &jobs_flag),
    .run = run_mark,
};
