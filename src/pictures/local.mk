libretrolife_a_SOURCES += \
	%reldir%/cell_painter.c %reldir%/cell_painter.h \
	%reldir%/drawing.h \
	%reldir%/figure.c %reldir%/figure.h \
	%reldir%/figure_labelled.c \
	%reldir%/figure_plain.c \
	%reldir%/font.c %reldir%/font.h \
	%reldir%/image.c %reldir%/image.h \
	%reldir%/ink.c %reldir%/ink.h \
	%reldir%/painter.h \
	%reldir%/palette.c %reldir%/palette.h \
	%reldir%/picture_input.c %reldir%/picture_input.h \
	%reldir%/picture_style.c %reldir%/picture_style.h \
	%reldir%/sheet.c %reldir%/sheet.h \
	%reldir%/sheet_layout.c \
	%reldir%/svg.c \
	%reldir%/system_font.h

if WITH_CAIRO
libretrolife_a_SOURCES += %reldir%/cairo_painter.c %reldir%/system_font.c
endif

if WITH_GIFLIB
libretrolife_a_SOURCES += %reldir%/gif.c
endif

if WITH_LIBPNG
libretrolife_a_SOURCES += %reldir%/png_file.c
endif

if WITH_NETPBM
libretrolife_a_SOURCES += %reldir%/netpbm.c
endif

if WITH_TURBOJPEG
libretrolife_a_SOURCES += %reldir%/jpeg.c
endif
