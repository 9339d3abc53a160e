#include "engine/core/json_parser.h"

#include <rapidjson/reader.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <vector>

#include "engine/core/utf8.h"

namespace delvewick {
namespace {

// Limited because fields are sorted and then searched case-insensitively, which is slow for millions.
constexpr std::size_t most_fields = 10'000;
constexpr std::string_view half_a_character = "a \\u escape gives only half of a surrogate pair";

// RapidJSON ends a // comment only at a line feed, so it would swallow the lines that end in a lone CR.
struct AnyLineEndStream : rapidjson::EncodedInputStream<rapidjson::UTF8<>, rapidjson::MemoryStream> {
  using EncodedInputStream::EncodedInputStream;
  // NOLINTNEXTLINE(readability-identifier-naming): RapidJSON's name
  char Take() {
    const char letter = EncodedInputStream::Take();
    return letter == '\r' ? '\n' : letter;
  }
};

std::string_view words_for_syntax_error(rapidjson::ParseErrorCode code) {
  switch (code) {
    case rapidjson::kParseErrorDocumentRootNotSingular:
      return "expected the end of the file";
    case rapidjson::kParseErrorObjectMissName:
      return "expected a field's name in double quotes";
    case rapidjson::kParseErrorObjectMissColon:
      return "expected ':' after a field's name";
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
      return "expected ',' or '}'";
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
      return "expected ',' or ']'";
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
      return R"(expected four hex digits after \u; a backslash is written \\)";
    case rapidjson::kParseErrorStringUnicodeSurrogateInvalid:
      return half_a_character;
    case rapidjson::kParseErrorStringEscapeInvalid:
      return R"(expected a closing quote; inside text, write \n for a line break, \t for a tab and \\ for \)";
    case rapidjson::kParseErrorStringMissQuotationMark:
      return "expected a closing quote";
    case rapidjson::kParseErrorStringInvalidEncoding:
      return "this text is in another encoding; save the file as UTF-8";
    case rapidjson::kParseErrorNumberTooBig:
      return "the number is too large";
    case rapidjson::kParseErrorNumberMissFraction:
    case rapidjson::kParseErrorNumberMissExponent:
      return "expected a digit";
    case rapidjson::kParseErrorUnspecificSyntaxError:
      return "expected a comment as // ... or /* ... */";
    default:
      return "expected a value: text in double quotes, a number, true, false, null, a list or an object";
  }
}

std::string line_and_column(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                     before.size() - (before.rfind('\n') + 1) + 1);
}

// Fills a tree from RapidJSON's reader. Values below `kept_depth` are checked and counted, but not built.
template <class Tree>
class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder<Tree>> {
 public:
  TreeBuilder(Tree& root, int kept_depth) : next_field_{&root}, kept_depth_{kept_depth} {}

  Result<> parse(std::string_view text) {
    // The limit on nesting bounds the recursion. Numbers come as text because RapidJSON's own conversion is
    // inexact, and with kParseFullPrecisionFlag crashes on extreme exponents.
    constexpr unsigned flags = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
                               rapidjson::kParseValidateEncodingFlag | rapidjson::kParseNumbersAsStringsFlag;
    rapidjson::MemoryStream bytes{text.data(), text.size()};
    AnyLineEndStream stream{bytes};
    const rapidjson::ParseResult result = rapidjson::Reader{}.Parse<flags>(stream, *this);
    // RapidJSON takes a zero byte for the end of the text.
    if (!result.IsError() && stream.Tell() == text.size()) return {};
    is_cut_short_ = result.Offset() == text.size();
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos)
      return failure("{}: a zero byte; this is not text", line_and_column(text, zero));
    if (result.Code() == rapidjson::kParseErrorDocumentEmpty) return failure("the file is empty");
    if (complaint_.empty()) complaint_ = words_for_syntax_error(result.Code());
    return failure("{}: {}{}", line_and_column(text, result.Offset()),
                   is_cut_short_ ? "the file is cut short; " : "", complaint_);
  }

  /// Whether the parse failed inside a nested value, and not because the text ended early.
  bool stopped_inside_a_value() const { return depth_ > 1 && !is_cut_short_; }

  // NOLINTBEGIN(readability-identifier-naming): RapidJSON's names
  bool Null() { return add(nullptr); }
  bool Bool(bool flag) { return add(flag); }
  bool RawNumber(const char* digits, rapidjson::SizeType length, bool) {
    if (!is_kept()) return count_value();
    std::int64_t whole = 0;
    const auto [end, error] = std::from_chars(digits, digits + length, whole);
    if (error == std::errc{} && end == digits + length) return add(whole);
    Tree number = Tree::parse(digits, digits + length, nullptr, /*allow_exceptions=*/false);
    return number.is_discarded() ? refuse(words_for_syntax_error(rapidjson::kParseErrorNumberTooBig))
                                 : add(std::move(number));
  }
  bool String(const char* letters, rapidjson::SizeType length, bool) {
    const std::string_view text{letters, length};
    return check_text(text) && add(text);
  }
  bool Key(const char* letters, rapidjson::SizeType length, bool) {
    return check_text({letters, length}) && (!is_kept() || add_field({letters, length}));
  }
  bool StartObject() { return open(Tree::value_t::object); }
  bool StartArray() { return open(Tree::value_t::array); }
  bool EndObject(rapidjson::SizeType) { return close(); }
  bool EndArray(rapidjson::SizeType) { return close(); }
  // NOLINTEND(readability-identifier-naming)

 private:
  bool is_kept() const { return depth_ <= kept_depth_; }
  bool refuse(std::string_view complaint) {
    complaint_ = complaint;
    return false;
  }
  bool count_value() {
    return ++values_ <= most_json_values ||
           refuse(fmt::format("past the limit of {} values a file", most_json_values));
  }
  // RapidJSON lets a lone \udc00 through, as bytes that start with 0xed and are not UTF-8.
  bool check_text(std::string_view text) {
    return std::ranges::find(text, '\xed') == text.end() || is_utf8(text) || refuse(half_a_character);
  }

  Tree& next_place() {
    return !open_.empty() && open_.back()->is_array() ? open_.back()->emplace_back() : *next_field_;
  }
  template <class Value>
  bool add(Value value) {
    if (is_kept()) next_place() = std::move(value);
    return count_value();
  }
  bool add_field(const std::string& name) {
    Tree& object = *open_.back();
    const std::size_t known = object.size();
    if (known >= most_fields)
      return refuse(fmt::format("an object is past the limit of {} fields", most_fields));
    next_field_ = &object[name];
    if (std::is_same_v<Tree, nlohmann::json> && object.size() == known) next_field_ = &object[name + ' '];
    return true;
  }
  bool open(Tree::value_t kind) {
    if (is_kept()) open_.push_back(&(next_place() = Tree(kind)));
    if (++depth_ > deepest_json_nesting)
      return refuse(fmt::format("nested deeper than the limit of {} levels", deepest_json_nesting));
    return count_value();
  }
  bool close() {
    --depth_;
    if (is_kept()) open_.pop_back();
    return true;
  }

  std::vector<Tree*> open_;
  Tree* next_field_;
  int kept_depth_;
  int depth_ = 0;
  int values_ = 0;
  bool is_cut_short_ = false;
  std::string complaint_;
};

template <class Tree>
Result<Tree> parse_tree(std::string_view text) {
  Result<Tree> root{tl::in_place};
  const Result<> parsed = TreeBuilder<Tree>{*root, deepest_json_nesting}.parse(text);
  if (!parsed) return tl::unexpected{parsed.error()};
  return root;
}

}  // namespace

Result<nlohmann::json> parse_json(std::string_view text) {
  // Count the values first, which is ten times faster than building them. Each takes at least two bytes, so a
  // short text cannot have too many.
  if (text.size() / 2 >= most_json_values) {
    if (const Result<> checked = check_json(text); !checked) return tl::unexpected{checked.error()};
  }
  return parse_tree<nlohmann::json>(text);
}

Result<nlohmann::ordered_json> parse_json_in_order(std::string_view text) {
  return parse_tree<nlohmann::ordered_json>(text);
}

Result<> check_json(std::string_view text) {
  nlohmann::json root;
  return TreeBuilder{root, 0}.parse(text);
}

Result<JsonOutline> outline_of_json(std::string_view text) {
  nlohmann::json root;
  TreeBuilder builder{root, 1};
  const Result<> parsed = builder.parse(text);
  if (!parsed && !builder.stopped_inside_a_value()) return tl::unexpected{parsed.error()};
  if (!root.is_object()) return failure("expected an object");
  return JsonOutline{root.dump(), parsed.has_value()};
}

}  // namespace delvewick
