libretrolife_a_SOURCES += \
	%reldir%/crash_copies.c %reldir%/crash_copies.h \
	%reldir%/edit_files.c %reldir%/edit_files.h \
	%reldir%/edit_store.c %reldir%/edit_store.h \
	%reldir%/export_job.c %reldir%/export_job.h \
	%reldir%/json_values.c %reldir%/json_values.h \
	%reldir%/last_puzzle.c %reldir%/last_puzzle.h \
	%reldir%/lesson_progress.c %reldir%/lesson_progress.h \
	%reldir%/likeliest_rows.c %reldir%/likeliest_rows.h \
	%reldir%/proof_order.c %reldir%/proof_order.h \
	%reldir%/result_files.c %reldir%/result_files.h \
	%reldir%/result_store.c %reldir%/result_store.h \
	%reldir%/solve_all.c %reldir%/solve_all.h \
	%reldir%/start_list.c %reldir%/start_list.h \
	%reldir%/state_folder.c %reldir%/state_folder.h
