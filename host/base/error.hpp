#pragma once

#include <stdexcept>

namespace parlor {

/// Something could not be done. The text is for the user, and names the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A plugin misbehaved. The text says how, and reads on from the game's name: "crashed ...".
class PluginError : public Error {
 public:
  using Error::Error;
};

/// A plugin gave no sign of life in time.
class TimeoutError : public PluginError {
 public:
  using PluginError::PluginError;
};

/// A helper gave no answer because a signal was holding it. That says nothing about its plugin.
class StoppedError : public PluginError {
 public:
  using PluginError::PluginError;
};

/// Whoever asked no longer wants the answer.
class Cancelled : public std::exception {};

}  // namespace parlor
