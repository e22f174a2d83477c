#include "support/designs.h"

#include "design/keys.h"

static bool try_open(Draft *draft, const char *argument, const char *player, const char *flag,
                     Problems *problems)
{
    Edits flags = {0};
    *draft = (Draft){0};
    bool ok = (!flag || edits_add_argument(&flags, "--set", flag, problems)) &&
              draft_open(draft, argument, player, &flags, problems);
    edits_free(&flags);
    return ok;
}

Draft load_design(const char *argument, const char *player, const char *flag)
{
    Draft draft;
    Problems problems = {0};
    bool ok = try_open(&draft, argument, player, flag, &problems);
    assert_string_equal(take_messages(&problems), "");
    assert_true(ok);
    return draft;
}

Draft open_text(const char *text)
{
    write_text("my.ini", text);
    return load_design("my.ini", NULL, NULL);
}

const char *errors_of_design(const char *argument, const char *flag)
{
    Draft draft;
    Problems problems = {0};
    if (try_open(&draft, argument, NULL, flag, &problems))
        fail_msg("accepted: %.900s", flag ? flag : read_text(argument));
    draft_free(&draft);
    return take_messages(&problems);
}

const char *errors_of_text(const char *text)
{
    write_text("my.ini", text);
    return errors_of_design("my.ini", NULL);
}

const char *value_of(const Draft *draft, const char *path)
{
    Section section;
    const Option *option = design_find_key(draft->now.design, path, &section);
    return option ? TEXT("%s", option_value(option, section.values).text) : "no such key";
}

void edit_design(Draft *draft, Edit edit)
{
    Edits edits = {0};
    Problems problems = {0};
    edits_add(&edits, edit);
    bool ok = draft_edit(draft, &edits, &problems);
    edits_free(&edits);
    assert_string_equal(take_messages(&problems), "");
    assert_true(ok);
}

void save_design(Draft *draft, const char *player)
{
    Problems problems = {0};
    bool ok = draft_save(draft, player, &problems);
    assert_string_equal(take_messages(&problems), "");
    assert_true(ok);
}
