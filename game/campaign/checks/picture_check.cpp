#include "game/campaign/checks/picture_check.h"

#include <set>

#include "engine/looks/district_decor.h"
#include "engine/looks/district_layout.h"
#include "engine/looks/district_look.h"
#include "engine/looks/prop_form.h"

namespace delvewick::game {
namespace {

/// "art/props/urn.png" gives "props/urn".
std::string picture_in_file(const std::string& file) {
  constexpr std::string_view folder = "art/";
  return file.substr(folder.size(), file.rfind('.') - folder.size());
}

}  // namespace

std::vector<std::string> pictures_of(const MonsterId& monster) {
  const std::string stem = "monsters/" + monster.name;
  return {stem + "_idle", stem + "_attack", stem + "_hurt"};
}

std::vector<std::string> pictures_of(const ItemId& item) { return {"icons/items/" + item.name}; }

std::vector<std::string> pictures_of(const Looks& looks, const ThemeId& theme, bool with_hazard) {
  std::vector<std::string> pictures{fmt::format("themes/{}", looks.art_of(theme.name))};
  if (with_hazard) pictures.push_back(fmt::format("props/hazard_{}", looks.hazard_art_of(theme.name)));
  return pictures;
}

Result<> check_pictures(const std::vector<std::string>& pictures, const PictureCheck& check) {
  if (!check) return {};
  std::string faults;
  for (const std::string& picture : pictures) {
    if (const Result<> drawn = check(picture); !drawn)
      faults += (faults.empty() ? "" : "; ") + drawn.error().message;
  }
  if (faults.empty()) return {};
  return failure("{}", faults);
}

Result<> check_theme_pictures(const Content& content, const PictureCheck& check) {
  for (const ThemeStart& start : content.outline.themes) {
    if (start.depth > content.outline.goal_depth) continue;
    const Theme& theme = content.themes[start.theme];
    if (const Result<> drawn = check_pictures(pictures_of(content.looks, theme.id, true), check); !drawn)
      return failure("the theme '{}' cannot be shown: {}", theme.id.name, drawn.error().message);
  }
  return {};
}

std::vector<std::string> pictures_of(const Look& look, std::string_view id) {
  std::vector<std::string> pictures;
  const auto add = [&](std::string_view state) {
    const Depiction& shown = look.in_state(state);
    if (!shown.is_drawn) return;
    if (shown.form == nullptr) {
      pictures.push_back(fmt::format("props/{}{}{}", shown.picture_or(id), state.empty() ? "" : "_", state));
      return;
    }
    for (const std::string& file : pictures_named(*shown.form)) pictures.push_back(picture_in_file(file));
  };
  if (look.kind == LookKind::trigger) {
    for (const bool is_on : {false, true}) add(on_or_off(is_on));
  } else {
    add("");
  }
  return pictures;
}

std::vector<std::string> pictures_of(const Looks& looks, const District& district) {
  std::set<std::string> pictures;
  for (const std::string& file : pictures_named(*district.look)) pictures.insert(picture_in_file(file));
  for (const std::string& file : pictures_named(*district.decor)) pictures.insert(picture_in_file(file));
  for (const std::vector<std::string>& types :
       {props_named(*district.layout), props_named(*district.decor)}) {
    for (const std::string& type : types) {
      for (std::string& picture : pictures_of(looks.of(Prop{.type = type}), type))
        pictures.insert(std::move(picture));
    }
  }
  return {pictures.begin(), pictures.end()};
}

std::vector<std::string> pictures_of(const Outline& outline) {
  const Goal& goal = outline.goal.value();
  std::vector<std::string> pictures{"props/" + goal.prop, pictures_of(goal.item).front(),
                                    "screens/" + outline.victory_picture.value()};
  if (outline.finale) {
    pictures.push_back("props/" + outline.finale->pursuer.name);
    for (const std::string& prop : outline.finale->props) pictures.push_back("props/" + prop);
  }
  return pictures;
}

std::vector<std::string> missing_pictures(const Content& content, const PictureCheck& check) {
  std::vector<std::string> faults;
  const auto need = [&](std::string_view sort, const std::string& id,
                        const std::vector<std::string>& pictures) {
    if (const Result<> drawn = check_pictures(pictures, check); !drawn)
      faults.push_back(fmt::format("the {} '{}' cannot be shown: {}", sort, id, drawn.error().message));
  };
  for (const Theme& theme : content.themes)
    need("theme", theme.id.name, pictures_of(content.looks, theme.id, true));
  for (const LookKind kind : {LookKind::trigger, LookKind::prop}) {
    for (const Look& look : content.looks.all(kind)) need("look", look.id, pictures_of(look, look.id));
  }
  for (const District& district : content.looks.districts()) {
    need("district", district.id, pictures_of(content.looks, district));
    for (const std::string& type : props_named(*district.decor)) {
      if (content.looks.of(Prop{.type = type}).usual.form == nullptr)
        faults.push_back(
            fmt::format("the district '{}' cannot be shown: its decor names the prop '{}', which has no row "
                        "with a 'form'",
                        district.id, type));
    }
  }
  for (const MonsterKind& kind : content.monsters) need("monster", kind.id.name, pictures_of(kind.id));
  for (const ItemKind& kind : content.items) need("item", kind.id.name, pictures_of(kind.id));
  for (const Spell& spell : content.spells) need("spell", spell.id.name, {"icons/spells/" + spell.id.name});
  for (const Race& race : content.races) {
    for (const std::string& portrait : race.portraits) need("race", race.id.name, {"portraits/" + portrait});
  }
  return faults;
}

}  // namespace delvewick::game
