libretrolife_a_SOURCES += \
	%reldir%/dimacs.c %reldir%/dimacs.h \
	%reldir%/export.c %reldir%/export.h \
	%reldir%/solution.c %reldir%/solution.h
