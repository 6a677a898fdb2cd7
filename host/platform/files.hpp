// Reading and writing whole files, safely.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace parlor {

using Path = std::filesystem::path;

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int descriptor = -1) : descriptor_(descriptor) {}
  Descriptor(Descriptor&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~Descriptor();

  int get() const { return descriptor_; }
  explicit operator bool() const { return descriptor_ >= 0; }

 private:
  int descriptor_;
};

/// What `errno` means, in words.
std::string lastSystemError();

/// A regular file's bytes. Throws an Error that gives the cause but not the path.
std::string readFile(const Path& path, std::size_t mostMegabytes);

/// What has come on a socket or pipe: perhaps no bytes for now, or nothing once there can be no more.
std::optional<std::string> readSome(int descriptor);

/// False, with `errno` set, unless every byte was written.
bool writeAll(int descriptor, std::string_view bytes);

/// Replaces the file in one step, so that a full disk or a kill leaves the old one whole.
void writeAtomically(const Path& path, std::string_view bytes);

/// Changes whenever a file does. It is all zeros for a file that is missing.
struct FileStamp {
  std::uint64_t inode = 0;  ///< It alone tells whether a path still names the same file.
  std::int64_t size = 0;
  std::int64_t modifiedSeconds = 0;
  std::int64_t changedSeconds = 0;
  std::int64_t changedNanos = 0;
  bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const Path& file);

/// `path` from the root, without `.` or `..`. Throws an Error if the working folder is gone.
Path absolutePath(const Path& path);

}  // namespace parlor
