libretrolife_a_SOURCES += \
	%reldir%/cdcl.c %reldir%/cdcl.h \
	%reldir%/forbidden.c %reldir%/forbidden.h \
	%reldir%/narration.c %reldir%/narration.h \
	%reldir%/parent_search.c %reldir%/parent_search.h
