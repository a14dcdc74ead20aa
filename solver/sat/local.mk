libretrolife_a_SOURCES += \
	%reldir%/clauses.c %reldir%/clauses.h \
	%reldir%/core.c %reldir%/core.h \
	%reldir%/encoding.c %reldir%/encoding.h \
	%reldir%/formula.c %reldir%/formula.h \
	%reldir%/formula_builder.c %reldir%/formula_builder.h \
	%reldir%/sat.c %reldir%/sat.h \
	%reldir%/sat_engine.h \
	%reldir%/sat_listing.c \
	%reldir%/sat_picosat.c

if WITH_CADICAL
libretrolife_a_SOURCES += %reldir%/sat_cadical.c %reldir%/sat_cadical.h %reldir%/sat_duet.c
endif
