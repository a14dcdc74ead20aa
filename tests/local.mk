# Each test program speaks TAP.

check_PROGRAMS = tests/unit/unit
include $(srcdir)/tests/unit/local.mk
tests_unit_unit_LDADD = $(LDADD) $(CMOCKA_LIBS)

# Built with the program, so that it is up to date when a file of tests is run by hand.
if PROGRAM
noinst_PROGRAMS = tests/forker
tests_forker_SOURCES = tests/forker.c $(command_sources)
EXTRA_retrolife_DEPENDENCIES = tests/forker$(EXEEXT)
endif

# The slowest start first, so that none is left to run alone at the end.
slow_python_tests = \
	tests/test_options.py \
	tests/test_explorer_remembered_edits.py \
	tests/test_limits.py \
	tests/test_solve_batch.py \
	tests/test_solver_options.py \
	tests/test_explorer_lessons.py
python_tests = \
	tests/test_certificate.py \
	tests/test_completion.py \
	tests/test_count.py \
	tests/test_docs.py \
	tests/test_each_puzzle.py \
	tests/test_explorer_browse.py \
	tests/test_explorer_clipboard.py \
	tests/test_explorer_colours.py \
	tests/test_explorer_edit.py \
	tests/test_explorer_files.py \
	tests/test_explorer_finder.py \
	tests/test_explorer_gallery.py \
	tests/test_explorer_inspector.py \
	tests/test_explorer_likeliest.py \
	tests/test_explorer_pin_list.py \
	tests/test_explorer_pins.py \
	tests/test_explorer_screen.py \
	tests/test_explorer_stored_results.py \
	tests/test_explorer_terminal.py \
	tests/test_explorer_terms.py \
	tests/test_explorer_watch.py \
	tests/test_export.py \
	tests/test_forced.py \
	tests/test_format_archives.py \
	tests/test_format_grids.py \
	tests/test_format_json.py \
	tests/test_format_own_output.py \
	tests/test_format_patterns.py \
	tests/test_format_pictures.py \
	tests/test_format_pins.py \
	tests/test_format_tables.py \
	tests/test_format_workspaces.py \
	tests/test_generate.py \
	tests/test_lesson_text.py \
	tests/test_likeliest.py \
	tests/test_manual.py \
	tests/test_merge.py \
	tests/test_orphan.py \
	tests/test_orphan_find.py \
	tests/test_overwriting.py \
	tests/test_pin_options.py \
	tests/test_score.py \
	tests/test_solve.py \
	tests/test_solve_deepest.py \
	tests/test_solve_distinct.py \
	tests/test_solve_large.py \
	tests/test_solve_warm_up.py \
	tests/test_steering.py \
	tests/test_step.py \
	tests/test_terms.py \
	tests/test_usage.py \
	tests/test_worksheet.py
TESTS = $(slow_python_tests) $(threaded_unit_tests) $(other_unit_tests) $(python_tests)
TEST_EXTENSIONS = .c .py
C_LOG_DRIVER = $(SHELL) $(srcdir)/build-aux/tap-driver.sh
C_LOG_COMPILER = tests/unit/unit$(EXEEXT)
PY_LOG_DRIVER = $(C_LOG_DRIVER)
PY_LOG_COMPILER = $(PYTHON) -B $(srcdir)/tests/tap.py
AM_TESTS_ENVIRONMENT = export CMOCKA_MESSAGE_OUTPUT=TAP RETROLIFE='$(abs_builddir)/retrolife';

# ./bootstrap check-install runs these from the unpacked tarball. They read its docs, data and fixtures.
tarball_tests = tests/test_manual.py tests/test_format_workspaces.py tests/test_generate.py \
	tests/test_explorer_browse.py

# check-threads runs these alone.
threaded_tests = $(threaded_unit_tests) tests/test_solve_batch.py tests/test_explorer_edit.py \
	tests/test_explorer_remembered_edits.py tests/test_explorer_stored_results.py
check-threads:
	$(MAKE) $(AM_MAKEFLAGS) check TESTS='$(threaded_tests)'
.PHONY: check-threads

EXTRA_PROGRAMS = tests/bench/inner tests/fuzz/fuzz
tests_fuzz_fuzz_LDFLAGS = $(AM_LDFLAGS) -fsanitize=fuzzer
bench_scripts = \
	tests/bench/batches.py tests/bench/deep.py \
	tests/bench/bench.py tests/bench/drawn.py tests/bench/explorer.py tests/bench/growth.py tests/bench/limits.py \
	tests/bench/measure.py tests/bench/proofs.py tests/bench/pty_screen.py \
	tests/bench/earlier.py tests/bench/pins.py tests/bench/solving.py tests/bench/speed.py \
	tests/bench/discovery.py tests/bench/likeliest.py tests/bench/narrow.py tests/bench/race.py \
	tests/bench/large.py tests/bench/questions.py tests/bench/steering.py tests/bench/package.py

# A folder stands for every file in it.
EXTRA_DIST += \
	tests/install_python.py tests/package \
	tests/fixtures tests/fuzz/run.sh tests/leaks.supp tests/races.supp $(bench_scripts) \
	$(slow_python_tests) $(python_tests) \
	tests/batch_case.py tests/doc_blocks.py tests/hostile.py tests/install.py tests/puzzle_case.py tests/slurm.py \
	tests/forking.py tests/support.py tests/tap.py tests/terminal.py tests/tmux.py
