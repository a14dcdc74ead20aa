AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src $(CURSES_CFLAGS) $(ARCHIVE_CFLAGS) $(PNG_CFLAGS) \
	$(CMOCKA_CFLAGS)
# Fused multiply-adds round differently, and a seed must give the same chain on every processor.
AM_CFLAGS = -std=c11 -pthread -ffp-contract=off -ftree-vectorize $(WARNING_CFLAGS)
AM_LDFLAGS = -pthread
ARFLAGS = cr

bin_PROGRAMS = retrolife
noinst_LIBRARIES = libretrolife.a
dist_man1_MANS = man/retrolife.1
dist_pkgdata_DATA = data/README.md data/orphans.txt data/test.csv
dist_pkgdata_SCRIPTS = data/slurm-array.sh
lesson_files = \
	data/lessons/01-rule.txt data/lessons/02-one-cell.txt data/lessons/03-many-pasts.txt \
	data/lessons/04-by-hand.txt data/lessons/05-pins.txt data/lessons/06-clauses.txt \
	data/lessons/07-gardens.txt data/lessons/08-break-an-orphan.txt \
	data/lessons/09-dead-ends.txt data/lessons/10-likely-parents.txt
lessonsdir = $(pkgdatadir)/lessons
dist_lessons_DATA = $(lesson_files)
completionsdir = $(datadir)/bash-completion/completions
dist_completions_DATA = data/bash-completion/retrolife
nobase_dist_doc_DATA = \
	CONTRIBUTING.md LICENSE README.md docs/architecture.md docs/clusters.md docs/explorer.md \
	docs/explorer.png docs/formats.md docs/performance.md docs/solver.md docs/tour.md

retrolife_SOURCES = \
	src/cli/command.h src/cli/count.c src/cli/explore.c src/cli/explore.h src/cli/export.c \
	src/cli/generate.c src/cli/learn.c src/cli/main.c src/cli/merge.c src/cli/meter.c \
	src/cli/meter.h src/cli/options.c src/cli/options.h src/cli/orphan.c src/cli/score.c \
	src/cli/solve.c src/cli/solve.h src/cli/solve_batch.c src/cli/solve_report.c \
	src/cli/step.c src/cli/subject.c src/cli/subject.h \
	src/cli/writing.c src/cli/writing.h

life_sources = \
	src/life/board.c src/life/board.h src/life/box.h src/life/catalogue.h src/life/chain.c \
	src/life/chain.h src/life/forward.c src/life/forward.h src/life/island.c src/life/island.h \
	src/life/memory.c src/life/memory.h src/life/pattern.c src/life/pattern.h \
	src/life/pin_map.c src/life/pin_map.h \
	src/life/pin_resolve.c src/life/pin_resolve.h src/life/ascii.h \
	src/life/step.h \
	src/life/catalogue.c \
	src/life/marks.c src/life/marks.h src/life/packed.c src/life/packed.h src/life/target.c src/life/target.h src/life/pins.c src/life/pins.h src/life/pose.c \
	src/life/pose.h src/life/puzzle.c src/life/puzzle.h src/life/puzzle_set.c \
	src/life/puzzle_set.h src/life/random.h src/life/step.c src/life/rule.h src/life/shape.c \
	src/life/shape.h src/life/space.c src/life/space.h src/life/verify.c src/life/verify.h

io_sources = \
	src/io/built_in.h src/io/catalogue_file.c src/io/catalogue_file.h src/io/document.c \
	src/io/document.h src/io/drawing.c src/io/drawing.h src/io/error.c src/io/error.h \
	src/io/figure.c src/io/figure.h src/io/journal.c src/io/journal.h src/io/kaggle.c \
	src/io/kaggle.h src/io/kaggle_header.c src/io/kaggle_header.h src/io/kaggle_reader.c \
	src/io/kaggle_reader.h src/io/lesson_file.c src/io/lesson_file.h src/io/life_1.c \
	src/io/output.c src/io/output.h src/io/painter.h src/io/pattern_file.c \
	src/io/pattern_file.h src/io/pins_file.c src/io/pins_file.h src/io/plaintext.c \
	src/io/raster.c src/io/raster.h src/io/rle.c src/io/rule_string.c src/io/rule_string.h \
	src/io/source.c src/io/source.h src/io/stroke_font.c src/io/stroke_font.h src/io/svg.c \
	src/io/table.c src/io/table.h src/io/text.c src/io/text.h src/io/workspace.c \
	src/io/workspace.h src/io/zip.h \
	src/io/destination.c src/io/destination.h src/io/lost_rows.c src/io/lost_rows.h src/io/output_lock.c src/io/output_lock.h

solver_sources = \
	solver/alternatives.c solver/alternatives.h solver/anneal.c solver/anneal.h \
	solver/belief.c solver/belief.h solver/clauses.c solver/clauses.h solver/closest.c \
	solver/closest.h solver/conflict.c solver/conflict.h solver/core.c solver/core.h \
	solver/count.c solver/count.h solver/deadline.c solver/deadline.h solver/encoding.c \
	solver/encoding.h solver/forced.c solver/forced.h solver/formula.c solver/formula.h \
	solver/frontier.c solver/frontier.h solver/deepen.c solver/deepen.h solver/simplify.c solver/simplify.h solver/sat_engine.h solver/sat_picosat.c solver/sat_listing.c solver/orphan_hunt.h solver/orphan_find.c solver/orphan_find.h solver/guided.c solver/guided.h \
	solver/inquiry.c solver/inquiry.h solver/kernel.c solver/kernel.h solver/kernel_update.c \
	solver/lanes.h solver/likelihood.c solver/likelihood.h solver/minimise.c solver/minimise.h \
	solver/orphan.c solver/orphan.h solver/orphan_hunt.c solver/orphan_shrink.c \
	solver/orphan_shrink.h solver/parents.c solver/parents.h solver/prior.c solver/prior.h \
	solver/prove.c solver/prove.h solver/question.c solver/question.h solver/recall.c \
	solver/recall.h solver/repair.c solver/repair.h solver/rotation.c solver/rotation.h \
	solver/sat.c solver/sat.h solver/search.c solver/search.h solver/shortcut.c \
	solver/shortcut.h solver/solver.c solver/solver.h solver/strategy.h \
	solver/strategy_guided.c solver/strategy_stepwise.c solver/strategy_whole.c \
	solver/tuning.c solver/tuning.h \
	solver/verdict.c solver/verdict.h

batch_sources = \
	src/batch/batch.c src/batch/batch.h src/batch/dimacs.c src/batch/dimacs.h \
	src/batch/export.c src/batch/export.h src/batch/ledger.c src/batch/ledger.h \
	src/batch/pool.c src/batch/pool.h src/batch/report.c src/batch/report.h src/batch/resume.c \
	src/batch/resume.h src/batch/schedule.c src/batch/schedule.h src/batch/score.c \
	src/batch/score.h src/batch/selection.c src/batch/selection.h src/batch/solution.c \
	src/batch/solution.h src/batch/thread.c src/batch/thread.h \
	src/batch/cores.c src/batch/cores.h

ui_sources = \
	ui/actions.c ui/actions.h ui/advice.c ui/advice.h ui/agenda.c ui/agenda.h \
	ui/agenda_reports.c ui/canvas.c ui/canvas.h ui/canvas_cells.c ui/course.c ui/course.h \
	ui/driver.c ui/driver.h ui/edit.c ui/edit.h ui/explorer.c ui/explorer.h ui/facts.c \
	ui/facts.h ui/files.h ui/files_in.c ui/files_out.c ui/findings.c ui/input.c ui/input.h \
	ui/insight.h ui/keys.h ui/layout.c ui/layout.h ui/listing.c ui/listing.h ui/look.c \
	ui/look.h ui/model.c ui/model.h ui/navigate.c ui/navigate.h ui/prompt.c ui/prompt.h \
	ui/prose.c ui/prose.h ui/recovery.c ui/recovery.h ui/row.c ui/row.h ui/sequence.c \
	ui/sequence.h ui/sheet.c ui/sheet.h ui/slow_motion.c ui/slow_motion.h ui/solve_all.c \
	ui/solve_all.h ui/state.c ui/state.h ui/steer.c ui/steer.h ui/task.c ui/task.h \
	ui/terminal.c ui/terminal.h ui/key_decoder.c ui/key_decoder.h ui/export_job.c ui/export_job.h ui/undo_step.c \
	ui/undo_step.h ui/view.c ui/view.h ui/view_boards.c ui/view_help.c ui/view_inspector.c \
	ui/view_lessons.c ui/view_list.c ui/view_stamps.c ui/worker.c ui/worker.h \
	ui/out_of_memory.c ui/out_of_memory.h ui/signals.c ui/signals.h

libretrolife_a_SOURCES = $(life_sources) $(io_sources) $(solver_sources) $(batch_sources) \
	$(ui_sources)
if WITH_LIBARCHIVE
libretrolife_a_SOURCES += src/io/zip.c
else
libretrolife_a_SOURCES += src/io/zip_absent.c
endif
if WITH_LIBPNG
libretrolife_a_SOURCES += src/io/png_file.c
endif
if WITH_GIFLIB
libretrolife_a_SOURCES += src/io/gif.c
endif
nodist_libretrolife_a_SOURCES = built_in_sample.c built_in_catalogue.c built_in_lessons.c
CLEANFILES = $(nodist_libretrolife_a_SOURCES)

built_in_sample.c: $(srcdir)/data/test.csv $(srcdir)/build-aux/embed.sh
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed.sh BUILT_IN_SAMPLE $(srcdir)/data/test.csv >$@
built_in_catalogue.c: $(srcdir)/data/orphans.txt $(srcdir)/build-aux/embed.sh
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed.sh BUILT_IN_CATALOGUE $(srcdir)/data/orphans.txt >$@

built_in_lessons.c: $(lesson_files) build-aux/embed.sh Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) build-aux/embed.sh BUILT_IN_LESSONS $(lesson_files)) >$@

kernels =
if X86_KERNELS
kernels += libavx2.a libavx512.a
noinst_LIBRARIES += $(kernels)
libavx2_a_SOURCES = solver/kernel_update.c
libavx2_a_CFLAGS = $(AM_CFLAGS) -mavx2 -DKERNEL_UPDATE=kernel_update_avx2
libavx512_a_SOURCES = solver/kernel_update.c
libavx512_a_CFLAGS = $(AM_CFLAGS) -mavx512vl -mavx512dq -DKERNEL_UPDATE=kernel_update_avx512
endif

LDADD = libretrolife.a $(kernels) $(CURSES_LIBS) $(ARCHIVE_LIBS) $(PNG_LIBS)

# Tests. Each program speaks TAP.

check_PROGRAMS = tests/unit/unit
tests_unit_unit_SOURCES = \
	tests/unit/main.c tests/unit/support.c tests/unit/support.h tests/unit/test_belief.c \
	tests/unit/test_claims.c tests/unit/test_formats.c tests/unit/test_insight.c \
	tests/unit/test_life.c tests/unit/test_monkey.c tests/unit/test_orphans.c \
	tests/unit/test_search.c tests/unit/test_keys.c tests/unit/test_schedule.c
tests_unit_unit_LDADD = $(LDADD) $(CMOCKA_LIBS)

python_tests = \
	tests/test_batch.py tests/test_commands.py tests/test_explorer_browse.py \
	tests/test_explorer_edit.py tests/test_explorer_files.py tests/test_exports.py \
	tests/test_explorer_safety.py tests/test_overwriting.py tests/test_reading.py \
	tests/test_inputs.py tests/test_lessons.py tests/test_limits.py tests/test_manual.py
TESTS = $(check_PROGRAMS) $(python_tests)
TEST_EXTENSIONS = .py
LOG_DRIVER = $(SHELL) $(srcdir)/build-aux/tap-driver.sh
PY_LOG_DRIVER = $(LOG_DRIVER)
PY_LOG_COMPILER = $(PYTHON) -B $(srcdir)/tests/tap.py
AM_TESTS_ENVIRONMENT = export CMOCKA_MESSAGE_OUTPUT=TAP RETROLIFE='$(abs_builddir)/retrolife';

# check-threads runs these alone.
threaded_tests = tests/unit/unit tests/test_batch.py tests/test_explorer_edit.py
check-threads:
	$(MAKE) $(AM_MAKEFLAGS) check TESTS='$(threaded_tests)'
.PHONY: check-threads

EXTRA_PROGRAMS = tests/bench/inner tests/fuzz/fuzz
tests_fuzz_fuzz_LDFLAGS = $(AM_LDFLAGS) -fsanitize=fuzzer
bench_scripts = \
	tests/bench/bench.py tests/bench/explorer.py tests/bench/growth.py tests/bench/limits.py \
	tests/bench/measure.py tests/bench/proofs.py tests/bench/pty_screen.py \
	tests/bench/solving.py tests/bench/speed.py

EXTRA_DIST = \
	.clang-format .clang-tidy bootstrap build-aux/embed.sh build-aux/layers.sh build-aux/lint.sh \
	build-aux/picture.py tests/fixtures/version-1.journal tests/fixtures/version-1.rlw \
	tests/fixtures/version-1.lesson tests/fixtures/version-2.lesson tests/bench/pins.py \
	tests/fuzz/run.sh tests/hostile.py tests/install.py tests/slurm.py tests/support.py \
	tests/tap.py tests/terminal.py $(bench_scripts) $(python_tests)
