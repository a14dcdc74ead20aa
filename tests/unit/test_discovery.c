/* The search for a new orphan, and the estimate that guides it. */
#include "support.h"

#include "files/catalogue_file.h"
#include "life/symmetry.h"
#include "solver/orphan/candidate.h"
#include "solver/orphan/discovery.h"

#include <math.h>
#include <string.h>

/* By brute force: the weights of all the parents of a small pattern, whose free cells are not in
 * `fixed`. That may be NULL. */
static double weigh_parents(const Rule *rule, const Board *live, const Board *fixed,
                            double weight) {
    Box box = live->box;
    int width = box.width + 2;
    double sum = 0;
    for (uint32_t parent = 0; parent < 1U << (box.height + 2) * width; parent++) {
        bool good = true;
        for (int i = 0; good && i < box_area(box); i++) {
            uint32_t bits = parent >> (i / box.width * width + i % box.width);
            unsigned window = (bits & 7) | (bits >> width & 7) << 3 | (bits >> 2 * width & 7) << 6;
            Cell cell = box_cell(box, i);
            good = (fixed && !board_get(fixed, cell)) ||
                   rule_lives(rule, window) == board_get(live, cell);
        }
        sum += good ? pow(weight, __builtin_popcount(parent)) : 0;
    }
    return sum;
}

TEST(the_estimate_of_a_pattern_that_is_one_patch_is_its_weighted_count_of_parents) {
    static const Box SIZES[] = {{0, 0, 1, 1}, {0, 0, 2, 2}, {0, 0, 2, 3},
                                {0, 0, 3, 2}, {0, 0, 4, 1}, {0, 0, 1, 4}};
    Policy policy = POLICY_DEFAULTS;
    policy.find_patch_rows = 4;
    Rule high_life = rule_from_counts(1 << 3 | 1 << 6, 1 << 2 | 1 << 3);
    LOCAL(PatchCounts, counts, patch_counts_free);
    assert_true(patch_counts_build(&counts, &high_life, &policy, no_hurry()));
    Random random = random_new(1, 0);
    for (size_t i = 0; i < 2 * sizeof SIZES / sizeof *SIZES; i++) {
        Candidate *candidate =
            candidate_new(&counts, space_resized((Space){0}, EDGES_OPEN, SIZES[i / 2]), &random);
        candidate_anneal(candidate, (Cooling){1, 1, (int)i % 2}, &random, no_hurry());
        double truth =
            weigh_parents(&high_life, candidate_cells(candidate), NULL, policy.find_live_weight);
        assert_true(fabs(candidate_log_parents(candidate) - log2(truth)) < 1.0 / LOG_COUNT_ONE);
        candidate_free(candidate);
    }
}

TEST(annealing_lowers_the_estimate_and_keeps_each_symmetry) {
    Policy policy = POLICY_DEFAULTS;
    policy.find_patch_rows = 3;
    LOCAL(PatchCounts, counts, patch_counts_free);
    assert_true(patch_counts_build(&counts, &(Rule){0}, &policy, no_hurry()));
    Random random = random_new(2, 0);
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        Space space = {EDGES_OPEN, 11, 11, .symmetry = symmetry};
        Candidate *candidate = candidate_new(&counts, space, &random);
        double before = candidate_log_parents(candidate);
        candidate_anneal(candidate, (Cooling){0, 0, 5}, &random, no_hurry());
        assert_true(candidate_log_parents(candidate) < before);
        assert_true(symmetry_holds(&space, candidate_cells(candidate)));
        candidate_free(candidate);
    }
}

typedef struct {
    atomic_bool enough;
    int size;
    bool grew;
} Watching;

static void watch(void *context, const Discovery *discovery) {
    Watching *watching = context;
    watching->grew |= watching->size > 0 && discovery_size(discovery) > watching->size;
    watching->size = discovery_size(discovery);
    if (watching->size > 0 && discovery->orphans.items[0].minimal)
        atomic_store(&watching->enough, true);
}

/* Under B8/S, no two cells side by side can both be alive. */
TEST(threads_find_an_orphan_that_brute_force_confirms_and_that_never_grows) {
    LOCAL_PUZZLE(puzzle);
    puzzle.space = (Space){EDGES_OPEN, 2, 3, .rule = rule_from_counts(1 << 8, 0)};
    Watching watching = {0};
    Question question = question_new((Problem){.puzzle = &puzzle}, (Method){.threads = 3},
                                     deadline_in(INFINITY, &watching.enough));
    question.policy.find_patch_rows = 2;
    question.run.context = &watching;
    SolverCache *cache = solver_cache_new(kernel_fastest());
    LOCAL_DISCOVERY(discovery);
    discovery_run(cache, &question, &discovery, watch);
    solver_cache_free(cache);
    const Shape *orphan = &discovery.orphans.items[0].shape;
    assert_false(watching.grew);
    assert_int_equal(discovery_size(&discovery), 2);
    assert_true(weigh_parents(&puzzle.space.rule, &orphan->live, &orphan->fixed, 1) == 0);
}

TEST(a_published_orphan_is_identified_turned_shrunk_or_padded_but_not_changed) {
    Error error;
    Catalogue *catalogue = catalogue_file_load(&error);
    Space life = {0};
    Space seeds = {.rule = rule_from_counts(1 << 2, 0)};
    for (int i = 0; i < catalogue->count && catalogue->entries[i].orphan; i++) {
        const CatalogueEntry *entry = &catalogue->entries[i];
        LOCAL_SHAPE(shape);
        shape_orient(&shape, &entry->shape, i % SHAPE_ORIENTATIONS);
        assert_ptr_equal(catalogue_identify(catalogue, life, &shape), entry);
        assert_null(catalogue_identify(catalogue, seeds, &shape));
        LOCAL_SHAPE(padded);
        board_init_full(&padded.fixed, box_grow(shape.fixed.box, 1));
        board_reframe(&padded.live, padded.fixed.box, &shape.live);
        assert_ptr_equal(catalogue_identify(catalogue, life, &padded), entry);
        board_fill(&shape.fixed, (Box){0, 0, 1, shape.fixed.box.width}, false);
        shape_trim(&shape);
        assert_ptr_equal(catalogue_identify(catalogue, life, &shape), entry);
        board_toggle(&shape.live, (Cell){3, 3});
        assert_null(catalogue_identify(catalogue, life, &shape));
    }
    catalogue_free(catalogue);
}
