libretrolife_a_SOURCES += \
	%reldir%/anneal.c %reldir%/anneal.h \
	%reldir%/chain_builder.c %reldir%/chain_builder.h \
	%reldir%/closest.c %reldir%/closest.h \
	%reldir%/guided_round.c %reldir%/guided_round.h \
	%reldir%/implied_pins.c %reldir%/implied_pins.h \
	%reldir%/improve.c %reldir%/improve.h \
	%reldir%/jobs.c %reldir%/jobs.h \
	%reldir%/move.c %reldir%/move.h \
	%reldir%/periodic.c %reldir%/periodic.h \
	%reldir%/portfolio.c %reldir%/portfolio.h \
	%reldir%/prove.c %reldir%/prove.h \
	%reldir%/redraft.c %reldir%/redraft.h \
	%reldir%/refine.c %reldir%/refine.h \
	%reldir%/repair.c %reldir%/repair.h \
	%reldir%/rework.c %reldir%/rework.h \
	%reldir%/sat_confined.c \
	%reldir%/sat_method.h \
	%reldir%/sat_plain.c \
	%reldir%/sat_stepwise.c \
	%reldir%/score.c %reldir%/score.h \
	%reldir%/search.c %reldir%/search.h \
	%reldir%/search_state.c %reldir%/search_state.h \
	%reldir%/simplify.c %reldir%/simplify.h \
	%reldir%/solver_cache.c %reldir%/solver_cache.h \
	%reldir%/tile.c %reldir%/tile.h \
	%reldir%/tiled_builder.c %reldir%/tiled_builder.h \
	%reldir%/turn_plan.c %reldir%/turn_plan.h
