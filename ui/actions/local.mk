libretrolife_a_SOURCES += \
	%reldir%/actions.c %reldir%/actions.h \
	%reldir%/edit.c %reldir%/edit.h \
	%reldir%/files.h \
	%reldir%/files_in.c \
	%reldir%/files_out.c \
	%reldir%/navigate.c %reldir%/navigate.h \
	%reldir%/search_control.c %reldir%/search_control.h
