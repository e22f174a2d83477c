#include "curve/table/table.h"

#include <regex.h>
#include <stddef.h>

static const char *const patterns[] = {
    [WORD_LEVEL] = "^(levels?|lvl?|lev|niveau|nivel|nível|livello|stufe|poziom|(У|у)ровень|等级|"
                   "等級|级别|レベル|레벨|x|n)[ .:#]*(\\(.*\\))?$",
    [WORD_XP] = "xp([ _]*($|[^a-z _]|to|req|need|point|for|per|next|cum))|^xp[ _]|exp(e|é)rienc|"
                "erfahrung|(О|о)пыт|经验|経験値|경험치",
    [WORD_MINUTES] = "minutes|^y$",
    [WORD_STAGE] = "(level|lvl?|rank|grade|tier|stage|wave|floor|round|day)[ _]?(id|no|num)?$",
    [WORD_ID] = "(^|[ _])(u?id|code|index|idx|key|no|nr|num|row|#)\\.?$|^unnamed|编号|序号",
    [WORD_OTHER] = "^",
    [WORD_TOTAL] = "total|cumul|^(sum|summe|cum|average|avg|mean)([^a-z]|$)|gesamt|(И|и)того|合计|"
                   "合計|总计|합계",
    [WORD_TYPE] = "^(u?int|integer|u?long|short|byte|float|double|number|decimal|str|string|text|"
                  "bool|boolean|enum|array|list)([^a-z ][^ ]*)?$",
    [WORD_SCALE] = "^[^a-z]*… ?(k|m|b|bn|mil|万)( |$)",
    [WORD_FAILURE] = "^(#(n/a|ref!|name.|num!|null!|value!|div/0!)|nan|n/a|inf|infinity)$",
    [WORD_NO_VALUE] = "^[^a-z0-9]*(max|maximum|maxed|cap|capped|none|null|nil|inf|infinity|n/?a|"
                      "tbd|end|x)([^a-z0-9][^0-9]*)?$",
};

bool word_is(const char *text, Word kind)
{
    static regex_t compiled[WORD_NO_VALUE + 1];
    static bool ready[WORD_NO_VALUE + 1];
    if (!ready[kind])
        ready[kind] =
            !regcomp(&compiled[kind], patterns[kind], REG_EXTENDED | REG_ICASE | REG_NOSUB);
    return ready[kind] && regexec(&compiled[kind], text, 0, NULL, 0) == 0;
}
