#include "engine/core/json_parser.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "engine/core/json_syntax.h"
#include "engine/core/text.h"

namespace delvewick {
namespace {

using nlohmann::json;

// Fields are sorted, and then searched in any letter case, which is slow for millions.
constexpr std::size_t most_fields = 10'000;

// Drops the library's "[json.exception...] parse error at" and its echo of the input.
std::string parser_complaint(std::string_view message) {
  constexpr std::size_t longest = 200;
  message.remove_prefix(std::min(message.find("] ") + 2, message.size()));
  constexpr std::string_view lead = "parse error at ";
  if (message.starts_with(lead)) message.remove_prefix(lead.size());
  message = message.substr(0, std::min(message.find("; last read"), longest));
  return fmt::format("{}{}", message, message.ends_with("UTF-8 byte") ? "; save the file as UTF-8" : "");
}

// The library's own builder would let the last of two equal fields win in silence.
class TreeBuilder {
 public:
  explicit TreeBuilder(json& root) : next_field_{&root} {}

  bool null() { return add(nullptr); }
  bool boolean(bool flag) { return add(flag); }
  bool number_integer(json::number_integer_t number) { return add(number); }
  bool number_unsigned(json::number_unsigned_t number) { return add(number); }
  bool number_float(double number, const std::string&) { return add(number); }
  bool string(const std::string& text) { return add(text); }
  static bool binary(const json::binary_t&) { return false; }

  bool start_object(std::size_t) { return open(json::object()); }
  bool start_array(std::size_t) { return open(json::array()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(const std::string& name) {
    auto& fields = open_.back()->get_ref<json::object_t&>();
    if (fields.size() >= most_fields) {
      complaint_ = fmt::format("an object is past the limit of {} fields", most_fields);
      return false;
    }
    const auto [field, is_new] = fields.try_emplace(name);
    next_field_ = is_new ? &field->second : &fields[name + ' '];
    return true;
  }

  bool parse_error(std::size_t, const std::string&, const json::exception& error) {
    complaint_ = parser_complaint(error.what());
    return false;
  }
  const std::string& complaint() const { return complaint_; }

 private:
  json& next_place() {
    return !open_.empty() && open_.back()->is_array() ? open_.back()->emplace_back() : *next_field_;
  }
  bool add(json value) {
    next_place() = std::move(value);
    return true;
  }
  bool open(json container) {
    open_.push_back(&(next_place() = std::move(container)));
    return true;
  }
  bool close() {
    open_.pop_back();
    return true;
  }

  std::vector<json*> open_;
  json* next_field_;
  std::string complaint_;
};

}  // namespace

Result<json> parse_json(std::string text) {
  if (trimmed(text).empty()) return failure("the file is empty");
  if (const Result<> relaxed = relax_json(text); !relaxed) return tl::unexpected{relaxed.error()};
  Result<json> root{tl::in_place};
  TreeBuilder builder{*root};
  if (!json::sax_parse(text, &builder, json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true))
    return failure("{}", builder.complaint());
  return root;
}

}  // namespace delvewick
