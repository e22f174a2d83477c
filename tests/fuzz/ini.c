/* Any bytes as a design file: read, written back, resolved, edited and read again. */
#include <math.h>
#include <string.h>

#include "base/number.h"
#include "design/fingerprint.h"
#include "design/formula.h"
#include "design/read.h"
#include "design/resolved.h"
#include "engine/mode.h"
#include "fuzz.h"

static void require_same_bytes(const Document *document, const Buffer *input)
{
    Buffer output = {0};
    document_write(document, &output);
    /* The Ctrl-Z that ends a DOS file is the one thing that is not written again. */
    int missing = input->length - output.length;
    require(missing == 0 || (missing > 0 && missing <= 2 &&
                             memchr(input->bytes + output.length, 0x1a, (size_t)missing)),
            "a file is written back at its length");
    require(memcmp(buffer_text(&output), buffer_text(input), (size_t)output.length) == 0,
            "a file is written back byte for byte");
    buffer_free(&output);
}

/* Gives each key the value of the one before it, so that the fuzzer chooses both. */
static void require_edits_read_back(Document *document)
{
    const char *value = "1";
    int section = -1;
    for (int i = 0; i < document->count; i++) {
        const Line *line = &document->lines[i];
        if (line->kind == LINE_SECTION)
            section = i;
        if (i % 2 == 0 && line->kind == LINE_KEY &&
            document_key(document, section, line->name) == i)
            document_set(document, section, line->name, value, NULL);
        else if (line->kind == LINE_KEY)
            value = line->value;
    }
    Buffer bytes = {0};
    Problems problems = {0};
    Document again;
    document_write(document, &bytes);
    require(ini_read(&again, &bytes, "again.ini", &problems), "an edited file can be read");
    require(again.count == document->count, "an edited file keeps its lines");
    for (int i = 0; i < again.count; i++)
        if (again.lines[i].kind == LINE_KEY)
            require(strcmp(again.lines[i].value, document->lines[i].value) == 0,
                    "an edited file has the values that were set");
    document_free(&again);
    problems_free(&problems);
    buffer_free(&bytes);
}

static void require_line_round_trip(const Design *design)
{
    char *design_line = design_to_line(design);
    Design *twin = design_from_line(design_line);
    require(twin != NULL, "a sound design has a sound recipe");
    char *twin_line = design_to_line(twin);
    require(strcmp(design_line, twin_line) == 0, "a recipe makes the same design");
    free(twin_line);
    design_free(twin);
    free(design_line);
}

static void require_result_or_error(const Document *document, Problems *problems)
{
    Resolved resolved;
    if (!resolve(&resolved, document, &(Edits){0}, &(Edits){0}, problems)) {
        require(problems->errors > 0, "a refusal has a message");
        return;
    }
    require(!resolved.design != !resolved.progression, "a file is a game or a progression");
    require_printable(&resolved.warnings);
    if (resolved.design && !resolved.design->mode->script_hash)
        require_line_round_trip(resolved.design);
    resolved_free(&resolved);
}

/* Any value is tried as a formula, so that the fuzzer need not find [ladder] first. */
static void require_formula_or_cause(const char *text)
{
    FormulaScope scope = {0};
    formula_scope_add(&scope, "n", 3);
    Buffer why = {0};
    Formula *formula = formula_new(text, &scope, &why);
    require(!formula == (why.length > 0), "a formula is read, or refused with a cause");
    double value = formula ? formula_value(formula) : NAN;
    if (fabs(value) <= 1e9)
        require(strtod(number_exact(value).text, NULL) == value,
                "a result is the number that would be typed");
    formula_free(formula);
    buffer_free(&why);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer input = begin_input(data, size);
    Problems problems = {0};
    Document document;
    bool is_ini = ini_read(&document, &input, "fuzz.ini", &problems);
    require_result_or_error(&document, &problems);
    for (int i = 0; i < document.count; i++)
        if (document.lines[i].kind == LINE_KEY)
            require_formula_or_cause(document.lines[i].value);
    if (is_ini) {
        require_same_bytes(&document, &input);
        require_edits_read_back(&document);
    }
    require_printable(&problems);
    document_free(&document);
    problems_free(&problems);
    buffer_free(&input);
    return 0;
}
