/* Ends the program with one line and status 1 when memory runs out, after saving what it can. */
#ifndef RETROLIFE_UI_PROCESS_OUT_OF_MEMORY_H
#define RETROLIFE_UI_PROCESS_OUT_OF_MEMORY_H

/* Call before any other thread starts. */
void out_of_memory_install(void);

/* `save` will be called first, on the thread that ran out, with a little memory set free for it.
 * NULL withdraws it. Call this only while no other thread is searching. */
void out_of_memory_save_with(void (*save)(void *context), void *context);

#endif
