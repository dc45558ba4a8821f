#pragma once

#include "manifest/value.h"

namespace claimboard::cluster {

/// Unrolls the loops that keep the demo's files short.
///
/// A list item `{for: ROWS, each: ITEMS}` stands for a copy of ITEMS for each row, which is a map of variables. In a
/// string, `${name}` is a variable, and `${uuid:TEXT}` a UUID that depends only on TEXT. A string that is nothing but
/// one variable takes that variable's type.
Value expandLoops(const Value& source, const Value& variables = {});

} // namespace claimboard::cluster
