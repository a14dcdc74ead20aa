libretrolife_a_SOURCES += \
	%reldir%/apgcode.c \
	%reldir%/board_rows.c %reldir%/board_rows.h \
	%reldir%/format.c %reldir%/format.h \
	%reldir%/grid.c \
	%reldir%/grid_pairs.c %reldir%/grid_pairs.h \
	%reldir%/grid_row.c %reldir%/grid_row.h \
	%reldir%/kaggle_export.c \
	%reldir%/life_1.c \
	%reldir%/macrocell.c \
	%reldir%/orphan_report.c \
	%reldir%/pattern_file.c %reldir%/pattern_file.h \
	%reldir%/pattern_sheet.c %reldir%/pattern_sheet.h \
	%reldir%/picture_formats.c \
	%reldir%/pin_grid.c %reldir%/pin_grid.h \
	%reldir%/pins_file.c %reldir%/pins_file.h \
	%reldir%/plaintext.c \
	%reldir%/rle.c \
	%reldir%/rule_string.c %reldir%/rule_string.h \
	%reldir%/terms.c %reldir%/terms.h \
	%reldir%/workspace_file.c %reldir%/workspace_file.h
