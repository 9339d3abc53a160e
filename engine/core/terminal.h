#pragma once

#include <cstdio>
#include <string>
#include <vector>

// A program's arguments and standard streams, made to behave on Windows as they do on Linux.
namespace delvewick::system {

/// Call before printing. Output is then UTF-8 with line ends left alone, and a program that opens no console
/// of its own writes to the one that it was started from.
void open_streams();

/// Prints `text`, or shows it in a box if the program was started with nowhere to print, as by a double
/// click.
void show_to_user(std::FILE* stream, const char* program, const std::string& text);

/// main()'s arguments in UTF-8, with wildcards expanded even where the shell leaves that to the program.
std::vector<std::string> arguments(int argc, char** argv);

}  // namespace delvewick::system
