#include "support/typist.h"

#include "base/memory.h"
#include "support/assertions.h"

static EventQueue queue;

static void keep_events(Typist *typist)
{
    assert_true(typist->count + queue.count <= COUNT_OF(typist->events));
    for (int i = 0; i < queue.count; i++)
        typist->events[typist->count++] = queue.events[i];
    queue.count = 0;
}

void let_pass(Typist *typist, double seconds)
{
    typist->now += seconds;
    decoder_expire(&typist->decoder, typist->now, &queue);
    keep_events(typist);
}

void type_bytes(Typist *typist, const char *bytes, double seconds)
{
    for (; *bytes; bytes++) {
        decoder_feed(&typist->decoder, (unsigned char)*bytes, typist->now, &queue);
        let_pass(typist, seconds);
    }
}

Typist typed(const char *bytes, double seconds)
{
    Typist typist = {0};
    type_bytes(&typist, bytes, seconds);
    return typist;
}

void check_keys(Typist typist, const uint32_t *keys)
{
    int count = 0;
    for (; keys[count]; count++) {
        assert_int_equal(typist.events[count].kind, EVENT_KEY);
        assert_int_equal(typist.events[count].key, keys[count]);
    }
    assert_int_equal(typist.count, count);
}
