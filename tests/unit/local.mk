# make check runs each file by itself, so that the files can share the cores. The slow ones come first.
# A file belongs in this list if any of its tests starts a thread: only these run under ThreadSanitizer.
threaded_unit_tests = \
	%reldir%/test_monkey.c \
	%reldir%/test_strategies.c \
	%reldir%/test_library.c \
	%reldir%/test_likeliest.c \
	%reldir%/test_discovery.c \
	%reldir%/test_beam.c \
	%reldir%/test_schedule.c \
	%reldir%/test_transitions.c
other_unit_tests = \
	%reldir%/test_claims.c \
	%reldir%/test_orphans.c \
	%reldir%/test_pinned.c \
	%reldir%/test_belief.c \
	%reldir%/test_clash.c \
	%reldir%/test_formats.c \
	%reldir%/test_insight.c \
	%reldir%/test_keys.c \
	%reldir%/test_life.c \
	%reldir%/test_narrow.c \
	%reldir%/test_search.c \
	%reldir%/test_teach.c

tests_unit_unit_SOURCES = \
	%reldir%/cases.c %reldir%/cases.h \
	%reldir%/main.c \
	%reldir%/support.c %reldir%/support.h \
	$(threaded_unit_tests) $(other_unit_tests) $(library_sources)
