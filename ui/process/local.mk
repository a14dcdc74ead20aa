libretrolife_a_SOURCES += \
	%reldir%/out_of_memory.c %reldir%/out_of_memory.h \
	%reldir%/signals.c %reldir%/signals.h
