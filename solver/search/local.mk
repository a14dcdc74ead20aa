libretrolife_a_SOURCES += \
	%reldir%/closest.c %reldir%/closest.h \
	%reldir%/narrow.c \
	%reldir%/portfolio.c %reldir%/portfolio.h \
	%reldir%/refine.c %reldir%/refine.h \
	%reldir%/sat_confined.c \
	%reldir%/sat_plain.c \
	%reldir%/sat_stepwise.c \
	%reldir%/search.c %reldir%/search.h \
	%reldir%/turn_plan.c %reldir%/turn_plan.h
