libretrolife_a_SOURCES += \
	%reldir%/findings.c \
	%reldir%/history.c %reldir%/history.h \
	%reldir%/insight.h \
	%reldir%/listing.c %reldir%/listing.h \
	%reldir%/model.c %reldir%/model.h \
	%reldir%/prompt.c %reldir%/prompt.h \
	%reldir%/row.c %reldir%/row.h \
	%reldir%/sequence.c %reldir%/sequence.h \
	%reldir%/state.c %reldir%/state.h \
	%reldir%/undo_step.c %reldir%/undo_step.h
