#include "authoring/names.h"
#include "authoring/rules.h"
#include "base/text.h"
#include "manifest/quantity.h"

#include <QRegularExpression>

#include <array>

namespace claimboard::api::rules {

namespace {

void checkLimitOrder(const Field& item)
{
    constexpr std::array<std::string_view, 4> ascending{"min", "defaultRequest", "default", "max"};
    for (std::size_t lower = 0; lower < ascending.size(); ++lower) {
        for (const Field& entry : item[ascending[lower]].entries()) {
            const std::optional<Quantity> amount = Quantity::parse(entry.value().scalarText());
            for (std::size_t upper = lower + 1; amount && upper < ascending.size(); ++upper) {
                if (*amount >
                    Quantity::parse(item.value()[ascending[upper]][entry.key()].scalarText()).value_or(*amount))
                    entry.refuse(
                        Validation::tr("Must not exceed the value under %1.").arg(toQString(ascending[upper])));
            }
        }
    }
}

void checkBudget(const Field& spec)
{
    if (spec["minAvailable"].isSet() && spec["maxUnavailable"].isSet())
        spec.refuse(Validation::tr("Give either %1 or %2, and not both.").arg(u"minAvailable", u"maxUnavailable"));
    for (const Field& count : {spec["minAvailable"], spec["maxUnavailable"]}) {
        static const QRegularExpression percentage(QStringLiteral(R"(\A0*(\d{1,2}|100)%\z)"));
        if (count.value().isString() ? !toQString(count.text()).contains(percentage) : count.value().toInt() < 0)
            count.refuse(Validation::tr("Must be a number of pods, or a percentage up to 100."));
    }
    checkLabelSelector(spec["selector"]);
}

void checkPriorityClass(const Field& root)
{
    constexpr std::int64_t highestForUsers = 1'000'000'000;
    const Field name = root.at("metadata.name");
    if (name.text() == "system-cluster-critical" || name.text() == "system-node-critical")
        return;
    if (name.text().starts_with("system-"))
        name.refuse(Validation::tr("Names that begin with system- are reserved."));
    if (root["value"].value().toInt() > highestForUsers)
        root["value"].refuse(Validation::tr("Must be at most one billion."));
}

} // namespace

void checkPolicy(const Field& root, GroupKind name, const Release& release)
{
    if (name == kind::ResourceQuota) {
        checkNodeResources(root.at("spec.hard"));
    } else if (name == kind::LimitRange) {
        for (const Field& item : root.at("spec.limits").items())
            checkLimitOrder(item);
    } else if (name == kind::PodDisruptionBudget) {
        checkBudget(root["spec"]);
    } else if (name == kind::PriorityClass) {
        checkPriorityClass(root);
    } else if (name == kind::RuntimeClass) {
        root["handler"].check(checkDnsLabel);
        checkLabels(root.at("scheduling.nodeSelector"));
        checkPodTolerations(root.at("scheduling.tolerations"), release);
    }
}

} // namespace claimboard::api::rules
