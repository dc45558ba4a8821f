#pragma once

#include "manifest/value.h"

#include <string_view>

namespace claimboard::api {

/// Where our own definition serves PodSchedulingReadiness. No Kubernetes release has the kind.
inline constexpr std::string_view readinessApiVersion = "claimboard.dev/v1alpha1";

/// The CustomResourceDefinition of PodSchedulingReadiness, ready to be created on a cluster.
const Value& readinessDefinition();

} // namespace claimboard::api
