libretrolife_a_SOURCES += \
	%reldir%/anneal.c %reldir%/anneal.h \
	%reldir%/chain_builder.c %reldir%/chain_builder.h \
	%reldir%/closest.c %reldir%/closest.h \
	%reldir%/prove.c %reldir%/prove.h \
	%reldir%/repair.c %reldir%/repair.h \
	%reldir%/search.c %reldir%/search.h \
	%reldir%/search_state.c %reldir%/search_state.h \
	%reldir%/simplify.c %reldir%/simplify.h \
	%reldir%/solver_cache.c %reldir%/solver_cache.h \
	%reldir%/strategy.h \
	%reldir%/strategy_guided.c \
	%reldir%/strategy_stepwise.c \
	%reldir%/strategy_whole.c
