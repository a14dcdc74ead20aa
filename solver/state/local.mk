libretrolife_a_SOURCES += \
	%reldir%/implied_pins.c %reldir%/implied_pins.h \
	%reldir%/jobs.c %reldir%/jobs.h \
	%reldir%/periodic.c %reldir%/periodic.h \
	%reldir%/prove.c %reldir%/prove.h \
	%reldir%/search_method.h \
	%reldir%/search_state.c %reldir%/search_state.h \
	%reldir%/solver_cache.c %reldir%/solver_cache.h
