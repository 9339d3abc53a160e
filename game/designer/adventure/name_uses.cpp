#include "game/designer/adventure/name_uses.h"

#include <algorithm>

#include "game/designer/adventure/name_walk.h"

namespace delvewick::designer {
namespace {

story::IdSort sort_in_walk(story::IdSort sort) {
  return sort == story::IdSort::boss ? story::IdSort::monster : sort;
}

}  // namespace

bool is_plain_id(std::string_view id) {
  constexpr std::size_t longest_id = 48;
  return !id.empty() && id.size() <= longest_id &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

std::vector<NameUse> uses_of(const Adventure& adventure, story::IdSort sort, std::string_view id) {
  std::vector<NameUse> uses;
  walk_names(adventure, [&](const Mention& mention, const std::string& name) {
    if (mention.sort == sort_in_walk(sort) && name == id && mention.role != MentionRole::defines &&
        std::ranges::count(uses, mention.place) == 0)
      uses.push_back(mention.place);
  });
  return uses;
}

Result<Adventure> with_renamed(Adventure adventure, story::IdSort sort, std::string_view from,
                               std::string_view to) {
  if (from == to) return adventure;
  if (!is_plain_id(sort == story::IdSort::step ? to.substr(to.find('.') + 1) : to))
    return failure("An id is up to 48 small letters, digits and underscores, and '{}' is not.", to);
  return catching([&] {
    return walk_names(std::move(adventure), [&](const Mention& mention, std::string& name) {
      if (mention.sort != sort_in_walk(sort)) return;
      if (name == to && mention.role == MentionRole::defines)
        throw Failure{fmt::format("Another {} already has the id '{}'.", name_of(sort), to)};
      if (name == from) name = to;
    });
  });
}

}  // namespace delvewick::designer
