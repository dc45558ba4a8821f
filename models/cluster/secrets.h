#pragma once

#include "base/result.h"
#include "manifest/fieldpath.h"
#include "manifest/value.h"

#include <QString>

#include <vector>

// Which parts of a Secret are secret.
namespace claimboard::cluster {

bool isSecret(const Value& manifest);

/// Whether an annotation of a Secret repeats its values, as that of `kubectl apply` does.
bool repeatsSecretValues(std::string_view annotation);

/// The fields that hold a Secret's values. None for another kind, unless that is a slip of the pen.
std::vector<FieldPath> secretFieldsOf(const Value& manifest);

/// A server's words about a manifest, without the secret values that a webhook or a policy may have quoted.
QString withoutSecretValues(QString text, const Value& manifest);
Error withoutSecretValues(Error error, const Value& manifest);

/// A Secret as a server stores it, with `stringData` encoded into `data`. Any other manifest stays as it is.
Value withStringDataMerged(Value manifest);

} // namespace claimboard::cluster
