libretrolife_a_SOURCES += \
	%reldir%/catalogue_file.c %reldir%/catalogue_file.h \
	%reldir%/destination.c %reldir%/destination.h \
	%reldir%/document.c %reldir%/document.h \
	%reldir%/journal.c %reldir%/journal.h \
	%reldir%/lesson_file.c %reldir%/lesson_file.h \
	%reldir%/lost_rows.c %reldir%/lost_rows.h \
	%reldir%/pattern_list.c %reldir%/pattern_list.h \
	%reldir%/pin_boards.c %reldir%/pin_boards.h
