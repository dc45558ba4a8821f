#pragma once

#include <QString>

#include <string_view>

// The API server's rules for names, quick enough to run at each key. Each says what is wrong, or nothing.

namespace claimboard::api {

/// Requests, devices, counters, containers, a pod's claim entries, and namespaces.
QString checkDnsLabel(std::string_view name);
/// Most objects, and references to them such as deviceClassName.
QString checkDnsSubdomain(std::string_view name);
QString checkDriverName(std::string_view name);
QString checkPoolName(std::string_view name);
/// An attribute or capacity, with or without its domain.
QString checkAttributeName(std::string_view name);
/// An attribute as a constraint names it: DOMAIN/NAME.
QString checkFullAttributeName(std::string_view name);
/// Also the keys of annotations, taints and tolerations, and scheduling gates.
QString checkLabelKey(std::string_view key);
/// Also the values of taints and tolerations. It may be empty.
QString checkLabelValue(std::string_view value);
QString checkExtendedResourceName(std::string_view name);

} // namespace claimboard::api
