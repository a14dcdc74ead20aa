command_sources = \
	%reldir%/certify.c %reldir%/certify.h \
	%reldir%/command.h \
	%reldir%/command_input.c %reldir%/command_input.h \
	%reldir%/json.c %reldir%/json.h \
	%reldir%/progress_line.c %reldir%/progress_line.h \
	%reldir%/writing.c %reldir%/writing.h
