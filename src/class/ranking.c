#include "class/results.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "design/draft.h"
#include "design/fingerprint.h"

static int compare_scores(const void *a, const void *b)
{
    const Score *left = a;
    const Score *right = b;
    int order = compare_keys(left->fingerprint, right->fingerprint);
    if (order == 0)
        order = score_order(left, right);
    if (order == 0)
        order = strcmp(left->date, right->date);
    return order ? order : strcmp(left->player, right->player);
}

/* People count before games, so that no one player's restarts decide it. */
static int most_played_first(const Group *left, const Group *right)
{
    int order = right->results.players - left->results.players;
    if (order == 0)
        order = right->results.games - left->results.games;
    return order ? order : right->results.entrant_count - left->results.entrant_count;
}

static int compare_groups(const void *a, const void *b)
{
    const Group *left = a;
    const Group *right = b;
    int order = text_compare(left->scores->design, right->scores->design);
    if (order == 0)
        order = most_played_first(left, right);
    return order ? order : compare_scores(left->scores, right->scores);
}

Ranking ranking_of(Scores *scores)
{
    Ranking ranking = {memory_new((size_t)scores->count, sizeof(Group)), 0};
    if (scores->count > 1)
        qsort(scores->items, (size_t)scores->count, sizeof(Score), compare_scores);
    for (int i = 0; i < scores->count; i++) {
        Score *score = &scores->items[i];
        score->player_key = name_key(score->player);
        if (i == 0 || score->fingerprint != score[-1].fingerprint)
            ranking.groups[ranking.count++] = (Group){.scores = score};
        ranking.groups[ranking.count - 1].count++;
    }
    for (Group *group = ranking.groups; group < ranking.groups + ranking.count; group++)
        group->results = results_of((Scores){group->scores, .count = group->count});
    qsort(ranking.groups, (size_t)ranking.count, sizeof(Group), compare_groups);
    return ranking;
}

void ranking_free(Ranking *ranking)
{
    for (int i = 0; i < ranking->count; i++)
        results_free(&ranking->groups[i].results);
    free(ranking->groups);
    *ranking = (Ranking){0};
}

int ranking_most_played(const Ranking *ranking)
{
    int most = 0;
    for (int i = 1; i < ranking->count; i++)
        if (most_played_first(&ranking->groups[i], &ranking->groups[most]) < 0)
            most = i;
    return most;
}

Design *group_design(const Group *group)
{
    for (int i = 0; i < group->count; i++)
        if (*group->scores[i].design_line)
            return design_from_line(group->scores[i].design_line);
    return NULL;
}

/* The name comes from the board, so it must not lead to a file of its choosing. NULL if none. */
static Design *named_design(const char *name)
{
    if (source_is_path(name))
        return NULL;
    Draft draft;
    Design *design =
        draft_open(&draft, name, NULL, &(Edits){0}, IGNORE_PROBLEMS) && draft.now.design
            ? design_copy(draft.now.design)
            : NULL;
    draft_free(&draft);
    return design;
}

/* A design line has no names for its levels, so it borrows them. NULL if there is no line. */
static Design *played_design(const Group *group, const Design *named)
{
    Design *design = group_design(group);
    for (int i = 0;
         design && named && design->level_count == named->level_count && i < design->level_count;
         i++)
        TEXT_SET(design->levels[i].name, "%s", named->levels[i].name);
    return design;
}

/* With no `base`, it is from the design that the group's name opens. */
static Difference change_from(const Group *base, const Group *group)
{
    Design *named = named_design(group->scores->design);
    Design *before = base ? played_design(base, named) : named;
    Design *after = before ? played_design(group, named) : NULL;
    Difference change = after ? design_change(before, after) : (Difference){0};
    design_free(base ? before : NULL);
    design_free(after);
    design_free(named);
    return change;
}

Difference change_from_named(Score score)
{
    return change_from(NULL, &(Group){&score, .count = 1});
}

Difference group_change(const Ranking *ranking, int index)
{
    const Group *group = &ranking->groups[index];
    const Group *first = group;
    while (first > ranking->groups && text_same(first[-1].scores->design, group->scores->design))
        first--;
    return change_from(first == group ? NULL : first, group);
}
