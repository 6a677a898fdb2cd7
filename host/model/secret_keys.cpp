#include "model/secret_keys.hpp"

#include <sodium.h>

#include <array>
#include <bit>

#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor {
namespace {

void prepareSodium() {
  if (sodium_init() < 0) throw Error(tr("the system gives no random numbers"));
}

const unsigned char* bytesIn(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }

std::string encoded(std::string_view bytes, int variant) {
  std::string text(sodium_base64_encoded_len(bytes.size(), variant), '\0');
  sodium_bin2base64(text.data(), text.size(), bytesIn(bytes), bytes.size(), variant);
  text.pop_back();
  return text;
}

}  // namespace

std::string freshSecret(std::size_t bits) {
  prepareSodium();
  std::string bytes(bits / 8, '\0');
  randombytes_buf(bytes.data(), bytes.size());
  return encoded(bytes, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

bool isSameSecret(std::string_view first, std::string_view second) {
  return !first.empty() && first.size() == second.size() &&
         sodium_memcmp(first.data(), second.data(), first.size()) == 0;
}

std::uint64_t keyedSeed(std::string_view key, std::uint64_t event) {
  prepareSodium();
  const std::string message = std::to_string(event);
  std::array<unsigned char, crypto_generichash_BYTES_MIN> hash{};
  key = key.substr(0, crypto_generichash_KEYBYTES_MAX);
  crypto_generichash(hash.data(), hash.size(), bytesIn(message), message.size(), bytesIn(key), key.size());
  return std::bit_cast<std::array<std::uint64_t, 2>>(hash)[0];
}

std::string base64Of(std::string_view bytes) { return encoded(bytes, sodium_base64_VARIANT_ORIGINAL); }

}  // namespace parlor
