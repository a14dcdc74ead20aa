libretrolife_a_SOURCES += \
	%reldir%/driver.c %reldir%/driver.h \
	%reldir%/explorer.c %reldir%/explorer.h \
	%reldir%/input.c %reldir%/input.h
