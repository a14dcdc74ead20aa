libretrolife_a_SOURCES += \
	%reldir%/needed_cells.c %reldir%/needed_cells.h \
	%reldir%/orphan.c %reldir%/orphan.h \
	%reldir%/orphan_find.c %reldir%/orphan_find.h \
	%reldir%/orphan_hunt.c %reldir%/orphan_hunt.h \
	%reldir%/orphan_shrink.c %reldir%/orphan_shrink.h
