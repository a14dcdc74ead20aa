libretrolife_a_SOURCES += \
	%reldir%/agenda_reports.c \
	%reldir%/scheduler.c %reldir%/scheduler.h \
	%reldir%/slow_motion.c %reldir%/slow_motion.h \
	%reldir%/task.c %reldir%/task.h \
	%reldir%/worker.c %reldir%/worker.h
