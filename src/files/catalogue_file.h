/* Reads the catalogue, whose format data/orphans.txt describes. */
#ifndef RETROLIFE_FILES_CATALOGUE_FILE_H
#define RETROLIFE_FILES_CATALOGUE_FILE_H

#include "io/error.h"
#include "life/catalogue.h"

/* Release it with catalogue_free. */
Catalogue *catalogue_file_load(Error *error);

#endif
