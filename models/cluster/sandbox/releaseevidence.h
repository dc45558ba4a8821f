#pragma once

#include "api/meta/object.h"
#include "authoring/apiversions.h"

#include <optional>

namespace claimboard::cluster {

/// Works out which release saved a file, from the objects in it.
class ReleaseEvidence
{
public:
    void consider(const api::Object& object);

    /// That of the newest kubelet, else the newest that serves the objects' API versions and layouts.
    api::Release release() const;

private:
    void narrowTo(api::MinorRange releases);

    api::MinorRange m_possible{.last = api::Release::newestMinor};
    std::optional<api::Release> m_newestKubelet;
};

} // namespace claimboard::cluster
