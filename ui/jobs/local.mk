libretrolife_a_SOURCES += \
	%reldir%/export_job.c %reldir%/export_job.h \
	%reldir%/lesson_progress.c %reldir%/lesson_progress.h \
	%reldir%/result_files.c %reldir%/result_files.h \
	%reldir%/result_store.c %reldir%/result_store.h \
	%reldir%/solve_all.c %reldir%/solve_all.h \
	%reldir%/state_folder.c %reldir%/state_folder.h
