libretrolife_a_SOURCES += \
	%reldir%/board_rows.c %reldir%/board_rows.h \
	%reldir%/format.c %reldir%/format.h \
	%reldir%/kaggle.c %reldir%/kaggle.h \
	%reldir%/kaggle_export.c \
	%reldir%/kaggle_header.c %reldir%/kaggle_header.h \
	%reldir%/kaggle_reader.c %reldir%/kaggle_reader.h \
	%reldir%/life_1.c \
	%reldir%/orphan_report.c \
	%reldir%/pattern_file.c %reldir%/pattern_file.h \
	%reldir%/picture_formats.c \
	%reldir%/pins_file.c %reldir%/pins_file.h \
	%reldir%/plaintext.c \
	%reldir%/rle.c \
	%reldir%/rule_string.c %reldir%/rule_string.h \
	%reldir%/workspace.c %reldir%/workspace.h \
	%reldir%/workspace_file.c %reldir%/workspace_file.h
