#pragma once

#include <string>
#include <string_view>

// Hides and reveals the values of Secrets in a text as people write it, with its comments, and also while it is broken.
namespace claimboard::views {

class SecretValues;

/// A Secret that is not in block style is written anew in it.
std::string withSecretsHidden(std::string_view text, SecretValues& values);
std::string withSecretsRevealed(std::string_view text, const SecretValues& values);

} // namespace claimboard::views
