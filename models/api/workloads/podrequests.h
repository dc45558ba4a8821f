#pragma once

#include "api/meta/object.h"

namespace claimboard::api {

/// Whether an object of a kind without a row holds a pod's spec, or asks for an accelerator, anywhere inside.
bool mayMakePods(const GenericObject& object);

} // namespace claimboard::api
