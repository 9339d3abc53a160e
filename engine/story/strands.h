#pragma once

#include <optional>
#include <string>

#include "engine/story/story.h"

namespace delvewick::story {

struct LinkFault {
  std::string event;
  std::string words;
};

/// Works out all that depends on more than one event: the strands, and which events can be left.
std::optional<LinkFault> link_events(Story& story);

/// The strand that holds the event at that place.
const Strand& strand_of(const Story& story, int event);

}  // namespace delvewick::story
