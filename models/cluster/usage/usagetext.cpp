#include "cluster/usage/usagetext.h"

#include "base/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace claimboard::cluster {

namespace {

struct UsageText {
    Q_DECLARE_TR_FUNCTIONS(Usage)
};

} // namespace

QString useText(std::optional<double> use)
{
    return use ? UsageText::tr("%1%").arg(std::lround(*use * 100)) : UsageText::tr("No data");
}

QString hoursText(double hours)
{
    return QLocale().toString(hours, 'f', 1);
}

QString usedHoursText(const GpuHours& hours)
{
    return hours.measured > 0 ? hoursText(hours.used) : QStringLiteral("-");
}

QString holderText(const api::ObjectRef& holder)
{
    return toQString(holder.name.empty() ? holder.ns.string()
                                         : concat(holder.kind.name(), " ", holder.key().toString()))
        .trimmed();
}

QString sourceText(const UsageSource& source)
{
    switch (source.kind) {
    case UsageSource::Kind::Url:
    case UsageSource::Kind::Service:
        return UsageText::tr("From Prometheus at %1.").arg(toQString(source.address));
    case UsageSource::Kind::Exporters:
        return UsageText::tr(
            "From the GPU exporters, which know only the present. Hours are those of today's holders.");
    case UsageSource::Kind::Demo:
        return UsageText::tr("The demo's usage is made up, and covers one day.");
    case UsageSource::Kind::None:
        break;
    }
    return UsageText::tr("Without metrics, hours are those of today's holders, and use is not known.");
}

QString unmeasuredText(const Usage& usage)
{
    const auto count = std::ranges::count_if(
        usage.devices, [](const DeviceUsage& device) { return !device.holders.empty() && !device.use; });
    return count > 0 ? UsageText::tr("%Ln held device(s) (has|have) no data.", nullptr, static_cast<int>(count))
                     : QString();
}

} // namespace claimboard::cluster
