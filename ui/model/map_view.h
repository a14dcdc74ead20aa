/* The map in view, whichever kind it is: the likeliest past, or the odds given the next board. */
#ifndef RETROLIFE_UI_MODEL_MAP_VIEW_H
#define RETROLIFE_UI_MODEL_MAP_VIEW_H

#include "ui/model/model.h"

/* In the order of a lesson's `map` values. */
typedef enum { MAP_HIDDEN, MAP_GIVEN_NEXT, MAP_OF_PAST } MapKind;

MapKind map_view_kind(const Model *model);
void map_view_show(Model *model, MapKind kind);

/* Whether nothing more is to be worked out for the likeliest past of the puzzle in view. */
bool map_view_past_is_settled(const Model *model);
/* NULL unless the likeliest past is shown, and this generation of it is known. */
const Chances *map_view_past(const Model *model, int generation);
/* A copy of one generation of the map in view. False if there is none yet. */
bool map_view_copy(const Model *model, int generation, Chances *chances);

#endif
