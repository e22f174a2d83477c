/* Any bytes as all that a student can send: a greeting, an origin, a path, a TERM, and events. */
#include "fuzz.h"
#include "host/server.h"
#include "host/web/request.h"
#include "term/decoder.h"

static void check_greeting(const Buffer *input)
{
    Greeting greeting;
    Room room = {.code = "K7MP4Q"};
    if (!greeting_parse(&greeting, buffer_text(input), (size_t)input->length))
        return;
    admission_judge(&room, greeting.name, greeting.code);
    Admission admission = admission_judge(&room, greeting.name, room.code);
    if (admission.refusal)
        return;
    room.members = &admission.member;
    room.member_count = 1;
    Buffer text = {0};
    Room again;
    room_write(&room, &text);
    require(!room_parse(&again, text.bytes) && again.member_count == 1 &&
                !admission_judge(&again, greeting.name, admission.member.code).refusal,
            "whoever is admitted can come back after a restart");
    room_free(&again);
    buffer_free(&text);
}

/* A pause after some bytes makes the rest of a sequence come late. */
static void check_events(const uint8_t *data, size_t size)
{
    static EventQueue queue;
    Decoder decoder = {0};
    double now = 1;
    queue.count = 0;
    for (size_t i = 0; i < size; i++) {
        now += data[i] % 32 == 5 ? 0.1 : 0;
        decoder_expire(&decoder, now, &queue);
        decoder_feed(&decoder, data[i], now, &queue);
    }
    flood_mark(&(double){0}, &queue, now);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer input = begin_input(data, size);
    const char *text = buffer_text(&input);
    check_greeting(&input);
    check_events(data, size);
    page_file(text);
    require(!*text || text_ends_with(text, "://a.test") ||
                !origin_is_allowed(text, "a.test", "", ""),
            "no other origin is allowed");
    Window window;
    window_set_term(&window, text);
    require(!strchr(window.term, '/'), "TERM is no path");
    buffer_free(&input);
    return 0;
}
