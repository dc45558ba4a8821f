#include "api/workloads/podrequests.h"

#include "api/core/resourcelist.h"
#include "api/workloads/workloadkinds.h"
#include "base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace claimboard::api {

namespace {

bool isPositiveAmount(const Value& value)
{
    const std::optional<Quantity> amount = Quantity::parse(value.scalarText());
    return amount && amount->sign() > 0;
}

/// As operators spell it: gpu, numGPUs, gpusPerNode, acceleratorCount, amd.com/gpu.
bool namesAccelerators(std::string_view key)
{
    static const QRegularExpression spelling(
        QStringLiteral(R"((^|/)(num|numberOf|nvidia)?[-_]?(v?gpu|tpu|npu|accelerator|neuron(core|device)?|gaudi)s?)"
                       R"([-_]?(count|num|limit|requests?|per[-_]?\w+)?$|/mig-\w)"),
        QRegularExpression::CaseInsensitiveOption);
    return spelling.match(toQString(key)).hasMatch();
}

bool isRequest(std::string_view key, const Value& value, std::string_view parent)
{
    if (key == "containers" || key == "resourceClaims" || key == "draResources")
        return value.at(0).isObject();
    if (key == "container" || key == "mainContainer")
        return value.contains("image");
    if (key == "resourceClaimTemplateName" || key == "resourceClaimName")
        return !value.text().empty();
    if (value.isObject())
        return (isPositiveAmount(value["count"]) || isPositiveAmount(value["quantity"])) && namesAccelerators(key);
    const bool isAmongAmounts = parent == "limits" || parent == "requests" || parent == "resources";
    return isPositiveAmount(value) && ((isAmongAmounts && isExtendedResource(key)) || namesAccelerators(key));
}

bool holdsRequest(const Value& value, std::string_view key)
{
    // Workflow engines keep whole manifests and patches as text.
    static const QRegularExpression inText(
        QStringLiteral(R"(\w/(gpu|tpu|neuron\w*|gaudi|mig-[\w.]+)["']?\s*[:=]\s*["']?[1-9{$]|\bcontainers:\s+-)"));
    if (value.isString())
        return inText.match(toQString(value.text())).hasMatch();
    return std::ranges::any_of(value.items(), [&](const Value& item) { return holdsRequest(item, key); }) ||
           std::ranges::any_of(value.members(), [&](const Value::Member& member) {
               return isRequest(member.key, member.value, key) || holdsRequest(member.value, member.key);
           });
}

/// Such kinds name amounts of accelerators in order to grant or limit them.
bool isAllowance(GroupKind kind)
{
    return std::ranges::any_of(std::array{"Queue", "Quota", "Cohort", "PodGroup", "NodePool", "Provisioner"},
                               [&](const char* ending) { return kind.name().ends_with(ending); });
}

} // namespace

bool mayMakePods(const GenericObject& object)
{
    const ApiKind* known = findApiKind(object.kind);
    const bool isData = object.kind.group().isEmpty() && object.content.contains("data");
    return !isData && !(known && !known->isNamespaced()) && !isRuntimeKind(object.kind) && !isAllowance(object.kind) &&
           holdsRequest(object.content, {});
}

} // namespace claimboard::api
