libretrolife_a_SOURCES += \
	%reldir%/export_job.c %reldir%/export_job.h \
	%reldir%/solve_all.c %reldir%/solve_all.h
