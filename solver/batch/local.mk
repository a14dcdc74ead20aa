libretrolife_a_SOURCES += \
	%reldir%/attempt.c %reldir%/attempt.h \
	%reldir%/batch.c %reldir%/batch.h \
	%reldir%/chance_file.c %reldir%/chance_file.h \
	%reldir%/cores.c %reldir%/cores.h \
	%reldir%/estimate_pool.c %reldir%/estimate_pool.h \
	%reldir%/island.c %reldir%/island.h \
	%reldir%/likeliest_file.c %reldir%/likeliest_file.h \
	%reldir%/pool.c %reldir%/pool.h \
	%reldir%/pose.c %reldir%/pose.h \
	%reldir%/report.c %reldir%/report.h \
	%reldir%/results.c %reldir%/results.h \
	%reldir%/resume.c %reldir%/resume.h \
	%reldir%/schedule.c %reldir%/schedule.h \
	%reldir%/score.c %reldir%/score.h \
	%reldir%/selection.c %reldir%/selection.h \
	%reldir%/shortcut.c %reldir%/shortcut.h \
	%reldir%/start_cache.c %reldir%/start_cache.h
