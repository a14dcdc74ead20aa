libretrolife_a_SOURCES += \
	%reldir%/alternatives.c %reldir%/alternatives.h \
	%reldir%/clash.c %reldir%/clash.h \
	%reldir%/climb.c %reldir%/climb.h \
	%reldir%/conflict.c %reldir%/conflict.h \
	%reldir%/count.c %reldir%/count.h \
	%reldir%/deepen.c %reldir%/deepen.h \
	%reldir%/diagnosis.c %reldir%/diagnosis.h \
	%reldir%/different.c %reldir%/different.h \
	%reldir%/forced.c %reldir%/forced.h \
	%reldir%/forcing.c %reldir%/forcing.h \
	%reldir%/likelihood.c %reldir%/likelihood.h \
	%reldir%/margin.c %reldir%/margin.h \
	%reldir%/minimise.c %reldir%/minimise.h \
	%reldir%/parents.c %reldir%/parents.h \
	%reldir%/stuck.c %reldir%/stuck.h
