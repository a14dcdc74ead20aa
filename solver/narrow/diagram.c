#include "solver/narrow/diagram.h"

enum { UNMET = DIAGRAM_MOST_NODES };

/* For each value of all the levels, with the last level in bit 0: node 0, or UNMET. */
static void fill_ends(const Rule *rule, const Demand *demand, uint8_t *ends) {
    uint16_t alive[1 << DIAGRAM_MOST_LEVELS];
    for (unsigned values = 0; values < 1U << demand->levels; values++) {
        unsigned cells = values == 0
                             ? demand->alive
                             : alive[values & (values - 1)] |
                                   demand->cells[demand->levels - 1 - __builtin_ctz(values)];
        alive[values] = (uint16_t)cells;
        bool met = rule_lives(rule, cells % DIAGRAM_CHILD) == (cells >= DIAGRAM_CHILD);
        ends[values] = met ? 0 : UNMET;
    }
}

/* Replaces each pair of the next level's nodes in `reached` with this level's node that leads to
 * them. Returns the number of nodes. */
static int merge_pairs(uint8_t *reached, size_t pairs, uint8_t leads_to[][2]) {
    int nodes = 0;
    for (size_t i = 0; i < pairs; i++) {
        uint8_t if_dead = reached[2 * i];
        uint8_t if_alive = reached[2 * i + 1];
        if (if_dead == UNMET && if_alive == UNMET) {
            reached[i] = UNMET;
            continue;
        }
        int node = 0;
        while (node < nodes && (leads_to[node][0] != if_dead || leads_to[node][1] != if_alive))
            node++;
        leads_to[node][0] = if_dead;
        leads_to[node][1] = if_alive;
        nodes += node == nodes;
        reached[i] = (uint8_t)node;
    }
    return nodes;
}

bool diagram_build(const Rule *rule, const Demand *demand, float density, Diagram *diagram) {
    uint8_t reached[1 << DIAGRAM_MOST_LEVELS] = {0};
    float later_chances[DIAGRAM_MOST_NODES + 1] = {1};
    fill_ends(rule, demand, reached);
    for (int level = demand->levels - 1; level >= 0; level--) {
        uint8_t leads_to[DIAGRAM_MOST_NODES][2] = {{0}};
        float chances[DIAGRAM_MOST_NODES + 1] = {0};
        float live_share = demand->cells[level] == DIAGRAM_CHILD ? 0.5F : density;
        diagram->nodes[level] = merge_pairs(reached, (size_t)1 << level, leads_to);
        for (int node = 0; node < diagram->nodes[level]; node++) {
            const uint8_t *next = leads_to[node];
            chances[node] =
                (1 - live_share) * later_chances[next[0]] + live_share * later_chances[next[1]];
            for (int live = 0; live < 2; live++)
                diagram->edges[level][node][live] = (Edge){
                    later_chances[next[live]] / chances[node], (uint16_t)(node ^ next[live])};
        }
        memcpy(later_chances, chances, sizeof chances);
    }
    return reached[0] != UNMET;
}
