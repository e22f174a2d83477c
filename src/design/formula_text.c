#include "design/formula.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/problems.h"
#include "base/text.h"

#define DIGITS "0123456789"

typedef struct {
    const char *name;
    int arguments; /* min and max may have more */
} Function;

static const Function functions[] = {
    {"min", 2},  {"max", 2}, {"mod", 2}, {"floor", 1}, {"ceil", 1}, {"round", 1},   {"abs", 1},
    {"sqrt", 1}, {"exp", 1}, {"ln", 1},  {"sin", 1},   {"cos", 1},  {"sigmoid", 4},
};

/* Longer spellings first. The later ones are what word processors and other languages write. */
static const char *const operators[][2] = {
    {"**", "^"},  {"<=", "<="}, {">=", ">="}, {"==", "=="}, {"!=", "!="},
    {"<>", "!="}, {"&&", "&&"}, {"||", "||"}, {"+", "+"},   {"-", "-"},
    {"*", "*"},   {"/", "/"},   {"^", "^"},   {"<", "<"},   {">", ">"},
    {"−", "-"},   {"–", "-"},   {"×", "*"},   {"·", "*"},   {"÷", "/"},
    {"≤", "<="},  {"≥", ">="},  {"≠", "!="},  {"²", "^2"},  {"³", "^3"},
};

/* Words and signs that people bring from elsewhere, each between spaces, and what to write. */
static const char *const advice[][2] = {
    {" level lvl lv lev l i x k t index stage wave ", "the level's number is called n; write n"},
    {" log ", "log does not say its base; write ln(x), or ln(x) / ln(10)"},
    {" pow power ", "a power is written with ^, as in 2 ^ n"},
    {" clamp ", "there is no clamp; write min(max(x, low), high)"},
    {" if then else ", "write a choice as in n < 5 ? 1 : 2"},
    {" and or & | ", "write && for \"and\", and || for \"or\""},
    {" not ! ~ ", "to deny a condition, write (n > 3) == 0; for \"differs from\", write !="},
    {" = ", "a single = would assign; to compare, write ==, <= or >="},
    {" % ", "% is no operator; write mod(a, b) for a remainder, or 0.05 for 5%"},
};

/* What is between a pair of brackets, or outside them all. */
typedef struct {
    const char *start;
    const Function *function; /* NULL for brackets that only group */
    int commas;
    int open_choices; /* each ? that still lacks its : */
    const char *comma_between_digits;
    const char *comparison; /* the one whose right side is being read, or NULL */
    int right_side;         /* where that starts in the respelt text */
    bool has_logic;
    const char *value, *operand; /* where the present value, and its side of && or ||, start */
    const char *constant;        /* such a side that is always true */
} Group;

typedef struct {
    const char *typed;
    const char *next;
    FormulaScope *scope;
    Buffer *respelt;
    Buffer *why;
    Group groups[OPTION_TEXT_SIZE];
    int depth;
    const char *last_comparison;
    bool after_value;
    const char *gap, *gap_cause; /* the first place that lacks a value or an operator */
    bool careful;                /* see end_condition */
    bool unfolded;
} Scanner;

static bool refuse(Scanner *scanner, const char *at, const char *cause)
{
    int column = 1;
    for (const char *glyph = scanner->typed; glyph < at; column++)
        text_next(&glyph);
    if (*at)
        buffer_printf(scanner->why, "at character %d (\"%s\"), %s", column, excerpt(at).text,
                      cause);
    else
        buffer_printf(scanner->why, "at its end, %s", cause);
    return false;
}

/* Values and operators take turns. A gap is told last, as any other fault may be its cause. */
static void take_turn(Scanner *scanner, bool follows_value, bool ends_value)
{
    if (!scanner->gap && scanner->after_value != follows_value) {
        scanner->gap = scanner->next;
        scanner->gap_cause = follows_value
                                 ? "a value is missing; put a number or a name there"
                                 : "an operator is missing; put one before this, as in 2 * n";
    }
    scanner->after_value = ends_value;
}

static bool take(Scanner *scanner, size_t length, const char *spelling)
{
    buffer_printf(scanner->respelt, "%s ", spelling);
    scanner->next += length;
    return true;
}

/*
 * muparser compares exactly, takes 0.5 for false in constant logic, and works out both sides of
 * && and ||. So each value between ( , ? : and ) is respelt inside three brackets, and its logic
 * as choices: "a < b && c || d" is "(((a ~ b) < 0 == 0 ? 0 : (c ~ 0) != 0) ? 1 : ((d ~ 0) != 0))",
 * where ~ subtracts and forgives noise.
 */
static void end_condition(Scanner *scanner, const char *then)
{
    Group *group = &scanner->groups[scanner->depth];
    Buffer *text = scanner->respelt;
    if (group->comparison)
        buffer_printf(text, ") %s 0 %s ", group->comparison, then);
    else
        buffer_printf(text, group->has_logic ? "~ 0) != 0 %s " : ") %s ", then);
    group->comparison = NULL;
}

/* In "n == 3 || 5", the 5 is no condition. A 0 or a 1 may well be a switch. */
static bool check_operand(Scanner *scanner, Group *group)
{
    const char *start = group->operand + strspn(group->operand, " ("), *end = scanner->next;
    while (end > start && strchr(" )", end[-1]))
        end--;
    char text[OPTION_TEXT_SIZE];
    TEXT_SET(text, "%.*s", (int)(end - start), start);
    int name = text_same(text, "n") ? -1 : name_index(text, scanner->scope->names);
    double value = name < 0 ? 0 : scanner->scope->values[name];
    if ((name >= 0 || number_parse(text, &value) == NUMBER_OK) && value != 0 && value != 1)
        group->constant = start;
    return !group->constant || !scanner->last_comparison ||
           scanner->last_comparison < group->value ||
           refuse(scanner, group->constant,
                  "a constant alone is always true; compare on each side, as in n == 3 || n == 5");
}

/* Takes what ends one value, starts another, or both. */
static bool take_between(Scanner *scanner, size_t length, const char *spelling, bool ends,
                         bool starts)
{
    Group *group = &scanner->groups[scanner->depth];
    if (group->has_logic && !check_operand(scanner, group))
        return false;
    take_turn(scanner, ends, !starts);
    take(scanner, length, "");
    group->has_logic |= *spelling == '?';
    if (scanner->careful && ends)
        end_condition(scanner, "))");
    buffer_printf(scanner->respelt, "%s %s", spelling, scanner->careful && starts ? "((( " : "");
    group->has_logic = false;
    group->value = group->operand = scanner->next;
    group->constant = NULL;
    return true;
}

static bool scan_operator(Scanner *scanner, size_t length, const char *spelling)
{
    enum { LONGEST_TO_REPEAT = 1000 };
    Group *group = &scanner->groups[scanner->depth];
    Buffer *text = scanner->respelt;
    bool is_sign = !scanner->after_value && strchr("+-", *spelling);
    take_turn(scanner, !is_sign, isdigit((unsigned char)spelling[1]));
    if (*spelling == '^' && !scanner->scope->first_edition) /* $ forgives noise in its base */
        return take(scanner, length, (char[]){'$', spelling[1], '\0'});
    if (!scanner->careful || !strchr("<>=!&|", *spelling))
        return take(scanner, length, spelling);
    if (strchr("&|", *spelling)) {
        if (!check_operand(scanner, group))
            return false;
        take(scanner, length, "");
        group->has_logic = true;
        group->operand = scanner->next;
        end_condition(scanner, *spelling == '&' ? "== 0 ? 0 : (" : ") ? 1 : ((");
        return true;
    }
    scanner->last_comparison = scanner->next;
    if (group->comparison) { /* "3 < n < 6" is "3 < n && n < 6", but "n > 3 == 1" could be either */
        if (strchr("=!", *group->comparison) || strchr("=!", *spelling) ||
            text->length > LONGEST_TO_REPEAT)
            return refuse(scanner, scanner->next,
                          "this compares a comparison; join two with &&, as in a == b && b == c");
        char *middle = memory_string(text->bytes + group->right_side);
        end_condition(scanner, "== 0 ? 0 : (");
        buffer_add(text, middle);
        free(middle);
    }
    take(scanner, length, "~");
    group->comparison = spelling;
    group->right_side = text->length;
    return true;
}

int formula_name_length(const char *text)
{
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        uint32_t glyph = text_next(&next);
        utf8proc_category_t kind = utf8proc_category((utf8proc_int32_t)glyph);
        bool is_letter = kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_ME;
        if (!is_letter && glyph != '_' && !(end > text && isdigit((unsigned char)*end)))
            break;
    }
    return (int)(end - text);
}

static bool scan_number(Scanner *scanner)
{
    const char *end = scanner->next + strspn(scanner->next, DIGITS);
    if (*end == '.')
        end += 1 + strspn(end + 1, DIGITS);
    if (*end == 'e' || *end == 'E') {
        const char *power = end + 1 + (end[1] == '-' || end[1] == '+');
        end = isdigit((unsigned char)*power) ? power + strspn(power, DIGITS) : end;
    }
    take_turn(scanner, false, true);
    buffer_printf(scanner->respelt, scanner->unfolded ? "same(%.*s) " : "%.*s ",
                  (int)(end - scanner->next), scanner->next);
    scanner->next = end;
    return true;
}

/* "0 # x" is x without its noise: as an operator, it needs no closing bracket. */
static bool open_group(Scanner *scanner, size_t length, const Function *function)
{
    char spelling[32];
    bool jumps = function && strstr("floor ceil round mod", function->name) &&
                 !scanner->scope->first_edition;
    TEXT_SET(spelling, "%s(%s", function ? function->name : "", jumps ? "0 # " : "");
    scanner->groups[++scanner->depth] = (Group){.start = scanner->next, .function = function};
    return take_between(scanner, length, spelling, false, true);
}

static const char *advice_on(const char *word)
{
    for (int i = 0; i < COUNT_OF(advice); i++)
        for (const char *at = advice[i][0]; at[1]; at = strchr(at + 1, ' '))
            if (text_after(at + 1, word) && *text_after(at + 1, word) == ' ')
                return advice[i][1];
    return NULL;
}

static bool refuse_name(Scanner *scanner, const char *name, const char *kind,
                        const char *const *names)
{
    refuse(scanner, scanner->next, "");
    buffer_printf(scanner->why, "there is no %s \"%s\"; ", kind, excerpt(name).text);
    /* These names are so short that any other is only a letter or two from one of them. */
    Nearest nearest = {.typed = name};
    nearest_offer_all(&nearest, names);
    /* Nor is "levels" offered, which would make a flat ladder of a slip for n. */
    if (nearest.best && 2 * nearest.distance < text_width(nearest.best) &&
        !text_same(nearest.best, "levels"))
        buffer_add(scanner->why, nearest_suggestion(&nearest).text);
    buffer_printf(scanner->why, "use %s", names_as_choices(names).text);
    return false;
}

static bool scan_name(Scanner *scanner, const char *name)
{
    const char *after = scanner->next + strlen(name);
    after += text_leading_space(after, strlen(after));
    const char *function_names[COUNT_OF(functions) + 1] = {0};
    for (int i = 0; i < COUNT_OF(functions); i++)
        function_names[i] = functions[i].name;
    int function = name_index(name, function_names);
    int variable = name_index(name, scanner->scope->names);
    char spelling[16];
    if (function >= 0 && *after == '(')
        return open_group(scanner, (size_t)(after + 1 - scanner->next), &functions[function]);
    if (variable >= 0) {
        scanner->scope->used[variable] = true;
        TEXT_SET(spelling, FORMULA_VARIABLE, variable);
        take_turn(scanner, false, true);
        return take(scanner, strlen(name), spelling);
    }
    if (function >= 0)
        return refuse(scanner, scanner->next, "a function has no brackets; write it as in sqrt(n)");
    bool has_n = name_index("n", scanner->scope->names) >= 0;
    if (advice_on(name) && (has_n || advice_on(name) != advice[0][1]))
        return refuse(scanner, scanner->next, advice_on(name));
    if (*after == '(')
        return refuse_name(scanner, name, "function", function_names);
    refuse_name(scanner, name, "name", scanner->scope->names);
    buffer_add(scanner->why,
               has_n ? " (the level's number), or define a fixed value under [constants]"
                     : ", or define it under [constants]");
    return false;
}

/* muparser takes "0,5 * n" for two results, and "max(1,5 * n, 2)" for three arguments. */
static bool scan_comma(Scanner *scanner)
{
    Group *group = &scanner->groups[scanner->depth];
    const char *comma = scanner->next;
    bool between_digits = comma > scanner->typed && isdigit((unsigned char)comma[-1]) &&
                          isdigit((unsigned char)comma[1]);
    if (between_digits && !group->comma_between_digits)
        group->comma_between_digits = comma;
    if (++group->commas >= (group->function ? group->function->arguments : 1) &&
        group->comma_between_digits)
        return refuse(scanner, group->comma_between_digits,
                      "a comma is between digits; in a formula, write decimals with a point (0.5), "
                      "thousands plainly (1000), and a space after a comma between arguments");
    if (!group->function)
        return refuse(scanner, comma, "a comma is outside any function; give one formula");
    return take_between(scanner, 1, ",", true, true);
}

static bool close_group(Scanner *scanner)
{
    if (scanner->depth == 0)
        return refuse(scanner, scanner->next, "this bracket closes none; remove it, or open one");
    if (!take_between(scanner, 1, ")", true, false))
        return false;
    const Group *group = &scanner->groups[scanner->depth--];
    const Function *function = group->function;
    bool takes_more = function && strstr("min max", function->name);
    if (!function || group->commas + 1 == function->arguments ||
        (takes_more && group->commas + 1 > function->arguments))
        return true;
    refuse(scanner, group->start, "");
    buffer_printf(scanner->why, "%s has the wrong number of arguments; give it %d%s",
                  function->name, function->arguments, takes_more ? " or more" : "");
    return false;
}

/* muparser lets ? and : pair up across a bracket or a comma. */
static bool count_choices(Scanner *scanner)
{
    int *open = &scanner->groups[scanner->depth].open_choices;
    char sign = *scanner->next;
    *open += (sign == '?') - (sign == ':');
    return (sign == '?' || sign == ':' ? *open >= 0 : *open == 0) ||
           refuse(scanner, scanner->next,
                  "? and : do not pair up; write a choice as in n < 5 ? 1 : 2");
}

static bool scan_token(Scanner *scanner)
{
    const char *next = scanner->next;
    if (isdigit((unsigned char)*next) || (*next == '.' && isdigit((unsigned char)next[1])))
        return scan_number(scanner);
    if (formula_name_length(next) > 0) {
        char name[OPTION_TEXT_SIZE];
        TEXT_SET(name, "%.*s", formula_name_length(next), next);
        return scan_name(scanner, name);
    }
    for (int i = 0; i < COUNT_OF(operators); i++)
        if (strncmp(next, operators[i][0], strlen(operators[i][0])) == 0)
            return scan_operator(scanner, strlen(operators[i][0]), operators[i][1]);
    if (strchr("?:),", *next) && !count_choices(scanner))
        return false;
    if (*next == '?' || *next == ':')
        return take_between(scanner, 1, *next == '?' ? "?" : ":", true, true);
    if (*next == '(')
        return open_group(scanner, 1, NULL);
    if (*next == ')')
        return close_group(scanner);
    if (*next == ',')
        return scan_comma(scanner);
    const char *known = advice_on((char[]){*next, '\0'});
    return refuse(scanner, next,
                  known ? known
                        : "this is no part of a formula; use numbers, names, + - * / ^, "
                          "comparisons, ?: and ( )");
}

bool formula_respell(const char *typed, FormulaScope *scope, bool unfolded, Buffer *respelt,
                     Buffer *why)
{
    /* Plain arithmetic needs no care. The byte is the first of ≤, ≥ and ≠. */
    bool careful = !scope->first_edition && strpbrk(typed, "<>=&|?\xe2");
    Scanner scanner = {typed, typed, scope, respelt, why, .careful = careful, .unfolded = unfolded};
    take_between(&scanner, 0, "", false, true);
    while (*(scanner.next += text_leading_space(scanner.next, strlen(scanner.next))))
        if (!scan_token(&scanner))
            return false;
    if (scanner.depth > 0)
        return refuse(&scanner, scanner.groups[scanner.depth].start,
                      "this bracket is never closed; add a )");
    return count_choices(&scanner) && take_between(&scanner, 0, "", true, false) &&
           (!scanner.gap || refuse(&scanner, scanner.gap, scanner.gap_cause));
}
