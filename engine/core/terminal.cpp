#include "engine/core/terminal.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <iostream>
#include <span>

#include "engine/core/files.h"

// The C runtime function that gives wmain()'s arguments. MinGW does not declare it.
extern "C" int __wgetmainargs(int* count, wchar_t*** arguments, wchar_t*** environment, int expand_wildcards,
                              int* new_mode);
#endif

namespace delvewick::system {

#ifdef _WIN32

namespace {

bool leads_somewhere(std::FILE* stream) {
  return GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)))) != FILE_TYPE_UNKNOWN;
}

class StandardStreams {
 public:
  StandardStreams() {
    // Check this first, so that a stream redirected to a file or a pipe stays redirected.
    const bool has_output = leads_somewhere(stdout);
    const bool has_errors = leads_somewhere(stderr);
    const bool attached = !(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
    // Every stream must be open, since fmt::print throws if it cannot write.
    const char* fallback = attached ? "CONOUT$" : "NUL";
    if (!has_output) std::freopen(fallback, "w", stdout);
    if (!has_errors) std::freopen(fallback, "w", stderr);
    output_is_read_ = has_output || attached;
    errors_are_read_ = has_errors || attached;

    for (std::FILE* stream : {stdout, stderr}) {
      _setmode(_fileno(stream), _O_BINARY);
      // Buffer the stream, or the bytes of a UTF-8 character reach the console one by one and are garbled.
      if (_isatty(_fileno(stream))) std::setvbuf(stream, nullptr, _IOFBF, 1 << 16);
    }
    if (_isatty(_fileno(stdout))) std::cout << std::unitbuf;
    code_page_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
  }

  // The console outlives the program, so its code page is put back.
  ~StandardStreams() {
    std::fflush(nullptr);
    if (code_page_ != 0) SetConsoleOutputCP(code_page_);
  }

  bool is_read(std::FILE* stream) const { return stream == stdout ? output_is_read_ : errors_are_read_; }

 private:
  bool output_is_read_ = false;
  bool errors_are_read_ = false;
  UINT code_page_ = 0;
};

const StandardStreams& process_streams() {
  static const StandardStreams streams;
  return streams;
}

std::wstring widened(const std::string& text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

}  // namespace

void open_streams() { process_streams(); }

void show_to_user(std::FILE* stream, const char* program, const std::string& text) {
  if (process_streams().is_read(stream)) {
    std::fputs(text.c_str(), stream);
    std::fflush(stream);
  } else {
    MessageBoxW(nullptr, widened(text).c_str(), widened(program).c_str(),
                stream == stderr ? MB_ICONERROR : MB_ICONINFORMATION);
  }
}

std::vector<std::string> arguments(int, char**) {
  int count = 0;
  int new_mode = 0;
  wchar_t** wide = nullptr;
  wchar_t** environment = nullptr;
  __wgetmainargs(&count, &wide, &environment, /*expand_wildcards=*/1, &new_mode);
  std::vector<std::string> texts;
  for (const wchar_t* argument : std::span(wide, count)) texts.push_back(utf8_of(argument));
  return texts;
}

#else

void open_streams() {}

void show_to_user(std::FILE* stream, const char*, const std::string& text) {
  std::fputs(text.c_str(), stream);
}

std::vector<std::string> arguments(int argc, char** argv) { return {argv, argv + argc}; }

#endif

}  // namespace delvewick::system
