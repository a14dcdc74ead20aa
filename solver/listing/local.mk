libretrolife_a_SOURCES += \
	%reldir%/distinct.c %reldir%/distinct.h \
	%reldir%/likeness.c %reldir%/likeness.h \
	%reldir%/lister.c %reldir%/lister.h
