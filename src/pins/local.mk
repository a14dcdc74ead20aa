libretrolife_a_SOURCES += \
	%reldir%/delta_pins.c %reldir%/delta_pins.h \
	%reldir%/pin_drawing.c %reldir%/pin_drawing.h \
	%reldir%/pin_map.c %reldir%/pin_map.h \
	%reldir%/pin_resolve.c %reldir%/pin_resolve.h \
	%reldir%/pins.c %reldir%/pins.h \
	%reldir%/preferences.c %reldir%/preferences.h \
	%reldir%/symmetry_clash.c %reldir%/symmetry_clash.h \
	%reldir%/verify.c %reldir%/verify.h
