libretrolife_a_SOURCES += \
	%reldir%/claim.c %reldir%/claim.h \
	%reldir%/deadline.c %reldir%/deadline.h \
	%reldir%/meter.c %reldir%/meter.h \
	%reldir%/policy.c %reldir%/policy.def %reldir%/policy.h \
	%reldir%/question.c %reldir%/question.h \
	%reldir%/thread.c %reldir%/thread.h \
	%reldir%/verdict.c %reldir%/verdict.h
