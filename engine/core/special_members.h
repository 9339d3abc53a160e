#pragma once

// A class that holds many containers is slow to compile in every folder that copies or destroys one. These
// two give it the usual copies, moves and destructor, compiled once.
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type.

/// Goes in the class's public part.
#define DELVEWICK_DECLARE_SPECIAL_MEMBERS(Class) \
  Class(const Class&);                           \
  Class(Class&&) noexcept;                       \
  Class& operator=(const Class&);                \
  Class& operator=(Class&&) noexcept;            \
  ~Class()

/// Goes in its source file.
#define DELVEWICK_DEFINE_SPECIAL_MEMBERS(Class)        \
  Class::Class(const Class&) = default;                \
  Class::Class(Class&&) noexcept = default;            \
  Class& Class::operator=(const Class&) = default;     \
  Class& Class::operator=(Class&&) noexcept = default; \
  Class::~Class() = default

// NOLINTEND(bugprone-macro-parentheses)
