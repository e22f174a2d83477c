#include "support/remote.h"

#include <errno.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/buffer.h"
#include "base/memory.h"
#include "support/must.h"
#include "support/scratch.h"

enum { PORTS_TRIED = 5 };

/* sshd must be started by its full path, and is seldom in a user's PATH. */
static const char *sshd_path(void)
{
    static const char *const paths[] = {"/usr/sbin/sshd", "/usr/bin/sshd", "/usr/local/sbin/sshd"};
    for (int i = 0; i < COUNT_OF(paths); i++)
        if (access(paths[i], X_OK) == 0)
            return paths[i];
    return NULL;
}

const char *remote_obstacle(void)
{
    if (!sshd_path())
        return "sshd is not installed";
    const struct passwd *user = getpwuid(getuid());
    if (!user || strstr(user->pw_shell, "nologin") || strstr(user->pw_shell, "false"))
        return "this account cannot log in";
    /* Debian's sshd needs this empty folder when root runs it. Only the service makes it. */
    if (getuid() == 0 && access("/run", F_OK) == 0 && mkdir("/run/sshd", 0755) != 0 &&
        errno != EEXIST)
        return "sshd needs /run/sshd, which cannot be made";
    return NULL;
}

static pid_t spawn(const char *const *argv)
{
    pid_t pid = fork();
    MUST(pid >= 0);
    if (pid > 0)
        return pid;
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM); /* a test that crashes leaves no server behind */
#endif
    execvp(argv[0], (char *const *)argv);
    perror(argv[0]);
    _exit(127);
}

static void make_key(const char *path)
{
    int status = 0;
    waitpid(spawn(WORDS("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path)), &status, 0);
    MUST(status == 0);
}

static const char *write_and_free(Scratch *scratch, const char *name, char *text)
{
    const char *path = scratch_write(scratch, name, text);
    free(text);
    return path;
}

Remote *remote_new(void)
{
    Remote *remote = memory_new(1, sizeof *remote);
    Scratch *scratch = remote->scratch = scratch_new();
    make_key(scratch_path(scratch, "host_key"));
    make_key(scratch_path(scratch, "user_key"));
    write_and_free(scratch, "known_hosts",
                   format_new("private %s", scratch_read(scratch, "host_key.pub")));
    return remote;
}

static const char *write_server_config(Scratch *scratch, int port, const char *more)
{
    const char *home = scratch_folder(scratch);
    return write_and_free(
        scratch, "sshd_config",
        format_new("ListenAddress 127.0.0.1:%d\n"
                   "HostKey %s/host_key\n"
                   "AuthorizedKeysFile %s/user_key.pub\n"
                   "AuthenticationMethods publickey\n"
                   "StrictModes no\n" /* the keys are under /tmp */
                   "PidFile none\n"
                   "PermitUserRC no\n"
                   "DisableForwarding yes\n"
                   "SetEnv LANG=C.UTF-8 HOME=%s XDG_CONFIG_HOME=%s XDG_STATE_HOME=%s\n"
                   "%s\n",
                   port, home, home, home, home, home, more));
}

/* Returns the port, or 0 if the server ended, as when another program took the port first. */
static int start_server(Remote *remote, const char *more_config)
{
    int port = 0;
    close(listen_on_loopback(&port));
    const char *config = write_server_config(remote->scratch, port, more_config);
    const char *log = scratch_path(remote->scratch, "sshd.log");
    const char *sshd = sshd_path();
    MUST(sshd);
    remote->server = spawn(WORDS(sshd, "-D", "-f", config, "-E", log));
    while (!strstr(scratch_read(remote->scratch, "sshd.log"), "Server listening on 127.0.0.1")) {
        if (waitpid(remote->server, NULL, WNOHANG) != 0) {
            fputs(scratch_read(remote->scratch, "sshd.log"), stderr);
            return 0;
        }
        poll(NULL, 0, 10);
    }
    return port;
}

void remote_log_in(Remote *remote, const char *more_config, const char *command)
{
    int port = 0;
    for (int i = 0; port == 0 && i < PORTS_TRIED; i++)
        port = start_server(remote, more_config);
    MUST(port != 0);
    remote->relay = relay_start(port);
    const char *home = scratch_folder(remote->scratch);
    const char *config = write_and_free(remote->scratch, "ssh_config",
                                        format_new("Port %d\n"
                                                   "IdentityFile %s/user_key\n"
                                                   "IdentitiesOnly yes\n"
                                                   "IdentityAgent none\n"
                                                   "UserKnownHostsFile %s/known_hosts\n"
                                                   "HostKeyAlias private\n"
                                                   "KexAlgorithms curve25519-sha256\n"
                                                   "BatchMode yes\n",
                                                   remote->relay->port, home, home));
    remote->session = session_start((SessionOptions){
        .argv = WORDS("ssh", "-tt", "-F", config, "127.0.0.1", command), .home = home});
}

bool remote_run(Remote *remote, int bytes_a_second, int round_trip_ms, const char *script)
{
    const char *path = write_and_free(remote->scratch, "script",
                                      format_new("ramplab() { '%s' \"$@\"; }\n"
                                                 "cd && echo Logged in && read -r go\n"
                                                 "%s\n",
                                                 program_path(), script));
    char *command = format_new("sh %s", path);
    remote_log_in(remote, "", command);
    free(command);
    if (!session_wait_text(remote->session, "Logged in"))
        return false;
    remote->relay->bytes_a_second = bytes_a_second;
    remote->relay->round_trip_ms = round_trip_ms;
    session_send(remote->session, "\r");
    return true;
}

void remote_free(Remote *remote)
{
    /* A game that was hung up on would record its score while the folder is being removed. */
    if (remote->session && !session_ended(remote->session)) {
        remote->relay->stalled = false;
        remote->relay->bytes_a_second = remote->relay->round_trip_ms = 0;
        session_send(remote->session, "\003");
        session_wait_exit(remote->session);
    }
    session_free(remote->session);
    if (remote->relay)
        relay_free(remote->relay);
    if (remote->server > 0) {
        kill(remote->server, SIGTERM);
        waitpid(remote->server, NULL, 0);
    }
    scratch_free(remote->scratch);
    free(remote);
}
