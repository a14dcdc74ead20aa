/* The files of data/, which the build turns into strings so that the program needs no path to them.
 */
#ifndef RETROLIFE_IO_BUILT_IN_H
#define RETROLIFE_IO_BUILT_IN_H

extern const char BUILT_IN_SAMPLE[];
extern const char BUILT_IN_CATALOGUE[];
extern const char BUILT_IN_FONT[];
extern const char BUILT_IN_LESSONS[]; /* end to end */

#endif
