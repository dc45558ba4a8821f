#include "cluster/sandbox/servedkinds.h"

#include "authoring/apiversions.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::cluster {

namespace {

void addServedKind(std::vector<ServedKind>& kinds, ServedKind kind)
{
    if (kind.apiVersions.empty() || std::ranges::count(kinds, kind.kind, &ServedKind::kind) > 0)
        return;
    kind.apiVersion = kind.apiVersions.front();
    kinds.push_back(std::move(kind));
}

/// What charts install beside their workloads. A sandbox stores these, and does nothing with them.
void addStoredKinds(std::vector<ServedKind>& kinds)
{
    struct Stored {
        const char* apiVersion;
        const char* kind;
        const char* plural;
        bool isNamespaced = true;
    };
    constexpr const char* rbac = "rbac.authorization.k8s.io/v1";
    constexpr const char* admission = "admissionregistration.k8s.io/v1";
    static const std::vector<Stored> table{
        {"v1", "ConfigMap", "configmaps"},
        {"v1", "Secret", "secrets"},
        {"v1", "ServiceAccount", "serviceaccounts"},
        {rbac, "Role", "roles"},
        {rbac, "RoleBinding", "rolebindings"},
        {rbac, "ClusterRole", "clusterroles", false},
        {rbac, "ClusterRoleBinding", "clusterrolebindings", false},
        {"networking.k8s.io/v1", "Ingress", "ingresses"},
        {"networking.k8s.io/v1", "NetworkPolicy", "networkpolicies"},
        {admission, "MutatingWebhookConfiguration", "mutatingwebhookconfigurations", false},
        {admission, "ValidatingWebhookConfiguration", "validatingwebhookconfigurations", false},
        {admission, "ValidatingAdmissionPolicy", "validatingadmissionpolicies", false},
        {admission, "ValidatingAdmissionPolicyBinding", "validatingadmissionpolicybindings", false},
    };
    for (const Stored& stored : table)
        addServedKind(kinds, {api::groupKindOf(stored.kind, stored.apiVersion),
                              {},
                              {stored.apiVersion},
                              stored.plural,
                              stored.isNamespaced});
}

/// Any other kind of which a file had objects. Its plural is a guess, and serves only as a name.
void addKindsOfObjects(std::vector<ServedKind>& kinds, const api::Snapshot& snapshot)
{
    for (const api::GroupKind kind : snapshot.kinds()) {
        if (api::findApiKind(kind) || snapshot.table(kind).empty())
            continue;
        const api::Object& first = *snapshot.table(kind).begin()->second;
        addServedKind(kinds, {kind,
                              {},
                              {first.apiVersion.string()},
                              toQString(kind.name()).toLower().toStdString() + 's',
                              !first.ns.isEmpty()});
    }
}

} // namespace

ServedKind kindDefinedBy(const Value& spec)
{
    ServedKind kind{.kind = api::groupKindOf(spec["names"]["kind"].text(), spec["group"].string() + "/"),
                    .plural = spec["names"]["plural"].string(),
                    .isNamespaced = spec["scope"].text() == "Namespaced"};
    for (const Value& version : spec["versions"].items()) {
        const std::string apiVersion = concat(spec["group"].text(), "/", version["name"].text());
        if (version["served"].toBool())
            kind.apiVersions.insert(version["storage"].toBool() ? kind.apiVersions.begin() : kind.apiVersions.end(),
                                    apiVersion);
    }
    return kind;
}

std::vector<ServedKind> kindsServedBy(const api::Snapshot& snapshot)
{
    std::vector<ServedKind> kinds;
    for (const auto* definition : snapshot.all<api::GenericObject>(api::kind::CustomResourceDefinition)) {
        ServedKind defined = kindDefinedBy(definition->content["spec"]);
        if (!api::isBuiltInKind(defined.kind))
            addServedKind(kinds, std::move(defined));
    }
    for (const api::ApiKind& known : api::apiKinds()) {
        std::vector<std::string> versions = api::servedVersions(known.name, snapshot.release());
        const api::Snapshot::Table& objects = snapshot.table(known.name);
        // The version in which the objects were saved is one that their server served.
        if (objects.size() > 0 && (versions.empty() || snapshot.release().isNewerThanKnown())) {
            const std::string saved = objects.begin()->second->apiVersion.string();
            std::erase(versions, saved);
            versions.insert(versions.begin(), saved);
        }
        if (snapshot.coverage(known.name) != api::Coverage::NotServed)
            addServedKind(kinds, {known.name, {}, versions, std::string(known.plural), known.isNamespaced()});
    }
    addStoredKinds(kinds);
    addKindsOfObjects(kinds, snapshot);
    return kinds;
}

} // namespace claimboard::cluster
