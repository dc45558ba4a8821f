#pragma once

#include "api/snapshot.h"

#include <QString>

#include <vector>

namespace claimboard::views {

/// A file that a driver may mount into the containers that use a claim.
struct MetadataFile {
    QString request;
    QString driver;
    QString path;
    QString json;
    bool lacksAttributes = false; ///< One of its devices is in none of the slices.

    bool operator==(const MetadataFile&) const = default;
};

/// Whether the claim is allocated, on a release whose drivers can write such files.
bool mayHaveDeviceMetadata(const api::Snapshot& snapshot, const api::ResourceClaim& claim);

/// The slices that publish a claim's devices.
std::vector<api::ObjectPtr> slicesOfClaim(const api::Snapshot& snapshot, const api::ResourceClaim& claim);

/// A file for each request and driver. It takes whole manifests, since a snapshot keeps neither a claim's annotations
/// nor the spelling of attributes' names.
std::vector<MetadataFile> deviceMetadataFiles(const Value& claim, const std::vector<Value>& slices);

} // namespace claimboard::views
