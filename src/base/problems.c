#include "base/problems.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"

/* More than a design can have lines with a fault, unless the file is no design at all. */
enum { MOST_PROBLEMS = 10000 };

void problems_add(Problems *problems, const char *kind, int subject, Place place,
                  const char *format, ...)
{
    bool is_error = strcmp(kind, "error") == 0;
    problems->errors += is_error;
    if (problems->keeps_none || problems_full(problems))
        return;

    problems->notes += strcmp(kind, "note") == 0;
    Buffer text = {0};
    buffer_add_printable(&text, place.source);
    if (place.line > 0)
        buffer_printf(&text, ":%d", place.line);
    buffer_printf(&text, ": %s: ", kind);
    int message_start = text.length;

    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    buffer_add_printable(&text, buffer_text(&message));
    buffer_free(&message);

    Problem problem = {
        is_error, place.line, problems->count, text.bytes, text.bytes + message_start,
        format,   subject};
    APPEND(problems->items, problems->count, problems->capacity, problem);
}

static int count_like(const Problems *problems, const Problem *like)
{
    int count = 0;
    for (int i = 0; i < problems->count; i++)
        count += problems->items[i].format == like->format &&
                 problems->items[i].subject == like->subject;
    return count;
}

bool problems_have_new(const Problems *old, const Problems *now)
{
    for (int i = 0; i < now->count; i++)
        if (count_like(now, &now->items[i]) > count_like(old, &now->items[i]))
            return true;
    return false;
}

bool problems_full(const Problems *problems)
{
    return (problems->keeps_none ? problems->errors : problems->count) >= MOST_PROBLEMS;
}

static int compare_problems(const void *a, const void *b)
{
    const Problem *left = a;
    const Problem *right = b;
    if (left->is_error != right->is_error)
        return left->is_error ? -1 : 1;
    return left->line != right->line ? left->line - right->line : left->order - right->order;
}

void problems_sort(Problems *problems)
{
    if (problems->count > 1)
        qsort(problems->items, (size_t)problems->count, sizeof(Problem), compare_problems);
}

void problems_print(const Problems *problems, FILE *out)
{
    for (int i = 0; i < problems->count; i++)
        fprintf(out, "%s\n", problems->items[i].text);
    if (problems_full(problems))
        fprintf(out, "ramplab: the list stops at %d problems\n", MOST_PROBLEMS);
}

bool problems_report(Problems *problems)
{
    bool clean = problems->errors == 0;
    problems_print(problems, stderr);
    problems_free(problems);
    return clean;
}

void problems_free(Problems *problems)
{
    for (int i = 0; i < problems->count; i++)
        free(problems->items[i].text);
    free(problems->items);
    *problems = (Problems){0};
}

Excerpt excerpt(const char *text)
{
    Excerpt cut;
    text_copy(cut.text, sizeof cut.text - 3, text);
    size_t length = strlen(cut.text);
    if (text[length])
        memcpy(cut.text + length, "...", 4);
    return cut;
}
