#include "base/buffer.h"

#include <inttypes.h>

#include "base/text.h"

void checksum_fill_in(Buffer *text)
{
    char filled[sizeof CHECKSUM_BLANK];
    char *place = strstr(buffer_text(text), CHECKSUM_WORDS);
    if (!place || strlen(place) < sizeof filled)
        return;
    memcpy(place, CHECKSUM_BLANK, sizeof filled - 1);
    TEXT_SET(filled, CHECKSUM_WORDS "%016" PRIx64, text_hash(text->bytes));
    memcpy(place, filled, sizeof filled - 1);
}

bool checksum_holds(const Buffer *text)
{
    const char *place = strstr(buffer_text(text), CHECKSUM_WORDS);
    Buffer again = {0};
    buffer_add(&again, buffer_text(text));
    checksum_fill_in(&again);
    bool holds = place && strlen(place) >= sizeof CHECKSUM_BLANK && buffer_equals(&again, text);
    buffer_free(&again);
    return holds;
}
