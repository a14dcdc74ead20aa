#include "ui/jobs/proof_order.h"

#include "solver/proof/refuted.h"

#include <stdlib.h>

void proof_order_free(ProofOrder *order) {
    if (!order)
        return;
    certificate_free(&order->certificate);
    puzzle_free(&order->puzzle);
    pin_map_free(&order->pins);
    marks_free(&order->blamed);
    free(order);
}

static void find_refuted_part(ProofOrder *order, const atomic_bool *cancelled) {
    Question question = question_new((Problem){&order->puzzle, .pins = &order->pins}, (Method){0},
                                     deadline_in(order->seconds, cancelled));
    question.run.catalogue = order->catalogue;
    SolverCache *cache = solver_cache_new(kernel_fastest());
    refuted_by_search(cache, &question, order->verdict, &order->blamed, &order->certificate);
    solver_cache_free(cache);
}

bool proof_order_write(ProofOrder *order, Destination *destination, const char *path,
                       const atomic_bool *cancelled, Error *error) {
    if (outcome_is_proof(order->verdict.outcome))
        find_refuted_part(order, cancelled);
    if (cancelled && atomic_load(cancelled))
        return ERROR_AT(error, path, 0, "stopped, and not written");
    if (!certificate_fits(&order->certificate))
        return ERROR_AT(error, path, 0, "not written: " CERTIFICATE_TOO_LARGE);
    FILE *stream = destination_begin(destination, error);
    if (stream)
        certificate_write(stream, &order->certificate);
    return stream && destination_commit(destination, error);
}
