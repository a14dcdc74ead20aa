libretrolife_a_SOURCES += \
	%reldir%/ascii.h \
	%reldir%/board.c %reldir%/board.h \
	%reldir%/box.h \
	%reldir%/catalogue.c %reldir%/catalogue.h \
	%reldir%/chain.c %reldir%/chain.h \
	%reldir%/forward.c %reldir%/forward.h \
	%reldir%/marks.c %reldir%/marks.h \
	%reldir%/memory.c %reldir%/memory.h \
	%reldir%/packed.c %reldir%/packed.h \
	%reldir%/pattern.c %reldir%/pattern.h \
	%reldir%/puzzle.c %reldir%/puzzle.h \
	%reldir%/puzzle_set.c %reldir%/puzzle_set.h \
	%reldir%/random.h \
	%reldir%/rule.h \
	%reldir%/rule_name.c %reldir%/rule_name.h \
	%reldir%/shape.c %reldir%/shape.h \
	%reldir%/space.c %reldir%/space.h \
	%reldir%/step.c %reldir%/step.h \
	%reldir%/symmetry.c %reldir%/symmetry.h \
	%reldir%/target.c %reldir%/target.h
