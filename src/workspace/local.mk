libretrolife_a_SOURCES += \
	%reldir%/kept_chains.c %reldir%/kept_chains.h \
	%reldir%/workspace.c %reldir%/workspace.h \
	%reldir%/workspace_hash.c %reldir%/workspace_hash.h
