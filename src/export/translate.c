/*
 * The core (templates/core.js.in) and each rule are written once, as members of a JavaScript class.
 * They keep to the subset in the first column of these tables, and the other columns spell it.
 * There is one statement a line, indented by two spaces. A float is written with ".0", since two
 * whole numbers divide to a whole one in GDScript and C#.
 *
 * In the first column, "$" stands for any text, or in `words` for a name. In the others, "$1" is
 * the first such text, translated, and "^1" is the same with a capital for each word.
 */
#include "export/parts.h"

#include <assert.h>
#include <ctype.h>

#include "base/text.h"

/* JavaScript, Lua, GDScript and C#. The first row that fits is taken. */
typedef const char *const Spelling[4];

static Spelling fields[] = {
    {"#$ = 0;", "_$1 = 0,", "var _$1: int = 0", "private int _$1;"},
    {"#$ = 0.0;", "_$1 = 0,", "var _$1: float = 0.0", "private double _$1;"},
    {"$ = 0;", "$1 = 0,", "var $1: int = 0", "public int ^1 { get; private set; }"},
    {"$ = 0.0;", "$1 = 0,", "var $1: float = 0.0", "public double ^1 { get; private set; }"},
    {"$ = $;", "$1 = $2,", "var $1: String = $2", "public string ^1 { get; private set; } = $2;"},
    {0},
};

static Spelling statements[] = {
    {"// $", "-- $1", "# $1", "// $1"},
    {"if ($) return $;", "if $1 then return $2 end", "if $1:\n  return $2", "if ($1) return $2;"},
    {"if ($) {", "if $1 then", "if $1:", "if ($1)\n{"},
    {"} else if ($) {", "elseif $1 then", "elif $1:", "}\nelse if ($1)\n{"},
    {"} else {", "else", "else:", "}\nelse\n{"},
    {"while ($) {", "while $1 do", "while $1:", "while ($1)\n{"},
    {"}", "end", "", "}"},
    {"const $;", "local $1", "var $1", "var $1;"},
    {"let $;", "local $1", "var $1", "var $1;"},
    {"$ += $;", "$1 = $1 + $2", "$1 += $2", "$1 += $2;"},
    {"$ -= $;", "$1 = $1 - $2", "$1 -= $2", "$1 -= $2;"}, /* so $2 must be no sum */
    {"$;", "$1", "$1", "$1;"},
    /* The heads of methods, whose types JavaScript does not give. */
    {"hit(points = 1) {", "function Ramp:hit(points)\n  points = points or 1",
     "func hit(points: float = 1.0) -> void:", "public void Hit(double points = 1.0)\n{"},
    {"#countAttempt(wasHit) {", "function Ramp:_count_attempt(was_hit)",
     "func _count_attempt(was_hit: bool) -> void:", "private void CountAttempt(bool wasHit)\n{"},
    {"#$(wasHit) {", "function Ramp:_$1(was_hit)",
     "func _$1(was_hit: bool) -> float:", "private double ^1(bool wasHit)\n{"},
    {"#$() {", "function Ramp:_$1()", "func _$1() -> float:", "private double ^1()\n{"},
    {"#$($) {", "function Ramp:_$1($2)",
     "func _$1($2: String) -> void:", "private void ^1(string $2)\n{"},
    {"$() {", "function Ramp:$1()", "func $1() -> void:", "public void ^1()\n{"},
    {0},
};

static Spelling words[] = {
    {"this.#$(", "self:_$1(", "_$1(", "^1("},
    {"this.#$", "self._$1", "_$1", "_$1"},
    {"this.$", "self.$1", "$1", "^1"},
    {"difficulty.$", "difficulty.$1", "DIFFICULTY.$1", "Difficulty.^1"},
    {"levels.length", "#levels", "LEVELS.size()", "Levels.Length"},
    {"levels[$ - 1].$", "levels[$1].$2", "LEVELS[$1 - 1].$2", "Levels[$1 - 1].^2"},
    {"levels[$].$", "levels[$1 + 1].$2", "LEVELS[$1].$2", "Levels[$1].^2"},
    {".multiplier", ".multiplier", ".multiplier", ".Multiplier"},
    {"/ fps", "/ fps", "/ float(FPS)", "/ (double)Fps"},
    {"* fps", "* fps", "* FPS", "* Fps"},
    {"Math.max(", "math.max(", "_max(", "Math.Max("},
    {"Math.$", "math.$1", "$1", "Math.^1"},
    {"round(", "round(", "_round(", "Round("},
    {"snap(", "snap(", "_snap(", "Snap("},
    {"===", "==", "==", "=="},
    {"!==", "~=", "!=", "!="},
    {"!", "not ", "not ", "!"},
    {"&&", "and", "and", "&&"},
    {"||", "or", "or", "||"},
    {0},
};

static int column_of(Language language)
{
    return language == TO_JAVASCRIPT ? 0 : 1 + (int)language - TO_LUA;
}

static int name_length(const char *text)
{
    int length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_')
        length++;
    return length;
}

/* Returns where the match ends, or NULL. A line must match to its end. */
static const char *match(const char *form, const char *text, bool is_line, Sentence *holes)
{
    for (; *form; form++) {
        if (*form != '$') {
            if (*text++ != *form)
                return NULL;
            continue;
        }
        /* In a line, it runs to the last place that has the text which follows it in the form. */
        Sentence next = sentence("%.*s", (int)strcspn(form + 1, "$"), form + 1);
        int length = is_line ? (int)strlen(text) : name_length(text);
        while (is_line && length > 0 && strncmp(text + length, next.text, strlen(next.text)) != 0)
            length--;
        *holes++ = sentence("%.*s", length, text);
        text += length;
    }
    return is_line && *text ? NULL : text;
}

/* Moves `text` past what fits, and gives the spelling; NULL if no row does. */
static const char *find(Spelling *table, Language language, const char **text, Sentence *holes)
{
    for (Spelling *row = table; **row; row++) {
        const char *end = match(**row, *text, table != words, holes);
        if (end) {
            *text = end;
            return (*row)[column_of(language)];
        }
    }
    return NULL;
}

static Sentence put_together(const char *spelling, const Sentence *holes)
{
    Sentence made = {""};
    for (; *spelling; spelling++) {
        if (*spelling == '$')
            TEXT_ADD(made.text, "%s", holes[*++spelling - '1'].text);
        else if (*spelling == '^')
            TEXT_ADD(made.text, "%s", pascal_case(holes[*++spelling - '1'].text).text);
        else
            TEXT_ADD(made.text, "%c", *spelling);
    }
    return made;
}

static Sentence snake_case(const char *text)
{
    Sentence made = {""};
    for (const char *letter = text; *letter; letter++) {
        if (letter > text && islower((unsigned char)letter[-1]) && isupper((unsigned char)*letter))
            TEXT_ADD(made.text, "_%c", tolower((unsigned char)*letter));
        else
            TEXT_ADD(made.text, "%c", *letter);
    }
    return made;
}

Sentence translate_expression(Language language, const char *javascript)
{
    Sentence made = {""};
    if (language == TO_JAVASCRIPT)
        return sentence("%s", javascript);
    for (const char *rest = javascript; *rest;) {
        Sentence holes[2];
        const char *spelling = find(words, language, &rest, holes);
        if (spelling)
            TEXT_ADD(made.text, "%s", put_together(spelling, holes).text);
        else
            TEXT_ADD(made.text, "%c", *rest++);
    }
    return language == TO_CSHARP ? made : snake_case(made.text);
}

static Sentence translate_line(Spelling *table, Language language, const char *line)
{
    Sentence holes[2] = {0};
    const char *rest = line;
    const char *spelling = find(table, language, &rest, holes);
    assert(spelling);
    for (int i = 0; i < 2; i++)
        holes[i] = translate_expression(language, holes[i].text);
    return language == TO_JAVASCRIPT ? sentence("%s", line) : put_together(spelling, holes);
}

static void add_lines(Language language, int depth, const char *lines, Buffer *out)
{
    const char *const indents[] = {"  ", "  ", "\t", "    "};
    while (*lines) {
        int spaces = (int)strspn(lines, " ");
        int length = (int)strcspn(lines, "\n");
        for (int i = 0; i < depth + spaces / 2; i++)
            buffer_add(out, indents[column_of(language)]);
        buffer_printf(out, "%.*s\n", length - spaces, lines + spaces);
        lines += length + (lines[length] == '\n');
    }
}

static void add_field(Language language, char *line, Buffer *out)
{
    char *comment = strstr(line, " // ");
    if (comment)
        *comment = '\0';
    buffer_add(out, translate_line(fields, language, line).text);
    if (comment)
        spell_comment(language, comment + strlen(" // "), out);
    buffer_add(out, "\n");
}

void translate_members(Language language, const char *javascript, Buffer *state, Buffer *methods)
{
    bool method_ended = false;
    for (const char *rest = javascript; *rest; rest += strcspn(rest, "\n") + 1) {
        int spaces = (int)strspn(rest, " ");
        Sentence line = sentence("%.*s", (int)strcspn(rest + spaces, "\n"), rest + spaces);
        if (spaces == 0 && strchr(line.text, ';')) {
            add_field(language, line.text, state);
        } else if (*line.text) {
            if (method_ended)
                buffer_add(methods, language == TO_GDSCRIPT ? "\n\n" : "\n");
            add_lines(language, spaces / 2, translate_line(statements, language, line.text).text,
                      methods);
            method_ended = *rest == '}';
        }
    }
}
