#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/story/story.h"

// What follows from how an event's pages lead to each other.
namespace delvewick::story {

/// Whether a player would want to repeat the action. A fight counts, for its experience and gold.
bool is_gain(const TriggerAction& action);

/// Whether the branches can lead to a gain before the player has to choose again.
bool leads_to_gain(const StoryEvent& event, std::span<const Branch> branches);

/// A page that can lead back to itself, if there is one. It may pass choices only if `through_choices`.
std::optional<int> page_in_a_loop(const StoryEvent& event, bool through_choices);

/// No condition, cost or answer can close it.
bool is_always_open(const Choice& choice);

/// Calls `visit` for each condition that decides whether the event starts, or which way it goes.
void for_each_deciding_condition(const StoryEvent& event,
                                 const std::function<void(const Expression&)>& visit);

}  // namespace delvewick::story
