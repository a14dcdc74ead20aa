#include "solver/tuning.h"
