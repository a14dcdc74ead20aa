libretrolife_a_SOURCES += \
	%reldir%/completion.c %reldir%/completion.h \
	%reldir%/option_rules.c %reldir%/option_rules.h \
	%reldir%/option_table.c %reldir%/option_table.def %reldir%/option_table.h \
	%reldir%/options.c %reldir%/options.h \
	%reldir%/settings.c %reldir%/settings.h
