libretrolife_a_SOURCES += \
	%reldir%/advice.c %reldir%/advice.h \
	%reldir%/cell_marks.c %reldir%/cell_marks.h \
	%reldir%/layout.c %reldir%/layout.h \
	%reldir%/search_advice.c %reldir%/search_advice.h \
	%reldir%/sentence.h \
	%reldir%/view.c %reldir%/view.h \
	%reldir%/view_boards.c \
	%reldir%/view_edits.c \
	%reldir%/view_finder.c \
	%reldir%/view_gallery.c \
	%reldir%/view_help.c \
	%reldir%/view_inspector.c \
	%reldir%/view_legend.c \
	%reldir%/view_lessons.c \
	%reldir%/view_list.c \
	%reldir%/view_rulers.c \
	%reldir%/view_score.c \
	%reldir%/view_side.c \
	%reldir%/view_stamps.c \
	%reldir%/view_timeline.c \
	%reldir%/view_watch.c
