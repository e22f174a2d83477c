#include "suites.h"

int main(void)
{
    int failures = run_design_input_tests();
    failures += run_design_error_tests();
    failures += run_warning_tests();
    failures += run_saving_tests();
    failures += run_draft_tests();
    failures += run_csv_input_tests();
    failures += run_fit_tests();
    failures += run_escaping_tests();
    failures += run_score_tests();
    failures += run_board_tests();
    return failures != 0;
}
