#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/screen.h"
#include "host/launch.h"
#include "host/room.h"

enum { USUAL_STUDENTS = 200, LONGEST_URL = 200 };

extern const Command teach_command;

/* RAMPLAB_BOARD names a folder that others share, so it is not taken for a private one. */
static const Flag own_board_flag = {"board", "DIR",
                                    .help = "the private folder that keeps the class"};
static const Flag listen_flag = {"listen", "ADDRESS",
                                 .help = "serve on this address (127.0.0.1); 0.0.0.0 is all"};
static const Flag ssh_port_flag = {"ssh-port", "N",
                                   .help = "for SSH (2222); 0 for any, off for none"};
static const Flag web_port_flag = {"web-port", "N",
                                   .help = "for browsers (8080); 0 for any, off for none"};
static const Flag url_flag = {"url", "URL",
                              .help = "the page's address, if a proxy gives it another"};
static const Flag code_flag = {"code", "CODE",
                               .help = "the class's code, in place of a random one"};
static const Flag max_students_flag = {
    "max-students", "N",         .help = "the most that can be there at once (200)",
    .min = 1,       .max = 1000, .whole = true};
static const Flag headless_flag = {"headless",
                                   .help = "serve with no screen, and log to standard error"};

static const char *text_or(const Arguments *arguments, const Flag *flag, const char *otherwise)
{
    return flag_given(arguments, flag) ? flag_text(arguments, flag) : otherwise;
}

static bool is_port(const char *text)
{
    bool in_figures = *text && !text[strspn(text, "0123456789")];
    return strcmp(text, DOOR_CLOSED) == 0 || (in_figures && strtod(text, NULL) <= UINT16_MAX);
}

static bool is_url(const char *text)
{
    const char *rest =
        text_after(text, "https://") ? text_after(text, "https://") : text_after(text, "http://");
    for (const char *byte = rest; byte && *byte; byte++)
        if (*byte <= ' ' || *byte > '~' || strchr("#?", *byte))
            return false;
    return rest && *rest && strlen(text) <= LONGEST_URL;
}

static int check_usage(const char *const *words, const Arguments *arguments)
{
    if (!is_port(words[WORD_SSH_PORT]) || !is_port(words[WORD_WEB_PORT]))
        return usage_error("--%s-port takes a number from 0 to 65535, or off",
                           is_port(words[WORD_SSH_PORT]) ? "web" : "ssh");
    if (text_same(words[WORD_SSH_PORT], DOOR_CLOSED) &&
        text_same(words[WORD_WEB_PORT], DOOR_CLOSED))
        return usage_error("with both ports off, nobody could join");
    if (flag_given(arguments, &code_flag) && code_fault(words[WORD_CODE]))
        return usage_error("--code: %s", code_fault(words[WORD_CODE]));
    if (flag_given(arguments, &url_flag) && !is_url(words[WORD_URL]))
        return usage_error("--url takes an address such as https://example.org/ramplab/");
    if (flag_given(arguments, &headless_flag) &&
        (arguments->operand_count || arguments->sets.count))
        return usage_error("designs belong to the teacher's screen; with --headless, give them to "
                           "\"ramplab teach BOARD DESIGN...\"");
    if (!flag_given(arguments, &headless_flag) && !(isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)))
        return usage_error("the teacher's screen needs a terminal; without one, give --headless");
    return 0;
}

/* The screen is that of `teach`, whose first operand is the board. */
static int run_with_screen(const char **words, const Arguments *arguments)
{
    char *operands[MOST_TABS] = {(char *)words[WORD_BOARD]};
    for (int i = 0; i < arguments->operand_count; i++)
        operands[i + 1] = arguments->operands[i];
    Arguments teaching = *arguments;
    teaching.operands = operands;
    teaching.operand_count++;
    Launched server;
    int status = launch_as_child(words, &server) ? teach_command.run(&teaching) : EXIT_BAD_INPUT;
    launch_end(&server);
    return status;
}

static int run_host(const Arguments *arguments)
{
    char *usual_board = path_append(path_state_folder(NULL), "board");
    Digits most = number_exact(flag_number(arguments, &max_students_flag, USUAL_STUDENTS));
    const char *words[WORD_COUNT + 1] = {
        [WORD_BOARD] = text_or(arguments, &own_board_flag, usual_board),
        [WORD_ADDRESS] = text_or(arguments, &listen_flag, "127.0.0.1"),
        [WORD_SSH_PORT] = text_or(arguments, &ssh_port_flag, "2222"),
        [WORD_WEB_PORT] = text_or(arguments, &web_port_flag, "8080"),
        [WORD_URL] = text_or(arguments, &url_flag, ""),
        [WORD_CODE] = text_or(arguments, &code_flag, ""),
        [WORD_MOST_STUDENTS] = most.text};
    int status = check_usage(words, arguments);
    if (status == 0 && flag_given(arguments, &headless_flag)) {
        launch_in_place(words);
        status = EXIT_BAD_INPUT;
    } else if (status == 0) {
        status = run_with_screen(words, arguments);
    }
    free(usual_board);
    return status;
}

const Command host_command = {
    .name = "host",
    .operands = "[DESIGN...]",
    .summary = "hold a class that joins by SSH or from a browser",
    .page = "host.md",
    .group = GROUP_TEACH,
    .most_operands = MOST_TABS - 1,
    .flags = FLAGS(&own_board_flag, &listen_flag, &ssh_port_flag, &web_port_flag, &url_flag,
                   &code_flag, &max_students_flag, &headless_flag, &hide_names_flag, &save_in_flag,
                   &set_flag, &seed_flag, &jobs_flag),
    .run = run_host,
};
