libretrolife_a_SOURCES += \
	%reldir%/course.c %reldir%/course.h \
	%reldir%/facts.c %reldir%/facts.h
