#pragma once

#include "api/meta/groupkind.h"
#include "api/meta/release.h"
#include "base/atom.h"

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace claimboard::api {

/// The releases 1.first to 1.last.
struct MinorRange {
    static constexpr int noEnd = std::numeric_limits<int>::max();

    int first = Release::oldestMinor;
    int last = noEnd;

    bool contains(int minor) const { return first <= minor && minor <= last; }
    bool overlaps(const MinorRange& other) const { return first <= other.last && other.first <= last; }
};

/// The release's minor version, or the oldest that we know. A newer one than we know keeps all that has no end.
int knownMinorOf(const Release& release);

/// The releases that serve one of Kubernetes' own kinds in an API version, if any does.
std::optional<MinorRange> releasesServing(GroupKind kind, std::string_view apiVersion);

/// The API versions in which a release can serve one of Kubernetes' own kinds, the preferred one first.
std::vector<std::string> servedVersions(GroupKind kind, const Release& release);

/// Whether only the server can tell: a release newer than we know may have dropped an alpha or beta version, or added
/// one.
bool isServingUnknown(GroupKind kind, std::string_view apiVersion, const Release& release);

/// Whether some release serves the kind without a CustomResourceDefinition.
bool isBuiltInKind(GroupKind kind);

/// The kind of the same group that a slip such as "deployment" or "ResourceSlices" stands for. Empty for no slip.
GroupKind kindMeantBy(std::string_view spelling, std::string_view apiVersion);

} // namespace claimboard::api
