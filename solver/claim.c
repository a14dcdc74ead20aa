#include "solver/claim.h"

#include "life/rule_name.h"
#include "life/symmetry.h"

#include <stdio.h>
#include <string.h>

/* A chain of delta 3 contains a chain of delta 2. So a proof at delta 2 also covers delta 3, and
 * every deeper one. A limit on population is the exception, because it applies to the start alone:
 * a start with 4 live cells may have a child with 6. */
Claim claim_of_proof(Space space, int delta, bool pinned) {
    bool binds_start_alone = space.max_population > 0;
    return (Claim){space, delta, binds_start_alone ? delta : MAX_DELTA, pinned};
}

Claim claim_of_start_pins(Space space, int delta) {
    return (Claim){space, delta, delta, true};
}

Claim claim_of_starts(const Puzzle *puzzle, const PinMap *pins) {
    return claim_of_chains(puzzle, pins, puzzle->delta);
}

Claim claim_of_chains(const Puzzle *puzzle, const PinMap *pins, int generation) {
    Claim claim = {puzzle->space, generation, generation, pin_map_demands(pins, generation)};
    if (generation < puzzle->delta)
        claim.space.max_population = 0;
    return claim;
}

Claim claim_of_parents(const Puzzle *puzzle, const PinMap *pins, int generation) {
    Claim claim = claim_of_chains(puzzle, pins, generation);
    claim.pinned =
        !board_is_empty(&pins->dead.at[generation]) || !board_is_empty(&pins->alive.at[generation]);
    return claim;
}

Claim claim_of_ancestry(Space space) {
    Edges edges = space.edges == EDGES_PLANE ? EDGES_OPEN : space.edges;
    return (Claim){space_resized(space, edges, space_target_box(space)), 1, 1, false};
}

#define SAY(words, ...)                                                                            \
    snprintf(strchr((words)->text, 0), sizeof((words)->text) - strlen((words)->text), __VA_ARGS__)
#define ADD(words, ...) (SAY(words, "%s", *(words)->text ? " " : ""), SAY(words, __VA_ARGS__))

static void add_terms(ClaimText *words, const Claim *claim) {
    const Space *space = &claim->space;
    const char *joint = "with";
    if (!rule_is_life(&space->rule))
        ADD(words, "in rule %s", rule_name(&space->rule).text);
    if (space->symmetry != SYMMETRY_C1) {
        ADD(words, "with symmetry %s", symmetry_name(space->symmetry));
        joint = "and";
    }
    if (space->max_population) {
        ADD(words, "%s at most %d live cell%s", joint, space->max_population,
            space->max_population == 1 ? "" : "s");
        joint = "and";
    }
    if (space->edges == EDGES_PLANE)
        ADD(words, "within margin %d", space->margin);
    else
        ADD(words, "%s %s edges", joint, edges_name(space->edges));
    if (claim->pinned)
        ADD(words, "under the pins");
}

ClaimText claim_terms(const Claim *claim) {
    ClaimText words = {""};
    add_terms(&words, claim);
    return words;
}

ClaimText claim_delta_and_terms(const Claim *claim) {
    ClaimText words = {""};
    ADD(&words, "at delta %d", claim->first_delta);
    /* Several proofs together, each of which holds for one delta. */
    if (claim->last_delta > claim->first_delta &&
        claim->last_delta != claim_of_proof(claim->space, claim->first_delta, false).last_delta)
        ADD(&words, "to %d", claim->last_delta);
    add_terms(&words, claim);
    return words;
}
