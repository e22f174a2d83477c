/* Each runs the tests of one file, and returns how many failed. */
#ifndef RAMPLAB_TESTS_FORMATS_SUITES_H
#define RAMPLAB_TESTS_FORMATS_SUITES_H

int run_design_input_tests(void);
int run_design_error_tests(void);
int run_warning_tests(void);
int run_saving_tests(void);
int run_draft_tests(void);
int run_csv_input_tests(void);
int run_fit_tests(void);
int run_escaping_tests(void);
int run_score_tests(void);
int run_board_tests(void);

#endif
