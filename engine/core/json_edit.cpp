#include "engine/core/json_edit.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "engine/core/json_parser.h"
#include "engine/core/text.h"

namespace delvewick {
namespace {

using nlohmann::ordered_json;
using AskedFields = std::map<std::string, std::vector<std::string>>;

ordered_json parse_in_order(std::string_view text) { return or_throw(parse_json_in_order(text)); }

std::string pretty_text_of(ordered_json tree) {
  return JsonValue{std::make_unique<ordered_json>(std::move(tree))}.pretty_text();
}

AskedFields fields_asked_by(const FormatReader& read, const std::string& text) {
  JsonDocument document{text, "the file"};
  read(document.root());
  return document.asked_fields();
}

bool is_asked_for(const std::vector<std::string>& asked, const std::string& name) {
  return std::ranges::count(asked, plain_name(name)) > 0;
}

void collect_unknown(const ordered_json& value, const std::string& path, const AskedFields& asked,
                     UnknownFields& found) {
  if (value.is_array()) {
    for (std::size_t index = 0; index < value.size(); ++index)
      collect_unknown(value[index], fmt::format("{}/{}", path, index), asked, found);
  }
  const auto known = asked.find(path);
  if (!value.is_object() || known == asked.end()) return;
  for (const auto& [name, child] : value.get_ref<const ordered_json::object_t&>()) {
    if (is_asked_for(known->second, name)) {
      collect_unknown(child, fmt::format("{}/{}", path, plain_name(name)), asked, found);
    } else {
      found.push_back({path, name, child.dump()});
    }
  }
}

}  // namespace

Result<UnknownFields> unknown_fields(const std::string& text, const FormatReader& read) {
  return catching([&] {
    const AskedFields asked = fields_asked_by(read, text);
    UnknownFields found;
    collect_unknown(parse_in_order(text), "", asked, found);
    return found;
  });
}

Result<std::string> pretty_text_with(const JsonValue& document, const UnknownFields& fields,
                                     const FormatReader& read) {
  return catching([&] {
    std::string text = document.pretty_text();
    if (fields.empty()) return text;
    const AskedFields asked = fields_asked_by(read, text);
    ordered_json tree = parse_in_order(text);
    for (const UnknownField& field : fields) {
      const auto known = asked.find(field.owner);
      if (known != asked.end() && !is_asked_for(known->second, field.name))
        tree[ordered_json::json_pointer{field.owner}].emplace(field.name, parse_in_order(field.value));
    }
    return pretty_text_of(std::move(tree));
  });
}

bool survives_rewriting(std::string text) {
  std::erase(text, '\r');
  return catching([&] { return pretty_text_of(parse_in_order(text)) == text; }).value_or(false);
}

}  // namespace delvewick
