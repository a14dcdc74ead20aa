libretrolife_a_SOURCES += \
	%reldir%/figures.h \
	%reldir%/gallery_figure.c \
	%reldir%/inspector_figure.c \
	%reldir%/map_figure.c \
	%reldir%/watch_figure.c
