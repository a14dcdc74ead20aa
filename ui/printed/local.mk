libretrolife_a_SOURCES += \
	%reldir%/handout.c \
	%reldir%/printed.h \
	%reldir%/step_figure.c %reldir%/step_figure.h \
	%reldir%/worksheet.c
