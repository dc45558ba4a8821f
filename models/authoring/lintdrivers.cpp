#include "authoring/lintchecks.h"
#include "base/text.h"

#include <QRegularExpression>

// Traps of particular drivers that can be seen without their slices.

namespace claimboard::api::linting {

void checkDriverConfig(const Field& configs)
{
    for (const Field& config : configs.items()) {
        if (config["opaque"]["driver"].text() != "gpu.nvidia.com")
            continue;
        const Field parameters = config["opaque"]["parameters"];
        const QString message =
            Lint::tr("This needs the gate %1 of NVIDIA's driver, which is off by default. Without it the "
                     "claim is allocated and then fails on the node.");
        const Field strategy = parameters["sharing"]["strategy"];
        if (strategy.text() == "TimeSlicing")
            strategy.warn(message.arg(QStringLiteral("TimeSlicingSettings")));
        else if (strategy.text() == "MPS")
            strategy.warn(message.arg(QStringLiteral("MPSSupport")));
        else if (parameters["kind"].text() == "VfioDeviceConfig")
            parameters["kind"].warn(message.arg(QStringLiteral("PassthroughSupport")));
    }
}

void checkUnreliableKeys(const Field& selectors)
{
    static const QRegularExpression unreliable(QStringLiteral(
        R"re(attributes\[["'](?|(gpu\.nvidia\.com)["']\]\.(index)|(dra\.net)["']\]\.(rdmaDevice))\b)re"));
    // A NIC has an RDMA device where its attribute rdma is true.
    static const QRegularExpression guard(QStringLiteral(R"re(\bhas\(|\bin\s+device\b|\.rdma\b)re"));
    for (const Field& selector : selectors.items()) {
        const Field expression = selector["cel"]["expression"];
        const QString text = toQString(expression.text());
        if (text.contains(guard))
            return;
        if (const QRegularExpressionMatch read = unreliable.match(text); read.hasMatch())
            expression.warn(
                Lint::tr("Devices of %1 often have no %2, and reading it then stops scheduling. Guard it with has().")
                    .arg(read.captured(1), read.captured(2)));
    }
}

} // namespace claimboard::api::linting
