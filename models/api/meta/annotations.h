#pragma once

#include <string_view>

namespace claimboard::api {

/// On an object from a saved snapshot, lists the fields that were left out: "spec.containers.env,
/// spec.volumes.nfs.path".
inline constexpr std::string_view omittedFieldsAnnotation = "claimboard.dev/omitted-fields";

} // namespace claimboard::api
