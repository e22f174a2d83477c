#include "export/parts.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "report/table.h"

const char *const language_names[] = {"json", "js", "c", "lua", "gdscript", "csharp", NULL};

/* The keywords of C and C++, and the macros of their usual headers that could be a key's name. */
static const char reserved_in_c[] =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t"
    " char32_t class co_await co_return co_yield compl complex concept const const_cast consteval"
    " constexpr constinit continue decltype default delete do double dynamic_cast else enum errno"
    " explicit export extern false far float for friend goto if inline int linux long mutable"
    " namespace near new noexcept noreturn not not_eq nullptr operator or or_eq private protected"
    " public register reinterpret_cast requires restrict return short signed sizeof static"
    " static_assert static_cast stderr stdin stdout struct switch template this thread_local throw"
    " true try typedef typeid typename typeof typeof_unqual union unix unsigned using virtual void"
    " volatile wchar_t while xor xor_eq EOF INFINITY NAN NULL ";

static const char reserved_in_lua[] = " and break do else elseif end false for function goto if in"
                                      " local nil not or repeat return then true until while ";

/* Its keywords are in lower case. These are what every object has, and the types that hold keys. */
static const char reserved_in_csharp[] = " Equals Finalize GetHashCode GetType MemberwiseClone"
                                         " ReferenceEquals ToString LevelRow LeverValues Settings ";

const Syntax syntaxes[TO_COUNT] = {
    [TO_JSON] = {".json", NULL, ": ", "", "null", .truths = {"false", "true"}},
    [TO_JAVASCRIPT] = {".js", ".mjs", ": ", "//", "Infinity", .truths = {"false", "true"}},
    [TO_C] = {".c", ".cpp", " = ", "//", "NAN", .truths = {"0", "1"},
              .types = {"int ", "double ", "const char *", "int "}, .reserved = reserved_in_c},
    [TO_LUA] = {".lua", NULL, " = ", "--", "math.huge", .truths = {"false", "true"}},
    [TO_GDSCRIPT] = {".gd", NULL, ": ", " #", "INF", .truths = {"false", "true"},
                     .marks_floats = true},
    [TO_CSHARP] = {".cs", NULL, " = ", "//", "double.PositiveInfinity", .truths = {"false", "true"},
                   .types = {"int", "double", "string", "bool"}, .reserved = reserved_in_csharp,
                   .marks_floats = true},
};

Language language_of_file(const char *path)
{
    Language language = 0;
    for (; language < TO_COUNT; language++) {
        const char *other = syntaxes[language].other_ending;
        if (text_ends_with(path, syntaxes[language].ending) ||
            (other && text_ends_with(path, other)))
            break;
    }
    return language;
}

Digits spell_number(Language language, double value)
{
    Digits digits;
    if (isnan(value)) {
        TEXT_SET(digits.text, "%s", syntaxes[language].no_limit);
        return digits;
    }
    int precision = 15;
    do
        TEXT_SET(digits.text, "%.*g", precision++, value);
    while (precision <= 17 && strtod(digits.text, NULL) != value);
    if (syntaxes[language].marks_floats && !strpbrk(digits.text, ".e"))
        TEXT_ADD(digits.text, ".0");
    return digits;
}

/* C gets ASCII, which every compiler reads alike, and no "??" that would start a trigraph. */
static void spell_bytes(Language language, const char *text, Buffer *out)
{
    bool in_c = language == TO_C;
    buffer_add(out, "\"");
    for (const char *next = text; *text; text = next) {
        uint32_t glyph = text_next(&next);
        if (glyph == '"' || glyph == '\\' || (in_c && glyph == '?'))
            buffer_printf(out, "\\%c", *text);
        else if (glyph == text_printable(glyph) && (!in_c || glyph <= '~'))
            buffer_add_glyph(out, glyph);
        else
            for (; text < next; text++)
                buffer_printf(out, in_c ? "\\%03o" : "\\%03u", (unsigned char)*text);
    }
    buffer_add(out, "\"");
}

void spell_string(Language language, const char *text, Buffer *out)
{
    if (language == TO_C || language == TO_LUA) {
        spell_bytes(language, text, out);
        return;
    }
    /* With no "<", so that a title cannot close the <script> that the file is pasted into. */
    bool for_the_web = language == TO_JSON || language == TO_JAVASCRIPT;
    Buffer json = {0};
    json_add_string(&json, text);
    for (const char *byte = buffer_text(&json); *byte; byte++) {
        if (*byte == '<' && for_the_web)
            buffer_add(out, "\\u003c");
        else
            buffer_add_bytes(out, byte, 1);
    }
    buffer_free(&json);
}

/* Text that could end the line, or in C join the next one to it, stays in quotes. */
void spell_comment(Language language, const char *text, Buffer *out)
{
    Buffer quoted = {0};
    spell_string(language == TO_JAVASCRIPT ? TO_JAVASCRIPT : TO_CSHARP, text, &quoted);
    buffer_printf(out, " %s %s", syntaxes[language].comment,
                  strpbrk(buffer_text(&quoted), "\\?") ? quoted.bytes : text);
    buffer_free(&quoted);
}

Sentence pascal_case(const char *name)
{
    Sentence made = {""};
    for (const char *letter = name; *letter; letter++) {
        bool starts_word = letter == name || letter[-1] == '_';
        if (*letter != '_' || letter == name || !isalnum((unsigned char)letter[1]))
            TEXT_ADD(made.text, "%c", starts_word ? toupper((unsigned char)*letter) : *letter);
    }
    return made;
}

static bool is_among(const char *name, const char *names)
{
    return strstr(names, sentence(" %s ", name).text);
}

/* C and C# take the letters of any alphabet, but not every mark or rare letter. */
static Sentence member_name(Language language, const char *name)
{
    Sentence plain = {""};
    for (const char *next = name; *name; name = next) {
        uint32_t glyph = text_next(&next);
        if (glyph > 0xffff || text_glyph_width(glyph) == 0)
            TEXT_ADD(plain.text, "u%04x", (unsigned)glyph);
        else
            TEXT_ADD(plain.text, "%.*s", (int)(next - name), name);
    }
    Sentence key = language == TO_CSHARP ? pascal_case(plain.text) : plain;
    /* Compilers have words of their own that start with "_". */
    if (*key.text == '_' || is_among(key.text, syntaxes[language].reserved))
        TEXT_ADD(key.text, "_");
    return key;
}

Sentence spell_key(Language language, const char *name)
{
    if (language == TO_C || language == TO_CSHARP)
        return member_name(language, name);
    /* JavaScript would take this key for the object's prototype. */
    if (language != TO_LUA)
        return sentence("\"%s%s\"", name, strcmp(name, "__proto__") == 0 ? "_" : "");
    bool is_bare = !is_among(name, reserved_in_lua);
    for (const char *byte = name; *byte; byte++)
        is_bare &= isascii(*byte) != 0;
    return sentence(is_bare ? "%s" : "[\"%s\"]", name);
}

bool prefix_is_taken_in_csharp(const char *prefix)
{
    return is_among(
        sentence("%c%s", toupper((unsigned char)*prefix), prefix + 1).text,
        " AfterAttempt AfterFrame Blend Cost CountAttempt Difficulty Enter Fps Frames Gap Hit"
        " Hits Level LevelAt LevelName LevelRow Levels LeverValues Levers Math Miss"
        " Misses Move Phase Position RestingPosition Round Score Seconds Settings Snap"
        " Streak System Tick Title Total ");
}
