/* Any bytes as a board's bulletin, a round, or a student's guess. */
#include "class/board.h"
#include "fuzz.h"

static void check_bulletin(const char *text)
{
    Bulletin bulletin;
    if (bulletin_parse(&bulletin, text))
        return;
    Buffer written = {0};
    Bulletin again;
    bulletin_write(&bulletin, &written);
    require(!bulletin_parse(&again, written.bytes) && again.round_count == bulletin.round_count,
            "a bulletin that was written can be read");
    bulletin_free(&again);
    bulletin_free(&bulletin);
    buffer_free(&written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer input = begin_input(data, size);
    const char *text = buffer_text(&input);
    check_bulletin(text);
    Round round;
    if (!round_parse(&round, "fuzz.round", text))
        round_free(&round);
    StudentNote note;
    require(student_note_parse(&note, text) || !*note.round ||
                (note.guess >= 0 && note.guess <= LARGEST_GUESS),
            "a guess that is read is in range");
    buffer_free(&input);
    return 0;
}
