/* Keeps the worker on whatever the model most needs, and brings the results back to it. */
#ifndef RETROLIFE_UI_AGENDA_H
#define RETROLIFE_UI_AGENDA_H

#include "ui/model.h"
#include "ui/worker.h"

/* Tells one question from another. */
typedef struct {
    TaskKind kind;
    int stamp; /* of the state that it is about */
    int detail;
} Errand;

/* Borrows the worker; the rest starts zeroed. */
typedef struct {
    Model *model;
    Worker *worker;
    Errand errand; /* in hand */
    double began;
    int sequence;      /* that the worker is known to hold, */
    size_t known;      /* and how many of its alternatives it is known to have seen */
    size_t being_told; /* the same, once the task in hand has run */
} Agenda;

/* Borrows the model, and drops any work for the one before. */
void agenda_serve(Agenda *agenda, Model *model);
/* Call after anything has changed the model. */
void agenda_update(Agenda *agenda);
/* In ui/agenda_reports.c. True if the model changed. */
bool agenda_collect(Agenda *agenda);

#endif
