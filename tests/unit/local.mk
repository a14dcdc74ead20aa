tests_unit_unit_SOURCES = \
	%reldir%/main.c \
	%reldir%/support.c %reldir%/support.h \
	%reldir%/test_belief.c \
	%reldir%/test_claims.c \
	%reldir%/test_clash.c \
	%reldir%/test_formats.c \
	%reldir%/test_insight.c \
	%reldir%/test_keys.c \
	%reldir%/test_library.c $(library_sources) \
	%reldir%/test_life.c \
	%reldir%/test_likeliest.c \
	%reldir%/test_monkey.c \
	%reldir%/test_orphans.c \
	%reldir%/test_pinned.c \
	%reldir%/test_schedule.c \
	%reldir%/test_search.c \
	%reldir%/test_teach.c \
	%reldir%/test_transitions.c
