/*
 * The web door: one thread, which serves the page and passes bytes between each WebSocket and its
 * student's process. Text messages are between the page and the door, and binary ones go through.
 */
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "host/server.h"
#include "host/web/http.h"
#include "host/web/request.h"

enum { MOST_HEADER_BYTES = 16 << 10, BYTES_A_MESSAGE = 64, PARTING_SECONDS = 5 };
enum { GLANCE_US = 20000, LOOK_US = 200000 };

static const char too_many[] =
    "HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\n\r\n" CAME_TOO_OFTEN;

typedef struct Client {
    struct Client *next;
    Connection connection;
    struct lws *socket;
    Seating seating;     /* has no seat unless they are seated */
    struct lws *process; /* NULL then, and once it has ended */
    Ration ration;       /* for messages */
    Intake intake;       /* for all else, such as pings, of which libwebsockets tells nothing */
    Buffer message;      /* as far as it has come */
    Greeting *greeting;
    Buffer note; /* the text message that is to go next */
    bool dismissed;
} Client;

typedef struct {
    Server *server;
    const char *url;
    int listener;
    struct lws_context *context;
    struct lws_vhost *vhost;
    Client *clients;
} WebDoor;

static struct lws *adopt(const WebDoor *door, int fd, lws_adoption_type type, const char *protocol,
                         Client *client)
{
    return lws_adopt_descriptor_vhost_via_info(&(lws_adopt_desc_t){.vh = door->vhost,
                                                                   .type = type,
                                                                   .fd.filefd = fd,
                                                                   .vh_prot_name = protocol,
                                                                   .opaque = client});
}

/* Returns what the server has to tell them. */
static const char *unseat(const WebDoor *door, Client *client)
{
    if (client->process) {
        lws_set_opaque_user_data(client->process, NULL);
        lws_set_timeout(client->process, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    }
    const char *parting =
        client->seating.seat ? server_leave(door->server, &client->seating) : NULL;
    client->process = NULL;
    client->seating.seat = NULL;
    return parting;
}

/* With no words, the page tries again by itself. */
static void dismiss(const WebDoor *door, Client *client, const char *words)
{
    unseat(door, client);
    client->dismissed = true;
    buffer_free(&client->note);
    if (words)
        buffer_printf(&client->note, "out\n%s", words);
    lws_set_timeout(client->socket, PENDING_TIMEOUT_USER_OK, PARTING_SECONDS);
    lws_callback_on_writable(client->socket);
}

static void admit(const WebDoor *door, Client *client)
{
    Admission admission = server_admit(door->server, &client->connection, client->greeting->name,
                                       client->greeting->code);
    Seating seating = admission.refusal
                          ? (Seating){.refusal = admission.refusal}
                          : server_seat(door->server, &admission, &(Window){.door = BY_WEB});
    if (!seating.seat) {
        dismiss(door, client, NULL);
        /* A host that closes may be about to start again. */
        if (strcmp(seating.refusal, HOST_IS_CLOSING) != 0)
            buffer_printf(&client->note, "%s\n%s", admission.wrong_code ? "wrong" : "out",
                          seating.refusal);
        return;
    }
    for (Client *other = door->clients; other; other = other->next)
        if (other->seating.seat == seating.seat)
            dismiss(door, other, JOINED_ELSEWHERE);
    lobby_leave(&door->server->lobby, &client->connection);
    client->seating = seating;
    client->process = adopt(door, seating.fd, LWS_ADOPT_RAW_FILE_DESC, "process", client);
    buffer_printf(&client->note, "in\n%s\n%s", seating.member->code, seating.member->name);
    lws_callback_on_writable(client->socket);
    if (!client->process)
        dismiss(door, client, NULL);
}

/* The timer is for a code that waits to be judged, and for a process that is ending. */
static void on_timer(const WebDoor *door, Client *client)
{
    if (!client->seating.seat)
        admit(door, client);
    else if (server_seat_is_lost(door->server, &client->seating))
        dismiss(door, client, unseat(door, client));
    else
        lws_set_timer_usecs(client->socket, GLANCE_US);
}

static void take_message(const WebDoor *door, Client *client, const Buffer *message)
{
    if (!client->greeting) {
        client->greeting = memory_new(1, sizeof(Greeting));
        if (greeting_parse(client->greeting, buffer_text(message), (size_t)message->length))
            lws_set_timer_usecs(
                client->socket,
                1 + (lws_usec_t)(1e6 * server_delay(door->server, &client->connection)));
        else
            dismiss(door, client, "That is not how ramplab's page starts; reload it.");
    } else if (client->process && lws_frame_is_binary(client->socket)) {
        /* What the process has no room for is dropped. */
        file_write_all(lws_get_socket_fd(client->process), buffer_text(message),
                       (size_t)message->length);
    } else if (client->process && client->note.length == 0) {
        buffer_add(&client->note, "here");
        lws_callback_on_writable(client->socket);
    }
}

static void receive(const WebDoor *door, Client *client, const char *bytes, size_t count)
{
    if (count > 0)
        buffer_add_bytes(&client->message, bytes, count);
    if (!ration_spend(&client->ration, (double)count + BYTES_A_MESSAGE, clock_seconds())) {
        dismiss(door, client, SENT_TOO_FAST);
    } else if (client->message.length > MOST_MESSAGE_BYTES) {
        dismiss(door, client, "A message was over the limit of 1 KB.");
    } else if (lws_is_final_fragment(client->socket)) {
        take_message(door, client, &client->message);
        client->message.length = 0;
    }
}

/* Returns false once the process has ended, or the socket has failed. */
static bool pass_output(const Client *client)
{
    unsigned char bytes[LWS_PRE + (1 << 14)];
    ssize_t count =
        read(lws_get_socket_fd(client->process), bytes + LWS_PRE, sizeof bytes - LWS_PRE);
    return count < 0 ? errno == EAGAIN
                     : count > 0 && lws_write(client->socket, bytes + LWS_PRE, (size_t)count,
                                              LWS_WRITE_BINARY) >= 0;
}

/* Returns false to close the socket. */
static bool send_note(Client *client)
{
    if (client->process)
        lws_rx_flow_control(client->process, 1);
    if (client->note.length == 0)
        return !client->dismissed;
    bool ok = http_write_text(client->socket, client->note.bytes, LWS_WRITE_TEXT);
    buffer_free(&client->note);
    lws_callback_on_writable(client->socket);
    return ok;
}

static void free_client(WebDoor *door, Client *client)
{
    Client **place = &door->clients;
    while (*place != client)
        place = &(*place)->next;
    *place = client->next;
    unseat(door, client);
    lobby_leave(&door->server->lobby, &client->connection);
    buffer_free(&client->message);
    buffer_free(&client->note);
    free(client->greeting);
    free(client);
}

static int on_socket(struct lws *socket, enum lws_callback_reasons reason, void *unused, void *in,
                     size_t count)
{
    (void)unused;
    Client *client = socket ? lws_get_opaque_user_data(socket) : NULL;
    if (!client || client->socket != socket)
        return 0;
    WebDoor *door = lws_context_user(lws_get_context(socket));
    if (reason == LWS_CALLBACK_HTTP) {
        http_serve_file(socket, in);
        return -1;
    }
    if (reason == LWS_CALLBACK_HTTP_CONFIRM_UPGRADE && !http_may_upgrade(socket, in, door->url)) {
        lws_return_http_status(socket, HTTP_STATUS_FORBIDDEN,
                               "Only ramplab's own page may connect.");
        return -1;
    }
    if (reason == LWS_CALLBACK_RECEIVE && !client->dismissed)
        receive(door, client, in, count);
    if (reason == LWS_CALLBACK_TIMER && !client->dismissed)
        on_timer(door, client);
    if (reason == LWS_CALLBACK_WSI_DESTROY)
        free_client(door, client);
    return reason == LWS_CALLBACK_SERVER_WRITEABLE && !send_note(client) ? -1 : 0;
}

static int on_process(struct lws *process, enum lws_callback_reasons reason, void *unused, void *in,
                      size_t count)
{
    (void)unused, (void)in, (void)count;
    Client *client = process ? lws_get_opaque_user_data(process) : NULL;
    if (!client)
        return reason == LWS_CALLBACK_RAW_RX_FILE ? -1 : 0;
    if (reason == LWS_CALLBACK_RAW_RX_FILE) {
        /* Asking first whether a frame can go would cost a second poll of every socket. */
        if (client->note.length == 0 && !lws_partial_buffered(client->socket))
            return pass_output(client) ? 0 : -1;
        /* The process is read only as fast as the browser takes it. */
        lws_rx_flow_control(process, 0);
        lws_callback_on_writable(client->socket);
    } else if (reason == LWS_CALLBACK_RAW_CLOSE_FILE) {
        lws_set_opaque_user_data(process, NULL);
        client->process = NULL;
        lws_set_timer_usecs(client->socket, GLANCE_US);
    }
    return 0;
}

/* It goes by a timer, since nothing else may happen for a long time after a burst. */
static void look_for_floods(const WebDoor *door, struct lws *listener)
{
    for (Client *client = door->clients; client; client = client->next)
        if (client->seating.seat && intake_is_flood(&client->intake, client->connection.fd))
            dismiss(door, client, SENT_TOO_FAST);
    lws_set_timer_usecs(listener, LOOK_US);
}

static int on_listener(struct lws *listener, enum lws_callback_reasons reason, void *unused,
                       void *in, size_t count)
{
    (void)unused, (void)in, (void)count;
    if (reason == LWS_CALLBACK_RAW_ADOPT_FILE || reason == LWS_CALLBACK_TIMER)
        look_for_floods(lws_context_user(lws_get_context(listener)), listener);
    if (reason != LWS_CALLBACK_RAW_RX_FILE)
        return 0;
    WebDoor *door = lws_context_user(lws_get_context(listener));
    Connection connection = lobby_accept(&door->server->lobby, door->listener, too_many);
    if (connection.fd < 0)
        return 0;
    Client *client =
        memory_copy(&(Client){door->clients, .connection = connection}, sizeof *client);
    door->clients = client;
    client->socket = adopt(door, connection.fd, LWS_ADOPT_SOCKET | LWS_ADOPT_HTTP, NULL, client);
    if (!client->socket)
        free_client(door, client);
    return 0;
}

static void *serve(void *context)
{
    while (lws_service(context, 0) >= 0)
        continue;
    return NULL;
}

bool web_door_open(Server *server, int listener, const char *url, Problems *problems)
{
    static const struct lws_protocols protocols[] = {
        {"page", on_socket, .rx_buffer_size = 2 * MOST_MESSAGE_BYTES, .tx_packet_size = 1 << 16},
        {"process", .callback = on_process},
        {"listener", .callback = on_listener},
        {0}};
    static const lws_retry_bo_t idling = {.secs_since_valid_ping = 15,
                                          .secs_since_valid_hangup = 40};
    static WebDoor door;
    door = (WebDoor){server, url, .listener = listener};
    struct lws_context_creation_info plan = {.port = CONTEXT_PORT_NO_LISTEN_SERVER,
                                             .protocols = protocols,
                                             .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS,
                                             .user = &door,
                                             .max_http_header_data = MOST_HEADER_BYTES,
                                             .retry_and_idle_policy = &idling};
    lws_set_log_level(0, NULL);
    door.context = lws_create_context(&plan);
    door.vhost = door.context ? lws_create_vhost(door.context, &plan) : NULL;
    pthread_t thread;
    bool ok = door.vhost && adopt(&door, listener, LWS_ADOPT_RAW_FILE_DESC, "listener", NULL) &&
              thread_start(&thread, serve, door.context);
    if (!ok)
        problems_error(problems, (Place){"--web-port", 0}, "libwebsockets did not start");
    return ok;
}
