/* Workspace files. man/retrolife.5 has the format. */
#ifndef RETROLIFE_FORMATS_WORKSPACE_FILE_H
#define RETROLIFE_FORMATS_WORKSPACE_FILE_H

#include "io/text.h"
#include "workspace/workspace.h"

enum { WORKSPACE_VERSION = 2 };

bool workspace_recognise(const char *text);
/* `workspace` must be zeroed. */
bool workspace_read(Text *text, Workspace *workspace);
void workspace_write(FILE *stream, const Workspace *workspace);

#endif
