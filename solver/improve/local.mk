libretrolife_a_SOURCES += \
	%reldir%/anneal.c %reldir%/anneal.h \
	%reldir%/improve.c %reldir%/improve.h \
	%reldir%/redraft.c %reldir%/redraft.h \
	%reldir%/score.c %reldir%/score.h
