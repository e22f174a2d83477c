#include "host/launch.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "base/file.h"

static char *own_program(void)
{
    char path[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(path, &(uint32_t){sizeof path});
#endif
    return realpath(path, NULL);
}

static void become_server(const char **words, const char *has_screen)
{
    char *ramplab = own_program();
    char *server = path_append(path_folder(ramplab ? ramplab : "."), "ramplab-host");
    words[WORD_SERVER] = server;
    words[WORD_RAMPLAB] = ramplab;
    words[WORD_HAS_SCREEN] = has_screen;
    if (ramplab)
        execv(server, (char *const *)words);
    Problems problems = {0};
    problems_error(
        &problems, (Place){server, 0},
        "cannot start the server: %s; it belongs beside ramplab, so install ramplab again",
        strerror(errno));
    problems_report(&problems);
    free(server);
    free(ramplab);
}

void launch_in_place(const char *words[WORD_COUNT + 1])
{
    become_server(words, "");
}

bool launch_as_child(const char *words[WORD_COUNT + 1], Launched *launched)
{
    int ends[2] = {-1, -1};
    pid_t pid = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
    if (pid == 0) {
        /* Ctrl-Z on the teacher's screen must not stop the class. */
        setsid();
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        become_server(words, "yes");
        _exit(EXIT_FAILURE);
    }
    if (pid < 0)
        perror("ramplab: cannot start the server");
    close(ends[1]);
    *launched = (Launched){pid, ends[0]};
    char ready;
    return pid > 0 && read(launched->line, &ready, 1) == 1;
}

void launch_end(const Launched *launched)
{
    close(launched->line);
    if (launched->pid > 0)
        waitpid(launched->pid, NULL, 0);
}
