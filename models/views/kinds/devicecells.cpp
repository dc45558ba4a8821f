#include "views/kinds/devicecells.h"

#include "base/text.h"
#include "inventory/nodemodels.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views::cells {

namespace {

struct DeviceCellText {
    Q_DECLARE_TR_FUNCTIONS(DeviceCells)
};

std::vector<engine::NodeModel> leadingModels(const Surroundings& around, const api::Object& node)
{
    const engine::NodeStock* stock = around.inventory ? around.inventory->findNode(Atom(node.name)) : nullptr;
    std::vector<engine::NodeModel> models = stock ? engine::modelsOn(*stock) : std::vector<engine::NodeModel>();
    if (!models.empty() && engine::isAcceleratorDriver(models.front().driver))
        std::erase_if(models,
                      [](const engine::NodeModel& model) { return !engine::isAcceleratorDriver(model.driver); });
    return models;
}

template <typename Text>
Cell distinctTexts(const std::vector<engine::NodeModel>& models, Text engine::NodeModel::*field)
{
    QStringList texts;
    for (const engine::NodeModel& model : models)
        texts.append(toQString(model.*field));
    texts.removeAll(QString());
    texts.removeDuplicates();
    return Cell::plain(texts.join(QStringLiteral(", ")));
}

/// A number of devices, which is only the least where a request takes all, has fallbacks, or cannot be read.
class DeviceCount
{
public:
    void add(std::int64_t count) { m_least += static_cast<double>(count); }
    void addUnknown() { m_isExact = false; }

    void add(const api::ClaimSpec& spec)
    {
        for (const api::Request& request : spec.requests) {
            if (request.alternatives.empty())
                continue;
            const auto leastOf = [](const api::Alternative& way) { return way.wantsAll ? 1 : way.count; };
            const std::int64_t least = leastOf(std::ranges::min(request.alternatives, {}, leastOf));
            add(least);
            if (std::ranges::any_of(request.alternatives,
                                    [&](const api::Alternative& way) { return way.wantsAll || way.count != least; }))
                addUnknown();
        }
    }

    void add(const api::ResourceClaim& claim)
    {
        if (claim.allocation)
            add(std::ssize(claim.allocation->results));
        else
            add(claim.spec);
    }

    Cell cell(bool isHeld) const
    {
        if (m_least <= 0)
            return m_isExact ? Cell() : Cell::muted(DeviceCellText::tr("Unknown"));
        const QString figure = QString::number(m_least, 'f', 0);
        return {.text = m_isExact ? figure : DeviceCellText::tr("%1 or more").arg(figure),
                .look = isHeld ? Cell::Look::Plain : Cell::Look::Muted,
                .number = m_least,
                .hint = isHeld ? QString() : DeviceCellText::tr("Asked for, and not held yet")};
    }

private:
    double m_least = 0;
    bool m_isExact = true;
};

} // namespace

Cell nodeModels(const Surroundings& around, const api::Object& object)
{
    return distinctTexts(leadingModels(around, object), &engine::NodeModel::name);
}

Cell nodeDriverVersions(const Surroundings& around, const api::Object& object)
{
    return distinctTexts(leadingModels(around, object), &engine::NodeModel::driverVersion);
}

Cell nodeFreeDevices(const Surroundings& around, const api::Object& object)
{
    std::int64_t free = 0;
    std::int64_t total = 0;
    bool isUpperBound = false;
    for (const engine::NodeModel& model : leadingModels(around, object)) {
        free += model.tally.free;
        total += model.tally.total;
        isUpperBound = isUpperBound || around.inventory->isUpperBound(model.driver);
    }
    if (total == 0)
        return {};
    const QString text = isUpperBound ? DeviceCellText::tr("At most %1 of %2") : DeviceCellText::tr("%1 of %2");
    return {.text = text.arg(free).arg(total), .number = static_cast<double>(free)};
}

Cell claimDeviceCount(const api::Object& object)
{
    const auto* claim = api::objectAs<api::ResourceClaim>(&object);
    if (!claim)
        return {};
    DeviceCount count;
    count.add(*claim);
    return count.cell(claim->allocation.has_value());
}

Cell podDeviceCount(const Surroundings& around, const api::Object& object)
{
    return podDeviceCount(*around.snapshot, object);
}

Cell podDeviceCount(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* pod = api::objectAs<api::Pod>(&object);
    if (!pod || pod->isFinished())
        return {};

    DeviceCount count;
    for (const api::ResourceList::Entry& request : engine::pluginRequests(*pod))
        count.add(request.amount.wholeUnits());
    std::vector<std::string> names = pod->claimNames();
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    for (const std::string& name : names) {
        if (const auto* claim = snapshot.find<api::ResourceClaim>(pod->ns, name))
            count.add(*claim);
        else
            count.addUnknown();
    }
    for (const api::ClaimEntry& entry : pod->spec.claims) {
        if (entry.templateName.empty() || entry.generatedName)
            continue;
        if (const auto* source = snapshot.find<api::ResourceClaimTemplate>(pod->ns, entry.templateName))
            count.add(source->spec);
        else
            count.addUnknown();
    }
    return count.cell(pod->isBound());
}

} // namespace claimboard::views::cells
