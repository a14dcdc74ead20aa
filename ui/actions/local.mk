libretrolife_a_SOURCES += \
	%reldir%/action_table.def \
	%reldir%/actions.c %reldir%/actions.h \
	%reldir%/clipboard.c %reldir%/clipboard.h \
	%reldir%/edit.c %reldir%/edit.h \
	%reldir%/edit_list_actions.c \
	%reldir%/export_subject.h \
	%reldir%/files.h \
	%reldir%/files_in.c \
	%reldir%/files_out.c \
	%reldir%/finder.c %reldir%/finder.h \
	%reldir%/gallery_actions.c \
	%reldir%/lesson_actions.c \
	%reldir%/list_actions.c %reldir%/list_actions.h \
	%reldir%/navigate.c %reldir%/navigate.h \
	%reldir%/overlays.c \
	%reldir%/pin_list.c \
	%reldir%/reshape.c \
	%reldir%/search_control.c \
	%reldir%/setting_values.c %reldir%/setting_values.h \
	%reldir%/settings.c \
	%reldir%/stamps.c %reldir%/stamps.h \
	%reldir%/watching.c \
	%reldir%/words.c
