libretrolife_a_SOURCES += \
	%reldir%/certificate.c %reldir%/certificate.h \
	%reldir%/refuted.c %reldir%/refuted.h
