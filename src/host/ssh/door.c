/*
 * The SSH door: a thread for each connection, which gets one terminal on which `join` runs. libssh
 * refuses every request that has no callback here: commands, subsystems, forwarding and variables.
 */
#define LIBSSH_LEGACY_0_4 /* which leaves out its old names, such as buffer_free */
#include <errno.h>
#include <libssh/callbacks.h>
#include <libssh/server.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "host/server.h"
#include "term/screen.h"

enum { MOST_TRIES = 3, GLANCE_MS = 20, REST_MS = 1000, STALLED_SECONDS = 60, PARTING_SECONDS = 2 };

static const char give_back[] = REPORTS_OFF "\033[m\033[?1049l\033[?25h";

typedef struct {
    Server *server;
    int listener;
    ssh_bind bind;
} SshDoor;

typedef struct {
    Server *server;
    Connection connection;
    ssh_session session;
    ssh_event event;
    ssh_channel channel;
    struct ssh_server_callbacks_struct on_session;
    struct ssh_channel_callbacks_struct on_channel;
    struct ssh_counter_struct counter;
    Ration ration;
    double last_flushed;

    int tries;
    Admission admission; /* is zeroed until they are admitted */
    Window window;       /* has no door until they ask for a terminal */
    Seating seating;
    bool told_code;
    bool output_ended;
    bool flooded;
} Client;

static bool is_admitted(const Client *client)
{
    return *client->admission.member.name != '\0';
}

/* The one way to say anything before there is a channel. */
static void send_banner(const Client *client, const char *text)
{
    char *line = format_new("%s\n", text);
    ssh_string banner = ssh_string_from_char(line);
    ssh_send_issue_banner(client->session, banner);
    ssh_string_free(banner);
    free(line);
}

static int on_password(ssh_session session, const char *name, const char *code, void *context)
{
    (void)session;
    Client *client = context;
    double delay = server_delay(client->server, &client->connection);
    struct pollfd ending = {client->connection.fd, 0, 0};
    if (is_admitted(client) || client->tries++ >= MOST_TRIES ||
        poll(&ending, 1, (int)(delay * 1000)) != 0)
        return SSH_AUTH_DENIED;
    Admission admission = server_admit(client->server, &client->connection, name, code);
    if (admission.refusal) {
        send_banner(client, admission.refusal);
        return SSH_AUTH_DENIED;
    }
    client->admission = admission;
    return SSH_AUTH_SUCCESS;
}

static int on_terminal(ssh_session session, ssh_channel channel, const char *term, int columns,
                       int rows, int pixels_across, int pixels_down, void *context)
{
    (void)session, (void)channel, (void)pixels_across, (void)pixels_down;
    Client *client = context;
    client->window = (Window){BY_SSH, .columns = columns, .rows = rows};
    window_set_term(&client->window, term ? term : "");
    return SSH_OK;
}

static int on_resize(ssh_session session, ssh_channel channel, int columns, int rows,
                     int pixels_across, int pixels_down, void *context)
{
    (void)session, (void)channel, (void)pixels_across, (void)pixels_down;
    const Client *client = context;
    if (client->seating.seat)
        window_resize(client->seating.fd, columns, rows);
    return SSH_OK;
}

static int on_shell(ssh_session session, ssh_channel channel, void *context)
{
    (void)session, (void)channel;
    Client *client = context;
    if (client->seating.seat || client->seating.refusal)
        return SSH_ERROR;
    client->seating = client->window.door == BY_SSH
                          ? server_seat(client->server, &client->admission, &client->window)
                          : (Seating){.refusal = "ramplab needs a terminal; use ssh -t."};
    if (client->seating.seat)
        lobby_leave(&client->server->lobby, &client->connection);
    return SSH_OK;
}

/* What their process has no room for is dropped. */
static int on_data(ssh_session session, ssh_channel channel, void *bytes, uint32_t count,
                   int is_error, void *context)
{
    (void)session, (void)channel, (void)is_error;
    const Client *client = context;
    if (client->seating.seat)
        file_write_all(client->seating.fd, bytes, count);
    return (int)count;
}

static ssh_channel on_channel(ssh_session session, void *context)
{
    Client *client = context;
    if (!is_admitted(client) || client->channel)
        return NULL;
    client->channel = ssh_channel_new(session);
    client->on_channel =
        (struct ssh_channel_callbacks_struct){.userdata = client,
                                              .channel_pty_request_function = on_terminal,
                                              .channel_pty_window_change_function = on_resize,
                                              .channel_shell_request_function = on_shell,
                                              .channel_data_function = on_data};
    ssh_callbacks_init(&client->on_channel);
    ssh_set_channel_callbacks(client->channel, &client->on_channel);
    return client->channel;
}

/* Here and below: libssh would block on more than the client's window takes. */
static void say(const Client *client, const char *text)
{
    if (ssh_channel_window_size(client->channel) >= strlen(text))
        ssh_channel_write(client->channel, text, (uint32_t)strlen(text));
}

static void pass_output(Client *client)
{
    if (!client->told_code) {
        client->told_code = true;
        say(client, sentence("Your own code is %s. It is your password from now on.\r\n",
                             client->seating.member->code)
                        .text);
        return;
    }
    char bytes[1 << 14];
    uint32_t room = ssh_channel_window_size(client->channel);
    ssize_t count = read(client->seating.fd, bytes, room < sizeof bytes ? room : sizeof bytes);
    if (count > 0)
        ssh_channel_write(client->channel, bytes, (uint32_t)count);
    else if (count == 0 || errno != EAGAIN)
        client->output_ended = true;
}

/* Returns false once the connection is of no more use. */
static bool pass_traffic(Client *client)
{
    bool unsent = ssh_get_poll_flags(client->session) & SSH_WRITE_PENDING;
    bool takes_output = client->seating.seat && !client->output_ended && !unsent &&
                        ssh_channel_window_size(client->channel) > 0;
    struct pollfd sources[] = {{client->connection.fd, unsent ? POLLIN | POLLOUT : POLLIN, 0},
                               {takes_output ? client->seating.fd : -1, POLLIN, 0}};
    poll(sources, COUNT_OF(sources), client->output_ended ? GLANCE_MS : REST_MS);
    if (sources[1].revents)
        pass_output(client);
    if (sources[0].revents && ssh_event_dopoll(client->event, 0) == SSH_ERROR)
        return false;
    double now = clock_seconds();
    client->last_flushed = unsent ? client->last_flushed : now;
    client->flooded |= !ration_spend(&client->ration, (double)client->counter.in_bytes, now);
    client->counter.in_bytes = 0;
    return ssh_is_connected(client->session) && now < client->last_flushed + STALLED_SECONDS &&
           !(client->channel && ssh_channel_is_closed(client->channel));
}

static bool is_over(const Client *client)
{
    if (client->flooded || client->seating.refusal)
        return true;
    if (!client->seating.seat)
        return client->tries >= MOST_TRIES && !is_admitted(client);
    if (!server_seat_is_lost(client->server, &client->seating))
        return false;
    /* What the process wrote last gives the terminal back, so it goes first if it can. */
    return client->output_ended || ssh_channel_window_size(client->channel) == 0;
}

/* The client closes first, since closing on bytes that are unread would lose these last words. */
static void part(Client *client, const char *words, int status)
{
    /* A process that lives on has not given the terminal back. */
    bool lives_on = client->flooded || strcmp(words, JOINED_ELSEWHERE) == 0;
    char *line = format_new("%s\r\n%s\r\n", lives_on ? give_back : "", words);
    say(client, line);
    free(line);
    ssh_channel_request_send_exit_status(client->channel, status);
    ssh_channel_close(client->channel);
    for (double end = clock_seconds() + PARTING_SECONDS; clock_seconds() < end;)
        if (ssh_event_dopoll(client->event, GLANCE_MS) == SSH_ERROR ||
            !ssh_is_connected(client->session))
            break;
}

static void converse(Client *client)
{
    ssh_set_blocking(client->session, 0);
    client->event = ssh_event_new();
    ssh_event_add_session(client->event, client->session);
    client->last_flushed = clock_seconds();
    bool connected = true;
    while (connected && !is_over(client))
        connected = pass_traffic(client);
    const char *words = client->seating.refusal;
    if (client->seating.seat) {
        words = server_leave(client->server, &client->seating);
        close(client->seating.fd);
        client->seating.seat = NULL;
    }
    bool failed = client->flooded || client->seating.refusal;
    client->seating.refusal = ""; /* so that no other shell is started */
    words = client->flooded ? SENT_TOO_FAST : words ? words : "The host has closed.";
    if (connected && client->channel)
        part(client, words, failed);
    ssh_event_remove_session(client->event, client->session);
    ssh_event_free(client->event);
}

static void free_client(Client *client)
{
    lobby_leave(&client->server->lobby, &client->connection);
    ssh_disconnect(client->session);
    ssh_free(client->session);
    free(client);
}

static void *serve(void *context)
{
    Client *client = context;
    client->on_session =
        (struct ssh_server_callbacks_struct){.userdata = client,
                                             .auth_password_function = on_password,
                                             .channel_open_request_session_function = on_channel};
    ssh_callbacks_init(&client->on_session);
    ssh_set_server_callbacks(client->session, &client->on_session);
    ssh_set_auth_methods(client->session, SSH_AUTH_METHOD_PASSWORD);
    ssh_set_counters(client->session, &client->counter, NULL);
    /* Compressed bytes would get round the ration. */
    ssh_options_set(client->session, SSH_OPTIONS_COMPRESSION, "no");
    ssh_options_set(client->session, SSH_OPTIONS_TIMEOUT, &(long){WAITING_SECONDS});
    if (ssh_handle_key_exchange(client->session) == SSH_OK)
        converse(client);
    free_client(client);
    return NULL;
}

static void *accept_all(void *context)
{
    const SshDoor *door = context;
    while (poll(&(struct pollfd){door->listener, POLLIN, 0}, 1, -1) >= 0 || errno == EINTR) {
        Connection connection = lobby_accept(&door->server->lobby, door->listener, CAME_TOO_OFTEN);
        if (connection.fd < 0)
            continue;
        Client *client = memory_new(1, sizeof *client);
        *client = (Client){door->server, connection, .session = ssh_new()};
        pthread_t thread;
        if (ssh_bind_accept_fd(door->bind, client->session, connection.fd) == SSH_OK &&
            thread_start(&thread, serve, client))
            pthread_detach(thread);
        else
            free_client(client);
    }
    return NULL;
}

/* libssh would write the file for all to read, and not in one step. */
static void make_key(const char *path)
{
    ssh_key key = NULL;
    char *text = NULL;
    if (ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK &&
        ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) == SSH_OK)
        file_create(path, BUFFER_OF(text), FILE_PRIVATE);
    ssh_string_free_char(text);
    ssh_key_free(key);
}

bool ssh_door_open(Server *server, int listener, Problems *problems)
{
    static SshDoor door;
    ssh_init();
    door = (SshDoor){server, listener, ssh_bind_new()};
    char *path = room_path(server->board, "ssh_host_ed25519_key");
    if (!file_exists(path))
        make_key(path);
    ssh_key key;
    pthread_t thread;
    bool ok = ssh_pki_import_privkey_file(path, NULL, NULL, NULL, &key) == SSH_OK &&
              ssh_bind_options_set(door.bind, SSH_BIND_OPTIONS_IMPORT_KEY, key) == SSH_OK &&
              ssh_bind_options_set(door.bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false}) ==
                  SSH_OK &&
              thread_start(&thread, accept_all, &door);
    if (!ok)
        problems_error(problems, (Place){path, 0},
                       "cannot serve SSH with this key; move it away, and a new one will be made");
    free(path);
    return ok;
}
