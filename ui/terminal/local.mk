libretrolife_a_SOURCES += \
	%reldir%/canvas.c %reldir%/canvas.h \
	%reldir%/canvas_board.c %reldir%/canvas_board.h \
	%reldir%/canvas_cells.c \
	%reldir%/cell_style.h \
	%reldir%/key_decoder.c %reldir%/key_decoder.h \
	%reldir%/keys.h \
	%reldir%/osc52.c %reldir%/osc52.h \
	%reldir%/prose.c %reldir%/prose.h \
	%reldir%/screen.h \
	%reldir%/terminal.c %reldir%/terminal.h
