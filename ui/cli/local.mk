retrolife_SOURCES = %reldir%/main.c $(command_sources)
command_sources = \
	%reldir%/certify.c %reldir%/certify.h \
	%reldir%/command.h \
	%reldir%/command_input.c %reldir%/command_input.h \
	%reldir%/count.c \
	%reldir%/explore.c %reldir%/explore.h \
	%reldir%/export.c \
	%reldir%/forced.c \
	%reldir%/generate.c \
	%reldir%/json.c %reldir%/json.h \
	%reldir%/learn.c \
	%reldir%/merge.c \
	%reldir%/orphan.c \
	%reldir%/progress_line.c %reldir%/progress_line.h \
	%reldir%/score.c \
	%reldir%/solve.c %reldir%/solve.h \
	%reldir%/solve_batch.c \
	%reldir%/solve_deepest.c \
	%reldir%/solve_likeliest.c \
	%reldir%/solve_list.c \
	%reldir%/solve_report.c %reldir%/solve_report.h \
	%reldir%/step.c \
	%reldir%/writing.c %reldir%/writing.h
