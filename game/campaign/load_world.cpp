#include "game/campaign/load_world.h"
