AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src $(CURSES_CFLAGS) $(ARCHIVE_CFLAGS) $(PNG_CFLAGS) \
	$(CAIRO_CFLAGS) $(JPEG_CFLAGS) $(JANSSON_CFLAGS) $(CMOCKA_CFLAGS)
# Fused multiply-adds round differently, and a seed must give the same chain on every processor.
# Each file is compiled once, and goes into both the program and the shared library.
AM_CFLAGS = -std=c11 -pthread -ffp-contract=off -ftree-vectorize -fPIC -fvisibility=hidden \
	$(WARNING_CFLAGS)
AM_LDFLAGS = -pthread
ARFLAGS = cr

if PROGRAM
bin_PROGRAMS = retrolife
endif
noinst_LIBRARIES = libretrolife.a
dist_man1_MANS = man/retrolife.1
dist_man5_MANS = man/retrolife.5
dist_pkgdata_DATA = data/README.md data/font-5x7.txt data/orphans.txt data/stamps.txt \
	data/test.csv
dist_pkgdata_SCRIPTS = data/slurm-array.sh
lesson_files = \
	data/lessons/01-rule.txt data/lessons/02-one-cell.txt data/lessons/03-many-pasts.txt \
	data/lessons/04-by-hand.txt data/lessons/05-pins.txt data/lessons/06-clauses.txt \
	data/lessons/07-watch.txt data/lessons/08-learned-clauses.txt data/lessons/09-gardens.txt \
	data/lessons/10-break-an-orphan.txt data/lessons/11-dead-ends.txt \
	data/lessons/12-likely-parents.txt data/lessons/13-your-name.txt \
	data/lessons/14-challenges.txt data/lessons/15-true-past.txt
lessonsdir = $(pkgdatadir)/lessons
dist_lessons_DATA = $(lesson_files)
completionsdir = $(datadir)/bash-completion/completions
dist_completions_DATA = data/completion/retrolife
nobase_dist_doc_DATA = \
	CONTRIBUTING.md LICENSE NEWS README.md docs/architecture.md docs/clusters.md docs/explorer.md \
	docs/explorer.png docs/formats.md docs/glossary.md docs/performance.md docs/solver.md \
	docs/likeliest.md docs/marks.png \
	docs/gift.gif docs/python.md docs/recipes.md docs/research.md docs/teaching.md docs/tour.md \
	examples/golly_predecessor.py examples/grandparent.c examples/kaggle_submission.py

libretrolife_a_SOURCES =
kernels =
EXTRA_DIST =

# A folder includes only from itself and those listed before it. build-aux/includes.py checks that.
include $(srcdir)/src/life/local.mk
include $(srcdir)/src/pins/local.mk
include $(srcdir)/src/io/local.mk
if PROGRAM
include $(srcdir)/src/pictures/local.mk
endif
include $(srcdir)/src/kaggle/local.mk
include $(srcdir)/src/workspace/local.mk
include $(srcdir)/src/formats/local.mk
include $(srcdir)/src/files/local.mk
include $(srcdir)/solver/local.mk
include $(srcdir)/solver/sat/local.mk
include $(srcdir)/solver/narrow/local.mk
include $(srcdir)/solver/belief/local.mk
include $(srcdir)/solver/state/local.mk
include $(srcdir)/solver/likeliest/local.mk
include $(srcdir)/solver/guided/local.mk
include $(srcdir)/solver/improve/local.mk
include $(srcdir)/solver/search/local.mk
include $(srcdir)/solver/orphan/local.mk
include $(srcdir)/solver/analysis/local.mk
include $(srcdir)/solver/listing/local.mk
include $(srcdir)/solver/proof/local.mk
include $(srcdir)/solver/teach/local.mk
include $(srcdir)/solver/exchange/local.mk
include $(srcdir)/solver/batch/local.mk
include $(srcdir)/library/local.mk
if PROGRAM
include $(srcdir)/ui/options/local.mk
include $(srcdir)/ui/process/local.mk
include $(srcdir)/ui/terminal/local.mk
include $(srcdir)/ui/jobs/local.mk
include $(srcdir)/ui/model/local.mk
include $(srcdir)/ui/work/local.mk
include $(srcdir)/ui/lessons/local.mk
include $(srcdir)/ui/figures/local.mk
include $(srcdir)/ui/actions/local.mk
include $(srcdir)/ui/view/local.mk
include $(srcdir)/ui/explorer/local.mk
include $(srcdir)/ui/printed/local.mk
include $(srcdir)/ui/command/local.mk
include $(srcdir)/ui/cli/local.mk
endif

nodist_libretrolife_a_SOURCES = built_in_sample.c built_in_catalogue.c built_in_font.c \
	built_in_lessons.c
CLEANFILES = $(nodist_libretrolife_a_SOURCES)

built_in_sample.c: $(srcdir)/data/test.csv $(srcdir)/build-aux/embed.sh
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed.sh BUILT_IN_SAMPLE $(srcdir)/data/test.csv >$@
built_in_catalogue.c: $(srcdir)/data/orphans.txt $(srcdir)/data/stamps.txt $(srcdir)/build-aux/embed.sh
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed.sh BUILT_IN_CATALOGUE $(srcdir)/data/orphans.txt \
		$(srcdir)/data/stamps.txt >$@
built_in_font.c: $(srcdir)/data/font-5x7.txt $(srcdir)/build-aux/embed.sh
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed.sh BUILT_IN_FONT $(srcdir)/data/font-5x7.txt >$@
built_in_lessons.c: $(lesson_files) build-aux/embed.sh Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) build-aux/embed.sh BUILT_IN_LESSONS $(lesson_files)) >$@

LDADD = libretrolife.a $(kernels) $(CURSES_LIBS) $(ARCHIVE_LIBS) $(PNG_LIBS) \
	$(JPEG_LIBS) $(JANSSON_LIBS)

EXTRA_DIST += \
	.clang-format .clang-tidy bootstrap build-aux/embed.sh build-aux/includes.py build-aux/layers.sh \
	build-aux/lint.sh build-aux/musl.sh build-aux/picture.py build-aux/registered.sh

# The Python package, which pip installs.
EXTRA_DIST += \
	MANIFEST.in pyproject.toml setup.py python/retrolife/__init__.py python/retrolife/_handle.py \
	python/retrolife/_picture.py python/retrolife/_problem.py python/retrolife/_questions.py \
	python/retrolife/_results.py python/retrolife/py.typed

include $(srcdir)/tests/local.mk
include $(srcdir)/build-aux/fit/local.mk
