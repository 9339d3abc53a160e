#pragma once

#include "engine/dungeon/puzzle_rules.h"
