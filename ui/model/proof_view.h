/* The proof in view, as the subject of a certificate. */
#ifndef RETROLIFE_UI_MODEL_PROOF_VIEW_H
#define RETROLIFE_UI_MODEL_PROOF_VIEW_H

#include "ui/model/model.h"

/* What is proved, in words such as "the start is minimal"; NULL if nothing is. */
const char *proof_view_subject(const Model *model);

/* There must be a proof. The caller owns the result. */
ProofOrder *proof_view_order(const Model *model);

#endif
