#pragma once

#include "api/meta/object.h"
#include "api/meta/release.h"
#include "base/result.h"

#include <map>
#include <set>

namespace claimboard::api {

/// What is known of some gates.
using GateSettings = std::map<Feature, Gate>;

/// The features that stored objects use. A server drops the fields of one that is off, so these are on.
class FeatureEvidence
{
public:
    void observe(const Object& object);
    /// The release with those of them on that it may have.
    Release appliedTo(Release release) const;

private:
    std::set<Feature> m_used;
};

/// Reads "A=true,B=false", as Kubernetes' own --feature-gates.
Result<GateSettings> parseFeatureGates(const QString& text);

/// The release with these gates set. One that it does not have yet stays off.
Release withGates(Release release, const GateSettings& settings);

/// The release with its unconfirmed gates off, as on a cluster where nobody has set one. Those whose default is not
/// known stay unconfirmed.
Release withUnconfirmedGatesOff(Release release);

/// A cluster as it would be on another release. It keeps the gates that are known and not locked there,
/// and has that release's defaults.
Release movedTo(const Release& known, const Release& other);

} // namespace claimboard::api
