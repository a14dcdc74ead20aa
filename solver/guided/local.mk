libretrolife_a_SOURCES += \
	%reldir%/beam.c %reldir%/beam.h \
	%reldir%/chain_builder.c %reldir%/chain_builder.h \
	%reldir%/contender.c %reldir%/contender.h \
	%reldir%/guided_round.c %reldir%/guided_round.h \
	%reldir%/move.c %reldir%/move.h \
	%reldir%/repair.c %reldir%/repair.h \
	%reldir%/rework.c %reldir%/rework.h \
	%reldir%/simplify.c %reldir%/simplify.h \
	%reldir%/tile.c %reldir%/tile.h \
	%reldir%/tiled_builder.c %reldir%/tiled_builder.h
