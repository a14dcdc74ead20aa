libretrolife_a_SOURCES += \
	%reldir%/scheduler.c %reldir%/scheduler.h \
	%reldir%/slow_motion.c %reldir%/slow_motion.h \
	%reldir%/task.c %reldir%/task.h \
	%reldir%/task_alternative.c \
	%reldir%/task_climb.c \
	%reldir%/task_count.c \
	%reldir%/task_diagnose.c \
	%reldir%/task_different.c \
	%reldir%/task_discover.c \
	%reldir%/task_distinct.c \
	%reldir%/task_forced.c \
	%reldir%/task_map.c \
	%reldir%/task_minimise.c \
	%reldir%/task_orphans.c \
	%reldir%/task_past.c \
	%reldir%/task_search.c \
	%reldir%/worker.c %reldir%/worker.h
