libretrolife_a_SOURCES += \
	%reldir%/figure.c %reldir%/figure.h \
	%reldir%/painter.h \
	%reldir%/raster.c %reldir%/raster.h \
	%reldir%/stroke_font.c %reldir%/stroke_font.h \
	%reldir%/svg.c

if WITH_LIBPNG
libretrolife_a_SOURCES += %reldir%/png_file.c
endif

if WITH_GIFLIB
libretrolife_a_SOURCES += %reldir%/gif.c
endif
