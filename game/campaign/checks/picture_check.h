#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/content/content.h"

// Which pictures the game's content needs. Whether they can be drawn is for the caller's PictureCheck to say.
namespace delvewick::game {

/// Checks one picture, given its path under `art` with no extension, such as "monsters/bat_idle", or
/// "themes/caves" for all of a theme's textures. An empty function accepts everything.
using PictureCheck = std::function<Result<>(const std::string& picture)>;

std::vector<std::string> pictures_of(const MonsterId& monster);
std::vector<std::string> pictures_of(const ItemId& item);
std::vector<std::string> pictures_of(const Looks& looks, const ThemeId& theme, bool with_hazard);
/// Of a trigger or a prop with that look or type, whose row is `look`.
std::vector<std::string> pictures_of(const Look& look, std::string_view id);
/// Those of its materials and decor, and of the props that it may place.
std::vector<std::string> pictures_of(const Looks& looks, const District& district);
/// Those of its goal and its ending.
std::vector<std::string> pictures_of(const Outline& outline);

/// The error names every picture that cannot be drawn.
Result<> check_pictures(const std::vector<std::string>& pictures, const PictureCheck& check);

/// Checks the themes of all depths down to the goal. Unlike a monster, a theme has no placeholder picture.
Result<> check_theme_pictures(const Content& content, const PictureCheck& check);

/// A sentence for each monster, item, spell, race, theme and district that cannot be shown. Any may turn up
/// in a game.
std::vector<std::string> missing_pictures(const Content& content, const PictureCheck& check);

}  // namespace delvewick::game
