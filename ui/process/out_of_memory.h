/* Ends the program with one line and status 1 when memory runs out, after saving what it can.
 *
 * A command names a function that writes its best result so far. Any thread may run out, and so
 * call that function, while the other threads go on. The command therefore changes the result only
 * between out_of_memory_hold and out_of_memory_release. */
#ifndef RETROLIFE_UI_PROCESS_OUT_OF_MEMORY_H
#define RETROLIFE_UI_PROCESS_OUT_OF_MEMORY_H

/* Call before any other thread starts. */
void out_of_memory_install(void);

/* `save` will be called first, on the thread that ran out, with a little memory set free for it.
 * NULL withdraws it. Any thread may call this. Once it returns, the old context may be released. */
void out_of_memory_save_with(void (*save)(void *context), void *context);

/* `save` does not run between these two. Build the new result first, and only swap it in here: if
 * the holding thread itself runs out, the result is half changed, and nothing is saved. */
void out_of_memory_hold(void);
void out_of_memory_release(void);

#endif
