libretrolife_a_SOURCES += \
	%reldir%/ancestor_tree.c %reldir%/ancestor_tree.h \
	%reldir%/sample.c %reldir%/sample.h \
	%reldir%/diagram.c %reldir%/diagram.h \
	%reldir%/frontier.c %reldir%/frontier.h \
	%reldir%/frontier_plan.c %reldir%/frontier_plan.h \
	%reldir%/narrow_problem.h \
	%reldir%/parent_list.c %reldir%/parent_list.h \
	%reldir%/seen_boards.c %reldir%/seen_boards.h \
	%reldir%/small_board.c %reldir%/small_board.h \
	%reldir%/trail.c %reldir%/trail.h
