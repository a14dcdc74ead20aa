/* The commands. Each returns the exit status, having set the error for 1 or 2. */
#ifndef RETROLIFE_UI_COMMAND_COMMAND_H
#define RETROLIFE_UI_COMMAND_COMMAND_H

#include "ui/options/options.h"

typedef enum {
    STATUS_DONE,
    STATUS_BAD_INPUT,
    STATUS_USAGE,
    STATUS_IMPOSSIBLE,
    STATUS_OUT_OF_TIME,
} Status;

#define USAGE_ERROR(error, ...) (error_format(error, NULL, 0, __VA_ARGS__), STATUS_USAGE)

typedef Status CommandRun(const Options *options, Error *error);

CommandRun command_explore, command_learn, command_solve, command_score, command_merge,
    command_count, command_forced, command_orphan, command_step, command_generate, command_export,
    command_forget, command_worksheet, command_handout;

#endif
