/* Text formats that people may try, and that are not read. */
#ifndef RETROLIFE_FORMATS_UNREAD_TEXT_H
#define RETROLIFE_FORMATS_UNREAD_TEXT_H

#include "io/text_head.h"

/* True if the text is one of them; its error then names the format. */
bool unread_text_refuse(const TextHead *head);

#endif
