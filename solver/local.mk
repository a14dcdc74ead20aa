libretrolife_a_SOURCES += \
	%reldir%/analysis/margin.c %reldir%/analysis/margin.h \
	%reldir%/claim.c %reldir%/claim.h \
	%reldir%/deadline.c %reldir%/deadline.h \
	%reldir%/question.c %reldir%/question.h \
	%reldir%/thread.c %reldir%/thread.h \
	%reldir%/tuning.c %reldir%/tuning.h \
	%reldir%/verdict.c %reldir%/verdict.h
