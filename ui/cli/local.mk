retrolife_SOURCES = %reldir%/main.c $(command_sources)
command_sources += \
	%reldir%/count.c \
	%reldir%/explore.c %reldir%/explore.h \
	%reldir%/export.c \
	%reldir%/forced.c \
	%reldir%/generate.c \
	%reldir%/learn.c \
	%reldir%/merge.c \
	%reldir%/orphan.c %reldir%/orphan.h \
	%reldir%/orphan_new.c \
	%reldir%/score.c \
	%reldir%/solve.c %reldir%/solve.h \
	%reldir%/solve_batch.c \
	%reldir%/solve_deepest.c \
	%reldir%/solve_likeliest.c \
	%reldir%/solve_list.c \
	%reldir%/solve_report.c %reldir%/solve_report.h \
	%reldir%/step.c
