#include "command.h"

int main(void)
{
    int failures = run_usage_tests();
    failures += run_design_tests();
    failures += run_table_tests();
    failures += run_bot_tests();
    failures += run_score_tests();
    return failures != 0;
}
