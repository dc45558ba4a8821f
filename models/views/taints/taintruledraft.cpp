#include "views/taints/taintruledraft.h"

#include "base/text.h"
#include "cluster/cluster.h"

#include <QRegularExpression>

#include <array>
#include <set>

namespace claimboard::views {

namespace {

std::string unusedRuleName(const api::Snapshot& snapshot, const api::DeviceId& device)
{
    static const QRegularExpression separators(QStringLiteral("[^a-z0-9]+"));
    constexpr qsizetype longest = 240;
    const QStringList words =
        toQString(concat(device.pool, " ", device.name)).left(longest).split(separators, Qt::SkipEmptyParts);
    const std::string base = words.join(u'-').toStdString();
    std::string name = base;
    for (int number = 2; snapshot.find<api::DeviceTaintRule>({}, name); ++number)
        name = concat(base, "-", std::to_string(number));
    return name;
}

} // namespace

TaintRuleDraft::TaintRuleDraft(Value manifest)
    : m_manifest(std::move(manifest))
    , m_originalEffect(m_manifest["spec"]["taint"]["effect"])
{
}

Value TaintRuleDraft::blank(const cluster::Cluster& cluster, const api::DeviceId& device)
{
    const cluster::ServedKind* served = cluster.served(api::kind::DeviceTaintRule);
    TaintRuleDraft draft(
        Value::object({{"apiVersion", served ? served->apiVersion : std::string("resource.k8s.io/v1alpha3")},
                       {"kind", api::kind::DeviceTaintRule.name()},
                       {"metadata", Value::object({{"name", unusedRuleName(*cluster.snapshot(), device)}})},
                       {"spec", Value::object({{"deviceSelector", Value::object()}})}}));
    draft.setText(Field::Driver, toQString(device.driver));
    draft.setText(Field::Pool, toQString(device.pool));
    draft.setText(Field::Device, toQString(device.name));
    draft.setText(Field::Key, QStringLiteral("maintenance"));
    draft.setText(Field::Effect, QStringLiteral("NoSchedule"));
    return draft.manifest();
}

FieldPath TaintRuleDraft::pathOf(Field field)
{
    static constexpr std::array paths{
        "metadata.name",  "spec.deviceSelector.driver", "spec.deviceSelector.pool", "spec.deviceSelector.device",
        "spec.taint.key", "spec.taint.value",           "spec.taint.effect"};
    return FieldPath::parse(paths[static_cast<std::size_t>(field)]);
}

QString TaintRuleDraft::text(Field field) const
{
    const Value* value = pathOf(field).find(m_manifest);
    return value ? toQString(value->scalarText()) : QString();
}

void TaintRuleDraft::setText(Field field, const QString& text)
{
    if (const QString trimmed = text.trimmed(); trimmed.isEmpty())
        pathOf(field).remove(m_manifest);
    else
        pathOf(field).set(m_manifest, trimmed.toStdString());
}

std::vector<Atom> TaintRuleDraft::choices(Field field, const api::Snapshot& snapshot) const
{
    if (field == Field::Effect) {
        std::vector effects{Atom("NoSchedule"), Atom("NoExecute")};
        if (snapshot.release().minorVersion() >= 35)
            effects.emplace_back("None");
        return effects;
    }

    std::set<Atom> names;
    if (field == Field::Key) {
        for (const api::DeviceTaintRule* rule : snapshot.all<api::DeviceTaintRule>())
            names.insert(rule->taint.key);
    }
    const std::string driver = text(Field::Driver).toStdString();
    const std::string poolName = text(Field::Pool).toStdString();
    for (const auto& [id, pool] : snapshot.pools()) {
        const bool isOfDriver = driver.empty() || id.driver == driver;
        if (field == Field::Driver) {
            names.insert(id.driver);
        } else if (field == Field::Pool && isOfDriver) {
            names.insert(id.name);
        } else if (field == Field::Device && isOfDriver && id.name == poolName) {
            for (const api::ResourceSlice* slice : pool->currentSlices()) {
                for (const api::Device& device : slice->devices)
                    names.insert(device.name);
            }
        }
    }
    return {names.begin(), names.end()};
}

bool TaintRuleDraft::hasOtherSelectors() const
{
    const Value& selector = m_manifest["spec"]["deviceSelector"];
    return selector.contains("deviceClassName") || !selector["selectors"].items().empty();
}

Value TaintRuleDraft::manifest() const
{
    Value result = m_manifest;
    result.edit("spec").edit("deviceSelector").editMembers();
    // Tolerations count from timeAdded, so an old one would cut short the time that they grant.
    if (Value& taint = result.edit("spec").edit("taint"); taint["effect"] != m_originalEffect)
        taint.take("timeAdded");
    return result;
}

} // namespace claimboard::views
