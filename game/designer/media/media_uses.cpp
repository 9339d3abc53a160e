#include "game/designer/media/media_uses.h"

#include <algorithm>

#include "game/content/ambience.h"
#include "game/designer/adventure/ids.h"
#include "game/designer/adventure/own_things.h"

namespace delvewick::designer {
namespace {

bool looks_like_a_screen(const Image& picture) {
  return picture.width * 3 >= picture.height * 4 && !has_transparency(picture) &&
         !has_plain_background(picture);
}

MediaUse use_for_thing(const DroppedMedia& media, ThingSort sort, const JsonTree& thing) {
  std::vector<std::string> files = media_names_of(sort, thing["id"].name_or());
  const std::string name = thing["name"].text_or();
  std::erase_if(files, [&](const std::string& file) { return file.ends_with(".ogg") != media.is_sound(); });
  if (media.is_sound()) return {"The cry of " + name, "sound/effects", files};
  if (sort == ThingSort::monster) return {"The picture of " + name, "art/monsters", files};
  return {"The icon of " + name, "art/icons/items", files};
}

std::vector<MediaUse> uses_for_fields(const DroppedMedia& media, const std::vector<MediaOffer>& offers) {
  const bool is_screen = !media.is_sound() && looks_like_a_screen(media.picture);
  std::vector<MediaUse> uses;
  for (const MediaOffer& offer : offers) {
    if (offer.folders.front().starts_with("sound/") != media.is_sound()) continue;
    const bool takes_screen = is_screen && std::ranges::count(offer.folders, "art/screens") > 0;
    uses.push_back({fmt::format(R"(The field "{}")", offer.label.empty() ? "Picture" : offer.label),
                    takes_screen ? "art/screens" : offer.folders.front(),
                    {},
                    offer});
  }
  std::ranges::stable_partition(
      uses, [&](const MediaUse& use) { return (use.folder == "art/screens") == is_screen; });
  return uses;
}

std::vector<MediaUse> general_uses(const DroppedMedia& media, const Workbench& workbench) {
  if (!media.is_sound()) {
    std::vector<MediaUse> uses{{"A prop, or an event's picture", "art/props"},
                               {"A speaker's portrait", "art/portraits"},
                               {"An item's icon", "art/icons/items"},
                               {"A whole screen, for an opening or an ending", "art/screens"}};
    if (looks_like_a_screen(media.picture)) std::ranges::rotate(uses, uses.end() - 1);
    return uses;
  }
  const game::Content& content = workbench.assets().content;
  const Level& level = workbench.level();
  const std::string ambience = game::ambience_of(content, level.theme, district_of(content.looks, level));
  std::vector<MediaUse> uses{{"A sound effect", "sound/effects"},
                             {"The music of fights", "sound/music", {"sound/music/battle.ogg"}},
                             {"The music of the town", "sound/music", {"sound/music/town.ogg"}},
                             {"The music of a victory", "sound/music", {"sound/music/title.ogg"}}};
  if (!ambience.empty()) {
    uses.push_back({fmt::format("The ambience of floors like this one ({})", ambience),
                    "sound/ambience",
                    {media_file_name("sound/ambience", ambience)}});
  }
  return uses;
}

}  // namespace

PictureShape MediaUse::shape() const {
  if (folder == "art/screens") return PictureShape::screen;
  if (folder == "art/portraits") return PictureShape::portrait;
  return folder.starts_with("art/icons") ? PictureShape::icon : PictureShape::figure;
}

std::vector<MediaUse> uses_for(const DroppedMedia& media, const Workbench& workbench,
                               const std::vector<MediaOffer>& offers) {
  const AdventurePlace selected = workbench.place();
  std::vector<MediaUse> uses = uses_for_fields(media, offers);
  std::ranges::move(general_uses(media, workbench), std::back_inserter(uses));
  for (const ThingSort sort : every<ThingSort>()) {
    if (sort == ThingSort::item && media.is_sound()) continue;
    for (const JsonTree& thing : own_things(*workbench.adventure(), sort)) {
      const bool is_selected = selected.page == Page::things && selected.section == name_of(sort) &&
                               selected.id == thing["id"].name_or();
      uses.insert(is_selected ? uses.begin() : uses.end(), use_for_thing(media, sort, thing));
    }
  }
  return uses;
}

std::string media_file_name(const std::string& folder, const std::string& name) {
  return fmt::format("{}/{}.{}", folder, name, folder.starts_with("sound/") ? "ogg" : "png");
}

std::string free_media_name(const Workbench& workbench, const std::string& folder,
                            const std::string& wanted) {
  const auto is_taken = [&](const std::string& name) {
    const std::string file = media_file_name(folder, name);
    return workbench.adventure()->media.contains(file) ||
           workbench.assets().content.files.find(file).exists();
  };
  return id_from_name(wanted, is_taken, folder.starts_with("sound/") ? "sound" : "picture");
}

}  // namespace delvewick::designer
