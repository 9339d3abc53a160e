#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/looks/looks.h"
#include "game/designer/editing/spot.h"
#include "game/designer/story/story_entries.h"

// Events on the map: the triggers that start them.
namespace delvewick::designer {

struct EventSpot {
  std::size_t floor = 0;
  Cell cell;
  std::optional<Direction> side;

  bool operator==(const EventSpot&) const = default;
};

std::vector<EventSpot> spots_of_event(const Adventure& adventure, std::string_view id);
/// Those that wait for a trigger or another event, and have neither.
std::set<std::string> events_never_started(const Adventure& adventure);

inline bool waits_for_trigger(const JsonTree& event) { return event["on"].name_or("trigger") == "trigger"; }
/// The flag that a right answer sets, in an event that asks for one. Otherwise empty.
std::string flag_of_password(const JsonTree& event);

/// An event with a look stands against the nearest wall, or in the middle of a cell that has none; one with
/// no look starts when the party steps there. A password on an edge gets a gate that its answer opens.
Result<Adventure> with_event_placed(Adventure adventure, const Looks& looks, const std::string& id,
                                    std::size_t floor, Spot spot);
/// Takes it off the map there or, with no spot, everywhere. A trigger that does more than start it stays.
[[nodiscard]] Adventure with_event_lifted(Adventure adventure, std::string_view id,
                                          const EventSpot* spot = nullptr);
/// Its triggers that had the one look take the other.
[[nodiscard]] Adventure with_event_look(Adventure adventure, std::string_view id, const std::string& from,
                                        const std::string& to);

/// Puts a changed entry in its place. An event's triggers follow its look, and figures follow the name of
/// their event or their speaker.
[[nodiscard]] Adventure with_story_entry(Adventure adventure, const StoryPlace& place, const JsonTree& entry);
/// Gives the copy of an event a copy of its figure, so that the two can differ.
[[nodiscard]] Adventure with_look_copied(Adventure adventure, const Looks& looks, const StoryPlace& place);
/// Removes an entry or a quest's step. An event goes from the map too, with the look that only it had.
[[nodiscard]] Adventure without_story_entry(Adventure adventure, const StoryPlace& place);

}  // namespace delvewick::designer
