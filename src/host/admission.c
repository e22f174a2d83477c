#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/text.h"
#include "host/room.h"

enum { SHORTEST_CODE = 4, MOST_WRONG_CODES = 50 };

static const double seconds_a_wrong_code = 0.1;
static const double seconds_to_forget_one = 2;

void code_make(char code[CODE_SIZE], int letters)
{
    /* None that looks like another, and no vowel, so that it spells no word. */
    static const char alphabet[] = "BCDFGHJKMNPQRTVWXZ234679";
    uint32_t numbers[CODE_SIZE];
    if (getentropy(numbers, sizeof numbers) != 0)
        abort();
    for (int i = 0; i < letters; i++)
        code[i] = alphabet[numbers[i] % strlen(alphabet)];
    code[letters] = '\0';
}

const char *code_fault(const char *code)
{
    size_t length = 0;
    while (isascii(code[length]) && (isalnum(code[length]) || code[length] == '-'))
        length++;
    return code[length] || length < SHORTEST_CODE || length >= CODE_SIZE
               ? "a code is 4 to 32 letters, digits or hyphens, without accents"
               : NULL;
}

/* It ignores letter case and spaces, and its time does not tell how much was right. */
static bool is_code(const char *typed, const char *code)
{
    char plain[CODE_SIZE + 1] = "";
    for (size_t length = 0; *typed && length < CODE_SIZE; typed++)
        if (*typed != ' ')
            plain[length++] = *typed;
    int difference = 0;
    for (size_t i = 0; i <= strlen(code); i++)
        difference |= toupper((unsigned char)plain[i]) ^ toupper((unsigned char)code[i]);
    return difference == 0;
}

static const char *refusal_of_new_name(const Room *room, const char *name)
{
    if (!text_is_valid(name, strlen(name)) || name_fault(name))
        return "A name has up to 24 letters, starts with a letter or a digit, and has no slash.";
    if (room->locked)
        return "The room is locked. Ask the teacher to unlock it.";
    return room->member_count >= MOST_NAMES ? "This class has reached its limit of 2,000 names."
                                            : NULL;
}

Admission admission_judge(const Room *room, const char *name, const char *code)
{
    char *trimmed = text_trimmed(name, strlen(name));
    const Member *known = room_find(room, trimmed);
    bool is_own = known && is_code(code, known->code);
    Admission admission = {.wrong_code = !is_own && !is_code(code, room->code)};
    if (admission.wrong_code)
        admission.refusal = "That is not the code. Use the class's, or your own if you have one.";
    else if (known && known->where == REMOVED)
        admission.refusal = "The teacher has removed this name from the class.";
    else if (known && !is_own)
        admission.refusal = "That name is taken. If it is yours, give your own code in place of "
                            "the class's, or ask the teacher to free it.";
    else if (!known)
        admission.refusal = refusal_of_new_name(room, trimmed);

    if (!admission.refusal && known) {
        admission.member = *known;
    } else if (!admission.refusal) {
        TEXT_SET(admission.member.name, "%s", trimmed);
        admission.member.key = name_key(trimmed);
        code_make(admission.member.code, OWN_CODE_LETTERS);
    }
    if (!admission.refusal)
        TEXT_SET(admission.given, "%s", known ? known->code : room->code);
    free(trimmed);
    return admission;
}

static double remembered(const WrongCodes *wrong, double now)
{
    return fmax(0, wrong->count - (now - wrong->when) / seconds_to_forget_one);
}

void wrong_codes_add(WrongCodes *wrong, double now)
{
    *wrong = (WrongCodes){fmin(remembered(wrong, now) + 1, MOST_WRONG_CODES), now};
}

double wrong_codes_delay(const WrongCodes *wrong, double now)
{
    return remembered(wrong, now) * seconds_a_wrong_code;
}

bool ration_spend(Ration *ration, double bytes, double now)
{
    double spent = fmax(0, ration->spent - (now - ration->when) * BYTES_A_SECOND) + bytes;
    if (spent <= BYTES_AT_ONCE)
        *ration = (Ration){spent, now};
    return spent <= BYTES_AT_ONCE;
}
