#include "design/draft.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "design/read.h"
#include "design/script_file.h"
#include "engine/mode.h"

static const Edits no_edits = {0};

/* A script that cannot be read is reported when the file is resolved, as a flag may name another.
 */
static void find_script(const Source *source, Document *file)
{
    const char *argument = source->path                   ? source->path
                           : shipped_design(source->name) ? source->name
                                                          : NULL;
    file->argument = argument ? memory_string(source->by_name ? source->name : argument) : NULL;
    file->folder = source->path ? path_folder(source->path) : NULL;
    if (!source->path)
        document_take_script(file);
    document_find_script(file, IGNORE_PROBLEMS);
}

/* Goes on past errors of syntax if there are lines to go on with, so that all errors get listed. */
static bool read_file(const Source *source, Document *file, Problems *problems)
{
    Buffer bytes = {0};
    bool ok = source_read(source, &bytes, problems) &&
              (ini_read(file, &bytes, source->label, problems) || file->count > 0);
    buffer_free(&bytes);
    if (ok)
        find_script(source, file);
    return ok;
}

bool draft_read(Draft *draft, const char *argument, const char *player, Problems *problems)
{
    *draft = (Draft){0};
    return source_find(&draft->source, argument, player, problems) &&
           read_file(&draft->source, &draft->file, problems);
}

bool draft_resolve(Draft *draft, const Edits *flags, Problems *problems)
{
    draft->flags = edits_copy(flags);
    resolve(&draft->now, &draft->file, flags, &no_edits, problems);
    problems_sort(problems);
    return problems->errors == 0;
}

bool draft_open(Draft *draft, const char *argument, const char *player, const Edits *flags,
                Problems *problems)
{
    return draft_read(draft, argument, player, problems) && draft_resolve(draft, flags, problems);
}

bool draft_open_text(Draft *draft, const char *name, const char *label, const char *text,
                     int edition, Problems *problems)
{
    *draft = (Draft){.source = {.name = memory_string(name),
                                .text = memory_string(text),
                                .label = memory_string(label),
                                .by_name = true}};
    bool readable = read_file(&draft->source, &draft->file, problems);
    draft->file.edition = edition;
    return readable && draft_resolve(draft, &no_edits, problems);
}

static void forget_undo(Draft *draft)
{
    while (draft->undo_count > 0)
        edits_free(&draft->undo[--draft->undo_count]);
}

void draft_free(Draft *draft)
{
    forget_undo(draft);
    free(draft->undo);
    resolved_free(&draft->now);
    edits_free(&draft->edits);
    edits_free(&draft->flags);
    document_free(&draft->file);
    source_free(&draft->source);
}

static bool adopt(Draft *draft, const Document *file, const Edits *edits, Problems *problems)
{
    Resolved next;
    if (!resolve(&next, file, &draft->flags, edits, problems)) {
        problems_sort(problems);
        return false;
    }
    draft->change = resolved_difference(&draft->now, &next);
    resolved_free(&draft->now);
    draft->now = next;
    return true;
}

static bool same_value(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool file_changes_key(const Draft *draft, const Document *file, const Edit *edit)
{
    return !same_value(document_value(&draft->file, edit->section, edit->key),
                       document_value(file, edit->section, edit->key));
}

static Edits edits_surviving(const Draft *draft, const Edits *edits, const Document *file)
{
    Edits kept = {0};
    for (int i = 0; i < edits->count; i++) {
        const Edit *edit = &edits->items[i];
        bool had_section = document_section(&draft->file, edit->section) >= 0;
        bool has_section = document_section(file, edit->section) >= 0;
        bool section_changed =
            *edit->key ? had_section && !has_section : had_section != has_section;
        if (!section_changed && !file_changes_key(draft, file, edit))
            edits_add(&kept, *edit);
    }
    return kept;
}

static bool same_text(const Document *a, const Document *b)
{
    Buffer left = {0};
    Buffer right = {0};
    document_write(a, &left);
    document_write(b, &right);
    bool same = buffer_equals(&left, &right);
    buffer_free(&left);
    buffer_free(&right);
    return same;
}

/* The file has the last word: edits that no longer fit it are dropped. */
static bool adopt_file(Draft *draft, Document *file, Problems *problems)
{
    Edits kept = edits_surviving(draft, &draft->edits, file);
    bool ok = kept.count > 0 && adopt(draft, file, &kept, IGNORE_PROBLEMS);
    if (!ok) {
        edits_free(&kept);
        if (!adopt(draft, file, &kept, problems))
            return false;
        forget_undo(draft);
    }
    for (int i = 0; i < draft->undo_count; i++) {
        Edits earlier = draft->undo[i];
        draft->undo[i] = edits_surviving(draft, &earlier, file);
        edits_free(&earlier);
    }
    for (int i = 0; i < draft->flags.count; i++)
        if (file_changes_key(draft, file, &draft->flags.items[i]))
            draft->overruling = &draft->flags.items[i];
    draft->file_changed = true;
    edits_free(&draft->edits);
    draft->edits = kept;
    document_free(&draft->file);
    draft->file = *file;
    *file = (Document){0};
    return true;
}

bool draft_reload(Draft *draft, Problems *problems)
{
    Document file = {0};
    bool ok = read_file(&draft->source, &file, problems);
    draft->change = (Difference){0};
    draft->file_changed = false;
    draft->overruling = NULL;
    if (ok && problems->errors > 0) {
        Resolved unused;
        resolve(&unused, &file, &draft->flags, &no_edits, problems);
        resolved_free(&unused);
        problems_sort(problems);
        ok = false;
    }
    bool same = same_text(&file, &draft->file) && document_script_is_current(&draft->now.document);
    ok = ok && (same || adopt_file(draft, &file, problems));
    document_free(&file);
    return ok;
}

/* Takes over `edits`. */
static bool step_to(Draft *draft, Edits edits, Problems *problems)
{
    if (!adopt(draft, &draft->file, &edits, problems)) {
        edits_free(&edits);
        return false;
    }
    APPEND(draft->undo, draft->undo_count, draft->undo_capacity, draft->edits);
    draft->edits = edits;
    return true;
}

/* A value put back to what the file says is no longer an edit. */
static bool is_no_change(const Draft *draft, const Edits *edits, const Edit *edit)
{
    if (edit->temporary || !*edit->key ||
        edits_find(&draft->flags, edit->section, edit->key) >= 0 ||
        edits_find(edits, edit->section, "") >= 0)
        return false;
    return same_value(document_value(&draft->file, edit->section, edit->key),
                      edit->kind == EDIT_SET ? edit->value : NULL);
}

bool draft_edit(Draft *draft, const Edits *more, Problems *problems)
{
    Edits edits = edits_copy(&draft->edits);
    for (int i = 0; i < more->count; i++) {
        edits_add(&edits, more->items[i]);
        if (is_no_change(draft, &edits, &more->items[i]))
            edits_remove(&edits, edits.count - 1);
    }
    return step_to(draft, edits, problems);
}

/* Edits must undo the flags too, which lie under them. */
static bool step_to_values_of(Draft *draft, const Document *wanted, Problems *problems)
{
    Document flagged = document_copy(&draft->file);
    Edits edits = {0};
    edits_apply(&draft->flags, &flagged, problems);
    edits_add_difference(&edits, &flagged, wanted);
    document_free(&flagged);
    return step_to(draft, edits, problems);
}

bool draft_back_to_file(Draft *draft, Problems *problems)
{
    return step_to_values_of(draft, &draft->file, problems);
}

bool draft_take_values(Draft *draft, const char *text, Problems *problems)
{
    Document wanted;
    bool ok = ini_read(&wanted, BUFFER_OF(text), draft->source.label, problems) &&
              step_to_values_of(draft, &wanted, problems);
    document_free(&wanted);
    return ok;
}

bool draft_back_to_shipped(Draft *draft, Problems *problems)
{
    const char *text = shipped_design(draft->source.name);
    const Design *design = draft->now.design;
    if (design && design->mode->script_hash)
        return draft_back_to_file(draft, problems);
    if (!text)
        text = shipped_design(design ? design->mode->name : "progression");
    return draft_take_values(draft, text ? text : "", problems);
}

bool draft_undo(Draft *draft, Problems *problems)
{
    if (draft->undo_count == 0 ||
        !adopt(draft, &draft->file, &draft->undo[draft->undo_count - 1], problems))
        return false;
    edits_free(&draft->edits);
    draft->edits = draft->undo[--draft->undo_count];
    return true;
}

int draft_unsaved_count(const Draft *draft)
{
    int count = 0;
    for (int i = 0; i < draft->edits.count; i++)
        count += !draft->edits.items[i].temporary;
    return count;
}

/* The edits were checked together with the flags, and the file must stand without them. */
static bool edited_bytes(const Draft *draft, const char *path, Buffer *bytes, Problems *problems)
{
    Resolved alone;
    Edits lasting = edits_select(&draft->edits, false);
    bool ok = resolve(&alone, &draft->file, &no_edits, &lasting, problems) &&
              document_bring_script(&alone.document, path, problems);
    edits_free(&lasting);
    if (ok)
        document_write(&alone.document, bytes);
    resolved_free(&alone);
    return ok;
}

static void take_saved_file(Draft *draft, const char *path, const Buffer *bytes, Problems *problems)
{
    Edits saved = edits_select(&draft->edits, false);
    Edits temporary = edits_select(&draft->edits, true);
    for (int i = draft->flags.count - 1; i >= 0; i--) {
        const Edit *flag = &draft->flags.items[i];
        if (edits_find(&saved, flag->section, flag->key) >= 0 ||
            edits_find(&saved, flag->section, "") >= 0)
            edits_remove(&draft->flags, i);
    }
    edits_free(&saved);
    if (!draft->source.path || strcmp(path, draft->source.path) != 0) {
        draft->source.by_name = true;
        source_set_path(&draft->source, path);
    }
    forget_undo(draft);
    edits_free(&draft->edits);
    draft->edits = temporary;
    document_free(&draft->file);
    ini_read(&draft->file, bytes, draft->source.label, problems);
    find_script(&draft->source, &draft->file);
    Difference from_reload = draft->change;
    adopt(draft, &draft->file, &draft->edits, problems);
    draft->change = from_reload;
}

/* An editor or another game may have saved a moment ago, and its work must not be written over. */
static bool take_other_saves(Draft *draft, Problems *problems)
{
    if (!draft->source.path || !file_is_regular(draft->source.path))
        return true;
    Edits wanted = edits_select(&draft->edits, false);
    bool ok = draft_reload(draft, problems);
    for (int i = 0; ok && i < wanted.count; i++) {
        const Edit *edit = &wanted.items[i];
        ok = edits_find(&draft->edits, edit->section, edit->key) >= 0 ||
             same_value(document_value(&draft->file, edit->section, edit->key),
                        edit->kind == EDIT_SET ? edit->value : NULL);
        if (!ok)
            problems_error(problems, (Place){draft->source.label, 0},
                           "another save has just overruled your change to %s%s%s; check it, and "
                           "save again",
                           edit->section, *edit->key ? "." : "", edit->key);
    }
    edits_free(&wanted);
    return ok;
}

bool draft_save(Draft *draft, const char *player, Problems *problems)
{
    draft->change = (Difference){0};
    SavePlace place;
    Buffer bytes = {0};
    bool ok = save_place_open(&place, &draft->source, player, problems) &&
              take_other_saves(draft, problems) &&
              edited_bytes(draft, place.path, &bytes, problems) &&
              file_replace(place.path, &bytes, problems);
    if (ok)
        take_saved_file(draft, place.path, &bytes, problems);
    save_place_close(&place);
    buffer_free(&bytes);
    return ok;
}
