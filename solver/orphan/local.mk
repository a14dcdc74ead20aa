libretrolife_a_SOURCES += \
	%reldir%/candidate.c %reldir%/candidate.h \
	%reldir%/discovery.c %reldir%/discovery.h \
	%reldir%/needed_cells.c %reldir%/needed_cells.h \
	%reldir%/orphan.c %reldir%/orphan.h \
	%reldir%/orphan_find.c %reldir%/orphan_find.h \
	%reldir%/orphan_hunt.c %reldir%/orphan_hunt.h \
	%reldir%/orphan_shrink.c %reldir%/orphan_shrink.h \
	%reldir%/patch_counts.c %reldir%/patch_counts.h
