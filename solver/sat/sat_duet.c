/* Two CaDiCaL engines on one formula, as one engine. One tries every variable false first, and the
 * other true, so they learn different things. They work in short spells, and after each spell each
 * takes the short clauses that the other has learned. On a crowded formula each then needs less
 * than half the conflicts of one engine alone.
 *
 * A spell is a fixed number of conflicts, and both engines always finish it. So the answer is the
 * same whether they run side by side or one after the other. */
#include "life/box.h"
#include "life/memory.h"
#include "solver/sat/sat.h"
#include "solver/sat/sat_cadical.h"
#include "solver/thread.h"

#include <stdlib.h>

enum { SPELL_DECISIONS = 4000 };

/* CaDiCaL never forgets a clause that it is given, so ever fewer are passed on. At first they may
 * have 10 literals. That limit falls by one for every 30,000 clauses passed on, down to 3. */
enum { FIRST_LONGEST = 10, LAST_LONGEST = 3, CLAUSES_PER_STEP = 30000 };

static const SatEngineSpec *const CADICAL = &SAT_ENGINE_SPEC_CADICAL;

typedef struct {
    void *engine;
    Literals learned; /* in its last spell */
    Literals heard;   /* from the other's last spell */
    const Literals *assumptions;
    Effort effort;
    SatResult result;
    int64_t decisions; /* in all its spells */
} Player;

typedef struct {
    Player players[2];
    void *answering; /* the engine that has the model, or the blame */
    const atomic_int *idle_threads;
    int64_t passed_on; /* clauses */
} Duet;

static void *create(const SatSetup *setup) {
    Duet *duet = memory_new(1, sizeof *duet);
    for (int i = 0; i < 2; i++)
        duet->players[i].engine = sat_cadical_create_stubborn(setup->seed, i == 1);
    duet->idle_threads = setup->idle_threads;
    return duet;
}

static void destroy(void *engine) {
    Duet *duet = engine;
    for (Player *player = duet->players; player < duet->players + 2; player++) {
        CADICAL->destroy(player->engine);
        free(player->learned.items);
        free(player->heard.items);
    }
    free(duet);
}

static void add(void *engine, int literal) {
    for (int i = 0; i < 2; i++)
        CADICAL->add(((Duet *)engine)->players[i].engine, literal);
}

static void *play(void *context) {
    Player *player = context;
    for (size_t i = 0; i < player->heard.count; i++)
        CADICAL->add(player->engine, player->heard.items[i]);
    player->heard.count = 0;
    int64_t before = CADICAL->decisions(player->engine);
    player->result = CADICAL->solve(player->engine, player->assumptions, player->effort);
    /* CaDiCaL's estimate is far too high for a spell in which it simplifies the formula. */
    int64_t made = CADICAL->decisions(player->engine) - before;
    player->decisions += made < player->effort.decisions ? made : player->effort.decisions;
    return NULL;
}

static void pass_on(Duet *duet, Player *from, Player *to) {
    Literals empty = to->heard;
    to->heard = from->learned;
    from->learned = empty;
    for (size_t i = 0; i < to->heard.count; i++)
        duet->passed_on += to->heard.items[i] == 0;
}

static SatResult play_spell(Duet *duet, const Literals *assumptions, Effort effort) {
    Player *first = &duet->players[0];
    Player *second = &duet->players[1];
    int longest = int_max(FIRST_LONGEST - (int)(duet->passed_on / CLAUSES_PER_STEP), LAST_LONGEST);
    for (Player *player = first; player <= second; player++) {
        player->assumptions = assumptions;
        player->effort = effort;
        sat_cadical_collect(player->engine, longest, &player->learned);
    }
    /* A deadline in CPU time belongs to this thread. */
    pthread_t thread;
    bool side_by_side = duet->idle_threads && atomic_load(duet->idle_threads) > 0 &&
                        effort.deadline.cpu_at == 0 && thread_start(&thread, play, second);
    play(first);
    if (side_by_side)
        pthread_join(thread, NULL);
    else
        play(second);
    pass_on(duet, first, second);
    pass_on(duet, second, first);
    const Player *answering = first->result != SAT_UNKNOWN ? first : second;
    duet->answering = answering->engine;
    return answering->result;
}

/* Each of the two engines gets half of the limit on decisions. */
static SatResult solve(void *engine, const Literals *assumptions, Effort effort) {
    int64_t left = effort.decisions == SAT_NO_LIMIT ? INT64_MAX : effort.decisions / 2;
    SatResult result;
    do {
        int spell = left < SPELL_DECISIONS ? (int)left : SPELL_DECISIONS;
        result = play_spell(engine, assumptions, (Effort){spell, effort.deadline});
        left -= spell;
    } while (result == SAT_UNKNOWN && left > 0 && !deadline_passed(effort.deadline));
    return result;
}

static bool is_true(void *engine, int variable) {
    return CADICAL->is_true(((Duet *)engine)->answering, variable);
}

static bool blames(void *engine, int literal) {
    return CADICAL->blames(((Duet *)engine)->answering, literal);
}

static int64_t decisions(void *engine) {
    const Player *players = ((Duet *)engine)->players;
    return players[0].decisions + players[1].decisions;
}

const SatEngineSpec SAT_ENGINE_SPEC_DUET = {create,  destroy, add,      .solve = solve,
                                            is_true, blames,  decisions};
