libretrolife_a_SOURCES += \
	%reldir%/action_table.def \
	%reldir%/actions.c %reldir%/actions.h \
	%reldir%/edit.c %reldir%/edit.h \
	%reldir%/files.h \
	%reldir%/files_in.c \
	%reldir%/files_out.c \
	%reldir%/lesson_actions.c \
	%reldir%/list_actions.c %reldir%/list_actions.h \
	%reldir%/navigate.c %reldir%/navigate.h \
	%reldir%/overlays.c \
	%reldir%/search_control.c \
	%reldir%/stamps.c %reldir%/stamps.h \
	%reldir%/terms.c
