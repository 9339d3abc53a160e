#pragma once

#include <string>

#include "game/designer/adventure/adventure.h"

// Small changes to an adventure. Each gives a new one that shares the rest.
namespace delvewick::designer {

/// Null if the adventure has no such file.
JsonTree document_of(const Adventure& adventure, const std::string& name);
/// A null document removes the file.
[[nodiscard]] Adventure with_document(Adventure adventure, const std::string& name, const JsonTree& document);
[[nodiscard]] Adventure with_settings(Adventure adventure, const JsonTree& settings);
[[nodiscard]] Adventure with_media_file(Adventure adventure, const std::string& name, std::string bytes);

/// Replaces a drawn floor's level as it is, with no cleaning up. Fields that the game does not know move with
/// the things that have them.
[[nodiscard]] Adventure with_level(Adventure adventure, std::size_t floor, Level level);
[[nodiscard]] Adventure with_design(Adventure adventure, std::size_t floor, AnnotatedLevel design);

/// Replaces a floor's entry in the campaign file. The floors below keep their themes.
[[nodiscard]] Adventure with_entry(Adventure adventure, std::size_t floor, const JsonTree& entry);

/// The theme that the campaign file gives that floor, which may come from one above.
std::string entry_theme(const Adventure& adventure, std::size_t floor);
std::string title_of(const Adventure& adventure);

}  // namespace delvewick::designer
