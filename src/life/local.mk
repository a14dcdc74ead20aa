libretrolife_a_SOURCES += \
	%reldir%/ascii.h \
	%reldir%/board.c %reldir%/board.h \
	%reldir%/box.h \
	%reldir%/catalogue.c %reldir%/catalogue.h \
	%reldir%/chain.c %reldir%/chain.h \
	%reldir%/delta_pins.c %reldir%/delta_pins.h \
	%reldir%/forward.c %reldir%/forward.h \
	%reldir%/marks.c %reldir%/marks.h \
	%reldir%/memory.c %reldir%/memory.h \
	%reldir%/packed.c %reldir%/packed.h \
	%reldir%/pattern.c %reldir%/pattern.h \
	%reldir%/pin_drawing.c %reldir%/pin_drawing.h \
	%reldir%/pin_map.c %reldir%/pin_map.h \
	%reldir%/pin_resolve.c %reldir%/pin_resolve.h \
	%reldir%/pins.c %reldir%/pins.h \
	%reldir%/preferences.c %reldir%/preferences.h \
	%reldir%/puzzle.c %reldir%/puzzle.h \
	%reldir%/puzzle_set.c %reldir%/puzzle_set.h \
	%reldir%/random.h \
	%reldir%/rule.h \
	%reldir%/rule_name.c %reldir%/rule_name.h \
	%reldir%/shape.c %reldir%/shape.h \
	%reldir%/space.c %reldir%/space.h \
	%reldir%/step.c %reldir%/step.h \
	%reldir%/symmetry.c %reldir%/symmetry.h \
	%reldir%/target.c %reldir%/target.h \
	%reldir%/verify.c %reldir%/verify.h
