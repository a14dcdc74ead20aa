libretrolife_a_SOURCES += \
	%reldir%/figures.h \
	%reldir%/gallery_figure.c \
	%reldir%/handout.c \
	%reldir%/inspector_figure.c \
	%reldir%/map_figure.c \
	%reldir%/printed.h \
	%reldir%/watch_figure.c \
	%reldir%/worksheet.c
