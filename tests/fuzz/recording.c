/* Any bytes as a recording. Its checksum is put right too, or little would get past that. */
#include <inttypes.h>
#include <string.h>

#include "fuzz.h"
#include "recording/recording.h"

static void check(const Buffer *input)
{
    Recording recording;
    Problems problems = {0};
    if (recording_parse(&recording, input, "fuzz", &problems)) {
        Buffer written = {0};
        Recording again;
        require(
            recording_write(&recording.header, &recording.timeline, "fuzz", &written, &problems) &&
                recording_parse(&again, &written, "written", &problems),
            "a recording that plays true does so when it is written again");
        recording_free(&again);
        buffer_free(&written);
        recording_free(&recording);
    } else {
        require(problems.errors == 1, "a refusal is one message");
    }
    require_printable(&problems);
    problems_free(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer input = begin_input(data, size);
    check(&input);
    Buffer whole = {0};
    const char *end = strstr(input.bytes, "\nend ");
    buffer_add_bytes(&whole, input.bytes,
                     end ? (size_t)(end + 1 - input.bytes) : strlen(input.bytes));
    buffer_printf(&whole, "end %016" PRIx64 "\n", text_hash(whole.bytes));
    check(&whole);
    buffer_free(&whole);
    buffer_free(&input);
    return 0;
}
